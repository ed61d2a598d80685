/* What a module is told of a step that is being made, and how it asks the mover to choose. */
#ifndef FK_KERNEL_EVENT_H
#define FK_KERNEL_EVENT_H

#include "kernel/allotment.h"

struct fk_effects;

/* What the modules have made of a step so far: how much of its payload is used, what it lacks, and
 * where its mover is. */
struct choices {
    int made;        /* how many of its choices have been taken from it */
    squares open;    /* what the first one that it lacks is to be made from */
    int base;        /* FK_CHOSEN_KIND or FK_CHOSEN_SQUARE, for that one */
    bool is_void;    /* there was nothing to choose from, so the step cannot be made */
    bool is_carried; /* a rule has taken the mover on from the destination, */
    fk_square carried_to;
    struct fk_effects *effects; /* NULL unless someone wants them listed */
};

/* A piece as it was when it was captured. */
struct victim {
    uint8_t side, kind, mark;
    fk_square square;
};

/* A step that has just been made. `board->side` is still the mover's. */
struct event {
    struct fk_step step;
    squares victims;
    struct victim victim;       /* for `after_capture`: the one on the destination, or the first */
    enum fk_phase phase;        /* before the step */
    const struct board *before; /* only where the rules come at run time */
    bool is_trial;              /* only legality matters, and not how the turn goes on */
    struct choices *choices;
};

INLINE struct event event_for(const struct board *before, struct fk_step step,
                              struct choices *choices)
{
    return (struct event){.step = step,
                          .phase = before->phase,
                          .before = PLAYS_OPTIONS ? before : NULL,
                          .choices = choices};
}

enum { NO_CHOICE = -1 };

INLINE int choose(const struct event *event, squares among, int base)
{
    struct choices *choices = event->choices;
    if (choices->open || choices->is_void)
        return NO_CHOICE;
    if (choices->made < FK_PAYLOAD && event->step.payload[choices->made])
        return event->step.payload[choices->made++] - base;
    choices->is_void = !among || choices->made == FK_PAYLOAD;
    choices->open = choices->is_void ? NO_SQUARES : among;
    choices->base = base;
    return NO_CHOICE;
}

/*
 * The mover's choice, which the step carries; the generator offers a step for each. A hook that
 * gets NO_CHOICE just returns: the board is then a trial's, and is dropped. With nothing to choose
 * from the step is illegal. The module's `may_choose` must cover the step.
 */
INLINE int choose_square(const struct event *event, squares among)
{
    return choose(event, among, FK_CHOSEN_SQUARE);
}

/* Likewise, from a bit for each kind. */
INLINE int choose_kind(const struct event *event, unsigned kinds)
{
    return choose(event, kinds, FK_CHOSEN_KIND);
}

#endif
