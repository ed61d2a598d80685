/*
 * Records of a game that `records_whole_turns`, which spell two sorts of turn as Fairy-Stockfish
 * does. A piece needs no origin where the bird goes to it, since no rival's step would leave that
 * square empty. And a king's capture has a step of the bird's, which is never played, and no mark.
 */
#ifndef FK_NOTATION_PGN_BIRD_H
#define FK_NOTATION_PGN_BIRD_H

#include "fairykit/pgn.h"
#include "kernel/variant.h"

static inline bool records_whole_turns(const struct fk_variant *variant)
{
    return variant->rules->records_whole_turns;
}

static inline bool is_recorded_otherwise(const struct fk_variant *variant,
                                         const struct fk_turn *turn)
{
    return records_whole_turns(variant) && turn->steps[0].type != FK_NULL_MOVE &&
           (turn->count == 1 || turn->steps[1].to == turn->steps[0].from);
}

/* As fk_play_san, for a record. `written` is the turn as it came, or empty. */
size_t fk_play_recorded_san(struct fk_position *position, const struct fk_turn *turn,
                            struct fk_text written, const struct fk_letters *letters,
                            char out[FK_TURN_SIZE]);

/* Corrects the `lapses` that fk_play_text found in a turn that is recorded otherwise. */
unsigned fk_lapses_in_record(const struct fk_position *before, const struct fk_turn *turn,
                             struct fk_text written, const struct fk_letters *letters,
                             unsigned lapses);

/* Spells an ambiguous turn with the bird's square as its piece's origin. 0 where it has none. */
size_t fk_give_birds_origin(const struct fk_facts *game, struct fk_text written,
                            char out[FK_TURN_SIZE]);

#endif
