/* --scan: looks for sound problems in the positions of a game. */
#ifndef SOLVE_SCAN_H
#define SOLVE_SCAN_H

#include "solve/answer.h"

/* `problem` has been started for the game's record. */
void scan_game(struct work *work, struct problem *problem);

#endif
