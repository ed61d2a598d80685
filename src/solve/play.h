/* The play of a direct or self problem. A phase that a limit cuts short is left out. */
#ifndef SOLVE_PLAY_H
#define SOLVE_PLAY_H

#include "solve/tree.h"

/* Adds what follows a key or a try that was made in `position`, with `plies` to go before it. */
void add_play(struct work *work, struct node *node, const struct fk_position *position, int plies);

/* The keys with their play, the quickest first. */
struct node *find_key_play(struct work *work, const struct fk_position *position,
                           const struct turn *keys);

/* The defences for which a reply is ready, were the other side to start. */
struct node *find_set_play(struct work *work, const struct fk_position *position);

/* The first turns that fail to just one idea. Each one's last reply is its refutation. */
struct node *find_tries(struct work *work, const struct fk_position *position);

#endif
