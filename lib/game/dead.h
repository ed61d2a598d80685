/* What is left on the board, for a game that judges dead material in its own way. */
#ifndef FK_GAME_DEAD_H
#define FK_GAME_DEAD_H

#include "kernel/rules.h"

struct remnant {
    int kinds[FK_KINDS]; /* of both sides together */
    int men[2];          /* kings apart */
    int bishops[2][2];   /* by side, and by the colour of their squares */
};

/* Whether each side's men, kings apart, are bishops that can never meet the other's. */
static inline bool are_bishops_apart(const struct remnant *left)
{
    for (int colour = 0; colour < 2; colour++)
        if (left->bishops[WHITE][colour] == left->men[WHITE] &&
            left->bishops[BLACK][!colour] == left->men[BLACK])
            return left->men[WHITE] > 0 && left->men[BLACK] > 0;
    return false;
}

#endif
