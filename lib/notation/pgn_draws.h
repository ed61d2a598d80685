/* Play after a draw that needs no claim. A key for every position would be a sixth of the cost of
 * checking a game, so a cheap watch picks out the few games that need a second, exact look. */
#ifndef FK_NOTATION_PGN_DRAWS_H
#define FK_NOTATION_PGN_DRAWS_H

#include "fairykit.h"

/* A position takes four turns to come back, so the last three of five sightings have a clock of 8
 * or more. With null moves or turns of several steps it may take only two. */
enum { USUAL_WATCHED_CLOCK = 8, EARLY_WATCHED_CLOCK = 4 };

/* It starts zeroed. */
struct draw_watch {
    bool is_early, is_suspect;
    uint16_t keys[FK_LONGEST_CLOCK]; /* by the clock */
};

void fk_watch_position(struct draw_watch *watch, const struct fk_position *position);

/* Call this after each turn of the main line. */
static inline void watch_turn(struct draw_watch *watch, const struct fk_turn *turn,
                              const struct fk_position *after)
{
    watch->is_early |= (turn->count > 1) | (turn->steps[0].type >= FK_NULL_MOVE);
    if (after->halfmoves >= (watch->is_early ? EARLY_WATCHED_CLOCK : USUAL_WATCHED_CLOCK))
        fk_watch_position(watch, after);
}

/* Warns of the first turn that is played after such a draw, if there is one. */
void fk_tell_of_draw(const struct fk_game *game, const struct fk_listener *listener);

#endif
