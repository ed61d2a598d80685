/* Help play, where a solution is a whole line. */
#ifndef SOLVE_HELP_H
#define SOLVE_HELP_H

#include "solve/tree.h"

struct help_play {
    fk_count solutions;
    struct node *lines; /* each path is one; of those that differ only in the bird, the first */
    size_t listed;
    bool has_unlisted; /* there were too many lines */
    int fewest_plies;
};

/* `keys` are those of list_keys for the same position and plies. */
void find_help_play(struct work *work, const struct fk_position *position, int plies,
                    const struct turn *keys, struct help_play *play);

/* Adds every solution to the results in coordinates, sorted, and returns how many there are. */
fk_count write_help_keys(struct work *work, const struct fk_position *position,
                         const struct turn *keys);

#endif
