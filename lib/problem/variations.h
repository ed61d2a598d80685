/* Sorts the defences in one position by the replies that they allow. */
#ifndef FK_PROBLEM_VARIATIONS_H
#define FK_PROBLEM_VARIATIONS_H

#include "problem/turns.h"

/* The replies are the quickest after the first defence. Another simple defence has just the same
 * ones; another compound defence is met as quickly by the idea of the first. */
struct variation {
    struct variation *next;
    struct fk_turn_list *defences, *last_defence;
    struct fk_turn_list *replies; /* none where the defence ends the game */
    const char *label;            /* of the replies, where the first defence is simple */
    struct fk_turn_list *spare;   /* a reply that served where the first did not */
    int plies;                    /* that the replies need */
    bool is_idle;                 /* the threat still works */
};

struct defence {
    const struct situation *situation;
    struct fk_turn_list *turns; /* taken over by the variations */
    bool may_refute;            /* turns that do are left out */
    bool drops_idle;            /* and so are those that leave a threat standing */
    struct variation threat;
};

/* Fills in the threat's replies, where there are any. */
void fk_find_threat(struct fk_study *study, struct defence *defence);

/* The longest first, and idle ones last. */
struct variation *fk_find_variations(struct fk_study *study, struct defence *defence);

/* Only the first of those. It costs less. */
struct variation *fk_find_main_line(struct fk_study *study, struct defence *defence);

#endif
