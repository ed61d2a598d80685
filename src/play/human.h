/* A person at the terminal, who reads standard error and types on standard input. */
#ifndef PLAY_HUMAN_H
#define PLAY_HUMAN_H

#include "play/player.h"

void greet_human(const struct fk_position *start);

/* The last turn, and the board from this side. */
void show_course(const struct course *course, enum fk_side viewer);

enum answer ask_human(struct player *player, const struct course *course, struct fk_turn *turn);

/* Shows the text, and frees it. */
void show(struct buffer *text);

#endif
