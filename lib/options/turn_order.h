/*
 * Turns of several parts. After a step, each option opens the parts that the step earns. The next
 * step may belong to any open part, up to the first that is owed and has a legal step; playing one
 * passes over those before it. The turn ends when nothing is left to offer.
 */
#ifndef FK_OPTIONS_TURN_ORDER_H
#define FK_OPTIONS_TURN_ORDER_H

#include "options/kit.h"

/* The last of a game's modules. */
extern const struct rule_hooks fk_turn_order;

/* Asked after the options' own referees, which know better what is wrong with their parts. */
extern const struct referee fk_turn_order_referee;

enum { FIRST_PART = THROW - 1 }; /* the move that begins a turn */

INLINE uint16_t part_bit(int part)
{
    return (uint16_t)(1U << (part - FIRST_PART));
}

INLINE void open_part(struct board *board, int part)
{
    notes_of(board)->fresh |= part_bit(part);
}

INLINE bool is_offered(const struct board *board, int part)
{
    return notes_in(board)->offered & part_bit(part);
}

INLINE bool is_other_half(const struct board *board, int type, int piece)
{
    return is_offered(board, OTHER_HALF) && type == FK_MOVE && piece == notes_in(board)->half;
}

/* The part of its turn that a piece's step was; 0 for FK_STOP and the null move. */
INLINE int part_played(const struct event *event)
{
    if (!is_move(event->step))
        return is_piece_step(event->step) ? event->step.type : 0;
    if (event->phase == FK_BETWEEN_TURNS)
        return FIRST_PART;
    return is_other_half(event->before, event->step.type, event->step.piece) ? OTHER_HALF
                                                                             : CUBE_MOVE;
}

/* Whether a refused text leaves out this part, which is owed and whose steps start with `sign`. */
INLINE bool skips_part(const struct board *board, int part, char sign, struct fk_text text)
{
    if (text.length == 0)
        return is_offered(board, part);
    return notes_in(board)->offered == part_bit(part) && text.start[0] != sign;
}

bool fk_always_may_prolong(const struct board *board);

/* Emits the steps that put the enemy's `piece` back on the board. */
bool fk_offer_places(struct generator *gen, int part, struct lifted piece);

/* For a referee: true, with the rule, where the text should have put `piece` back and did not. */
bool fk_objects_to_place(const struct board *board, int part, struct lifted piece,
                         struct fk_text text, struct fk_error *error);

#endif
