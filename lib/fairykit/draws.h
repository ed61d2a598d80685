/* Draws that the board alone does not bring about. None of them forbids a turn. */
#ifndef FAIRYKIT_DRAWS_H
#define FAIRYKIT_DRAWS_H

#include "position.h"

/* Whether no order of legal turns can win the game for either side, as with a king and a knight
 * against a king. It judges by material alone, and says false wherever that leaves a doubt. */
bool fk_is_dead(const struct fk_position *position);

/* How often the last position that was added to the history stands in it, itself included. */
int fk_repetitions(const struct fk_history *history);

/* The draws that end a game between engines, or on a player's claim. */
enum fk_draw_claim { FK_NO_CLAIM, FK_DEAD_MATERIAL, FK_THREEFOLD, FK_FIFTY_MOVES };

enum { FK_FIFTY_MOVE_CLOCK = 100 };

/* The first of them that holds in `position`, which is the last of the history. An ending on the
 * board comes before any, so ask for that first. */
enum fk_draw_claim fk_draw_claim_of(const struct fk_history *history,
                                    const struct fk_position *position);

/* "dead", "repetition" or "fifty-moves"; NULL for FK_NO_CLAIM. */
const char *fk_name_of_draw_claim(enum fk_draw_claim claim);

#endif
