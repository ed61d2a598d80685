/*
 * Turns of several parts. After a step, each option opens the parts that the step earns. The next
 * step may belong to any open part, up to the first that is owed and has a legal step; playing one
 * passes over those before it. The turn ends when nothing is left to offer.
 *
 * A part is a `struct step_type` that comes after THE_MOVE. Its `offer` is called while it is on
 * offer. A PARTNERS_MOVE admits a plain move by the kind in its note, and a FREE_MOVE any move.
 */
#ifndef FK_OPTIONS_TURN_ORDER_H
#define FK_OPTIONS_TURN_ORDER_H

#include "options/support.h"

/* The board's notes, which are all 0 between turns. A set of parts has a bit for each. */
struct __attribute__((may_alias)) notes {
    uint16_t open;    /* parts that the turn has earned and not passed */
    uint16_t fresh;   /* those that the step in hand earns */
    uint16_t offered; /* those that the next step may belong to */
    union note {
        uint8_t number;
        struct lifted piece;
    } of_part[MOST_LATER_TYPES];
};

_Static_assert(sizeof(struct notes) <= NOTE_BYTES, "the board has room for the notes");

INLINE const struct notes *notes_in(const struct board *board)
{
    return (const struct notes *)board->notes;
}

INLINE struct notes *notes_of(struct board *board)
{
    return (struct notes *)board->notes;
}

INLINE int place_of_part(const struct board *board, const struct step_type *part)
{
    return type_of(board, part) - FIRST_LATER_TYPE;
}

INLINE uint16_t part_bit(const struct board *board, const struct step_type *part)
{
    return (uint16_t)((1U << type_of(board, part)) >> FIRST_LATER_TYPE);
}

/* What a part's option keeps in mind for the rest of the turn. */
INLINE union note note_in(const struct board *board, const struct step_type *part)
{
    return notes_in(board)->of_part[place_of_part(board, part)];
}

INLINE union note *note_of(struct board *board, const struct step_type *part)
{
    return &notes_of(board)->of_part[place_of_part(board, part)];
}

/* Returns the part's note. */
INLINE union note *open_part(struct board *board, const struct step_type *part)
{
    notes_of(board)->fresh |= part_bit(board, part);
    return note_of(board, part);
}

INLINE void close_part(struct board *board, const struct step_type *part)
{
    notes_of(board)->open &= (uint16_t)~part_bit(board, part);
}

INLINE bool is_offered(const struct board *board, const struct step_type *part)
{
    return notes_in(board)->offered & part_bit(board, part);
}

/* The part that a step belongs to; NULL for the move that begins a turn, FK_STOP and a null move.
 */
const struct step_type *fk_part_played(const struct event *event);

bool fk_offers_a_free_move(const struct board *board);

/* Whether a refused text leaves out this part, which is owed. */
INLINE bool skips_part(const struct board *board, const struct step_type *part, struct fk_text text)
{
    if (text.length == 0)
        return is_offered(board, part);
    return notes_in(board)->offered == part_bit(board, part) && text.start[0] != part->sign;
}

/* The square that a text names as a step of this part, if the part is on offer; otherwise -1. */
INLINE int square_asked_for(const struct board *board, const struct step_type *part,
                            struct fk_text text)
{
    return is_offered(board, part) ? fk_square_after(part->sign, text) : -1;
}

bool fk_always_may_prolong(const struct board *board);

#endif
