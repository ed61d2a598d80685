/* Forward play, by just those steps that keep one of a batch of finales in reach. */
#ifndef FK_SEARCH_HELP_WALK_H
#define FK_SEARCH_HELP_WALK_H

#include "search/help/quest.h"

/* Effort is a rough measure of time. A lead's is that at one position. */
enum {
    EFFORT_OF_A_POSITION = 100,
    EFFORT_OF_A_STEP = 25,
    EFFORT_OF_A_LEAD = 12,
    EFFORT_OF_A_SKETCH = 25
};

struct walk {
    struct quest *quest;
    const struct finales *finales;
    struct lead *room; /* for as many leads as there are finales, at each ply */

    /* Walks with one salt share their visits, so their finales must lead to the same endings. */
    uint64_t salt;

    /* Threads share a walk by taking each position so many steps away as a task; or 0. */
    int task_steps;
    uint64_t task_salt;

    /* Takes the positions on the lines. With NULL, the quest's endings take the last of each. */
    struct chart *chart;

    /* Hears of the effort since it was last called, and returns false to end the walk. */
    bool (*spend)(void *context, size_t effort);
    void *context;
};

/* False where it was ended early. */
bool fk_walk(const struct walk *walk);

#endif
