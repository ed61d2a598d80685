/* How a module finds what it has been allotted, by the address of its own declaration. */
#ifndef FK_KERNEL_ALLOTMENT_H
#define FK_KERNEL_ALLOTMENT_H

#include "kernel/board.h"

INLINE const uint8_t *state_in(const struct board *board, const struct field *field)
{
    return board->state + offset_of_field(rules_of(board), field);
}

INLINE uint8_t *state_of(struct board *board, const struct field *field)
{
    return board->state + offset_of_field(rules_of(board), field);
}

/* The number for a step's `type`. */
INLINE uint8_t type_of(const struct board *board, const struct step_type *declared)
{
    int type = declared->part == THE_MOVE ? FK_OPTION_STEP : FIRST_LATER_TYPE;
    while (declared_type(rules_of(board), type) != declared)
        type++;
    return (uint8_t)type;
}

INLINE bool is_of_type(const struct board *board, struct fk_step step,
                       const struct step_type *declared)
{
    return step.type >= FK_OPTION_STEP && declared_type(rules_of(board), step.type) == declared;
}

/* The pieces that have it are layers[KINDS + bit]. */
INLINE int mark_bit(const struct board *board, const struct mark *mark)
{
    return bit_of_sign(rules_of(board), mark->sign);
}

/* The kind of the second piece that an option has in a slot. A third has the next number. */
INLINE int second_kind(const struct board *board, int slot)
{
    return rules_of(board)->pieces[slot].second_kind;
}

#endif
