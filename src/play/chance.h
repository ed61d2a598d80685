/* Seeded choices. */
#ifndef PLAY_CHANCE_H
#define PLAY_CHANCE_H

#include "course.h"

/* Advances the seed, too. */
uint64_t next_random(uint64_t *seed);

/* Each step is as likely as any other. False where the game is over. */
bool random_turn(const struct fk_position *position, uint64_t *seed, struct fk_turn *turn);

/* Adds a few random turns to the course that leave the game about as level as it was. */
void add_opening(struct course *course, struct fk_analyser *judge, uint64_t *seed);

#endif
