/* Judging positions and choosing turns. Scores are judgements: only the solver proves. */
#ifndef FAIRYKIT_ANALYSIS_H
#define FAIRYKIT_ANALYSIS_H

#include "position.h"

enum { FK_DEEPEST_ANALYSIS = 100, FK_MOST_LINES = 256, FK_LINE_TURNS = 32 };

/* A turn, the play that is expected to follow, and what it is worth to the side that moves. */
struct fk_line {
    int score; /* in hundredths of a pawn; beyond any such score where `mate` is not 0 */
    int mate;  /* the game is won in so many moves or, if negative, lost; 0 where no end is seen */
    int turn_count;
    struct fk_turn turns[FK_LINE_TURNS];
};

/* The lines are best first and begin with different steps. There is none where the game is over.
 * They are good until the analyser is next called. */
struct fk_analysis {
    int depth; /* in steps of pieces; 0 where not even the first round was finished */
    uint64_t nodes;
    double seconds;
    int line_count;
    const struct fk_line *lines;
};

/* A search ends at the first limit that it meets. 0 is none. */
struct fk_limits {
    int depth;
    uint64_t nodes;
    double seconds;
    double enough_seconds; /* after which no deeper round is begun */
};

struct fk_analysis_request {
    struct fk_limits limits;
    int lines; /* how many are wanted; 0 for one */

    /* The keys of the game's positions before this one, oldest first, for repetition. */
    const struct fk_key *earlier;
    size_t earlier_count;

    /* If there are any, only turns that begin as one of these does are tried. */
    const struct fk_turn *only;
    size_t only_count;

    /* Other than 0, it blurs judgements by a hundredth of a pawn or two, so that games differ. */
    uint64_t seed;

    /* Both are called on the calling thread, and may be NULL. `report` hears of each round. */
    bool (*should_stop)(void *context);
    void (*report)(void *context, const struct fk_analysis *analysis);
    void *context;
};

/* It remembers one search for the next. One thread at a time may call it. */
struct fk_analyser;

/* With one thread and no limit of time, the same calls give the same results on every run. */
struct fk_analyser *fk_analyser_new(size_t table_bytes, int threads);
void fk_analyser_free(struct fk_analyser *analyser);

/* Makes it as good as new. */
void fk_analyser_reset(struct fk_analyser *analyser);

/* The position is between turns. False where memory runs out. */
bool fk_analyse(struct fk_analyser *analyser, const struct fk_position *position,
                const struct fk_analysis_request *request, struct fk_analysis *analysis);

#endif
