/* All that is found out about one problem. It lives in the work's memory. */
#ifndef SOLVE_ANSWER_H
#define SOLVE_ANSWER_H

#include "solve/help.h"
#include "solve/problem.h"

enum verdict { PARTIAL, NO_SOLUTION, SHORT, COOKED, SOUND };

struct answer {
    const struct problem *problem;
    struct fk_claim claim; /* for the shortest mate, as far as the search went */
    enum verdict verdict;
    enum limit limit; /* with any verdict but PARTIAL, it cut short only the play */

    struct turn *keys;  /* in help play, the first turns */
    fk_count solutions; /* the keys or, in help play, the lines */
    int moves_saved;    /* by the shortest solution */

    struct node *play, *tries, *set_play;
    size_t lines; /* the paths through help play */
    bool has_unlisted, has_unlisted_set_play;
};

/* Solves the problem, and reports its answer and each expectation that it does not meet. */
void answer_problem(struct work *work, const struct problem *problem);

/* "sound", "no solution" and so on. */
const char *name_of_verdict(enum verdict verdict);

/* Adds the verdict as a sentence or two, with no newline. */
void write_verdict(struct buffer *out, const struct answer *answer);

#endif
