/* Play after a draw that needs no claim. A key for every position would be a sixth of the cost of
 * checking a game, so a cheap watch picks out the few games that need a second, exact look. */
#ifndef FK_NOTATION_PGN_DRAWS_H
#define FK_NOTATION_PGN_DRAWS_H

#include <string.h>

#include "board/template.h"
#include "fairykit/pgn.h"
#include "kernel/rules.h"

enum { WATCH_BITS = 10 };

/* It starts zeroed. */
struct draw_watch {
    bool is_suspect;
    uint8_t sightings[1 << WATCH_BITS]; /* by a weak hash of the pieces */
};

/* Call this at the start, and after each turn of the main line. */
static inline void watch_position(struct draw_watch *watch, const struct fk_position *position)
{
    uint64_t hash = position->side;
    REPEAT(i, PIECE_WORDS, {
        uint64_t word;
        memcpy(&word, position->board + (size_t)i * sizeof word, sizeof word);
        hash = 3 * hash + word;
    });
    hash *= 0x9e3779b97f4a7c15U;
    if (RARELY(++watch->sightings[hash >> (64 - WATCH_BITS)] == REPETITIONS ||
               position->halfmoves >= FK_LONGEST_CLOCK))
        watch->is_suspect = true;
}

/* Warns of the first turn that is played after such a draw, if there is one. */
void fk_tell_of_draw(const struct fk_game *game, const struct fk_listener *listener);

#endif
