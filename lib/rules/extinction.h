/* Extinction: the game ends when a side has too few of some kind of piece, or too few in all. */
#ifndef FK_RULES_EXTINCTION_H
#define FK_RULES_EXTINCTION_H

#include "kernel/hooks.h"

struct extinction_terms {
    uint16_t kinds;   /* a bit for each kind that is counted by itself */
    bool counts_all;  /* a side's men are counted together too */
    uint8_t too_few;  /* on the board and in the pocket */
    enum worth worth; /* to the side that has so few */
    struct ending ending;
};

static const struct rule_hooks extinction;

INLINE bool is_extinct(const struct board *board, enum side side)
{
    const struct extinction_terms *terms = terms_of(board, &extinction);
    int all = size_of(board->sides[side]);
    bool found = false;
    FOR_EACH_KIND(board, kind, {
        int held = rules_of(board)->pocket_kinds ? board->pocket[side][kind] : 0;
        all += held;
        if (terms->kinds >> kind & 1)
            found |= size_of(pieces(board, side, kind)) + held <= terms->too_few;
    });
    return found || (terms->counts_all && all <= terms->too_few);
}

/* A side that has brought it on both is the one that it befalls. */
static inline struct outcome extinction_outcome(const struct board *board)
{
    const struct extinction_terms *terms = terms_of(board, &extinction);
    enum side mover = opponent(board->side);
    if (is_extinct(board, mover))
        return (struct outcome){&terms->ending, mover, terms->worth};
    return is_extinct(board, board->side)
               ? (struct outcome){&terms->ending, board->side, terms->worth}
               : PLAYS_ON;
}

static const struct rule_hooks extinction = {.name = "extinction", .ends = extinction_outcome};

#endif
