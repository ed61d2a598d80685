/* A problem in Popeye's terms, and the clauses that describe it. */
#ifndef POPEYE_PROBLEM_H
#define POPEYE_PROBLEM_H

#include "popeye/walks.h"
#include "popeye/words.h"

enum { MOST_CREDITS = 8 };

struct man {
    bool is_there;
    uint8_t side, walk;
};

/* A zeroed problem is empty. */
struct problem {
    struct man board[BOARD_SQUARES];
    struct fk_claim claim;     /* 0 plies until it is given */
    uint32_t promotions;       /* the walks of PromOnly, or 0 */
    uint64_t unable_to_castle; /* a bit for each square */
    uint64_t crossed;          /* likewise: where a pawn may be taken en passant */
    bool white_to_play, half_duplex, duplex;
    struct fk_text credits[MOST_CREDITS]; /* the lines of Author, Origin, Title and Award */
    int credit_count;
    int twin; /* its number, from 1; 0 where there are no twins */
};

/* Each starts at the word after its keyword, and stops at the first that is not its own. */
bool read_men(struct scanner *scanner, struct problem *problem, bool may_replace);
bool read_forsyth(struct scanner *scanner, struct problem *problem);
bool read_claim(struct scanner *scanner, struct problem *problem);
bool read_conditions(struct scanner *scanner, struct problem *problem);
bool read_popeye_options(struct scanner *scanner, struct problem *problem);

/* Of the word after Twin. */
bool continues_twin(struct fk_text word);

/* `twin` comes as the one before it, and `diagram` is the position that was set. */
bool read_twin(struct scanner *scanner, const struct problem *diagram, struct problem *twin);

/* The squares that a word such as a1h8 lists, and nothing else. Returns how many: 0 if it is not
 * such a list. */
size_t squares_in(struct fk_text word, int squares[BOARD_SQUARES]);

/* Takes the current word, which must be a walk. */
bool take_walk(struct scanner *scanner, int *walk);

/* As popeye_to_epd. */
bool write_problem_as_epd(const struct problem *problem, const struct fk_variant *usual,
                          struct buffer *epd, struct fk_error *error, struct fk_error *warning);

#endif
