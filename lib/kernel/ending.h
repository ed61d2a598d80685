/* The ways in which a game can end. A module that ends games brings its own. */
#ifndef FK_KERNEL_ENDING_H
#define FK_KERNEL_ENDING_H

#include "fairykit/position.h"

enum side { WHITE, BLACK };

enum worth { LOSS = -1, DRAW, WIN };

/* Something that befalls one side. */
struct ending {
    enum fk_ending sort;
    const char *name;
    const char *clause; /* follows the side's name */
};

struct outcome {
    const struct ending *ending; /* NULL while the game goes on */
    enum side side;              /* whom it befell */
    enum worth worth;            /* to that side */
};

#define PLAYS_ON ((struct outcome){NULL, WHITE, DRAW})

/* DRAW while the game goes on. */
static inline enum worth worth_to(enum side side, struct outcome outcome)
{
    return side == outcome.side ? outcome.worth : (enum worth)(-(int)outcome.worth);
}

#endif
