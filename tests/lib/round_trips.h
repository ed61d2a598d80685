/* CHECKs that what is written reads back as the same position or turn. */
#ifndef ROUND_TRIPS_H
#define ROUND_TRIPS_H

#include "fairykit.h"

bool same_position(const struct fk_position *a, const struct fk_position *b);

void check_fen_and_epd(const struct fk_position *position);

/* For a position of a game that was played from the start. */
void check_reachable(const struct fk_position *position);

/* With the colours changed and the board turned over, the steps are the same. */
void check_mirror(const struct fk_position *position);

/* In SAN, in another language's letters, and in coordinates. */
void check_turn(const struct fk_position *position, const struct fk_turn *turn);

/* check_turn, for one random turn that begins with each step. */
void check_every_step(const struct fk_position *position);

/* Garbles the turn's text. Whatever is then read is legal, what needs no forgiving is SAN, and a
 * refusal changes nothing. */
void check_guess(const struct fk_position *position, const struct fk_turn *legal);

/* Likewise for every text that has the shape of a plain move. */
void check_plain_texts(const struct fk_position *position);

#endif
