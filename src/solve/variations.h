/* Sorts the defences in one position by the replies that they allow. */
#ifndef SOLVE_VARIATIONS_H
#define SOLVE_VARIATIONS_H

#include "solve/turns.h"

/* The replies are the quickest after the first defence. Another simple defence has just the same
 * ones; another compound defence is met as quickly by the idea of the first. */
struct variation {
    struct variation *next;
    struct turn *defences, *last_defence;
    struct turn *replies; /* none where the defence ends the game */
    const char *label;    /* of the replies, where the first defence is simple */
    struct turn *spare;   /* a reply that served where the first did not */
    int plies;            /* that the replies need */
    bool is_idle;         /* the threat still works */
};

struct defence {
    const struct fk_position *position;
    int plies;
    struct turn *turns; /* taken over by the variations */
    bool may_refute;    /* turns that do are left out */
    bool drops_idle;    /* and so are those that leave a threat standing */
    struct variation threat;
};

/* Fills in the threat's replies, where there are any. */
void find_threat(struct work *work, struct defence *defence);

/* The longest first, and idle ones last. */
struct variation *find_variations(struct work *work, struct defence *defence);

/* Only the first of those. It costs less. */
struct variation *find_main_line(struct work *work, struct defence *defence);

#endif
