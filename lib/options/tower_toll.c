/* The capture of a Tower may cost its side a second one, no higher than the first. */
#include "options/turn_order.h"

/* Only a Tower has a height, so this is all of them from a limit of 1. */
static squares enemy_towers_from(const struct board *board, int height)
{
    squares towers = NO_SQUARES;
    squares stacks = board->layers[PAWN] | board->layers[QUEEN];
    FOR_EACH_SQUARE (square, stacks & enemies_of(board, board->side))
        if (height_at(board, square) >= height)
            towers |= only(square);
    return towers;
}

static void open_toll(struct board *board, const struct event *event)
{
    int highest = 0;
    FOR_EACH_SQUARE (square, event->step.type == TOLL ? NO_SQUARES : event->victims)
        if (height_at(event->before, square) > highest)
            highest = height_at(event->before, square);
    if (!highest)
        return;
    notes_of(board)->toll = (uint8_t)highest;
    open_part(board, TOLL);
}

static bool offer_tolls(struct generator *gen)
{
    const struct board *board = gen->board;
    if (!is_offered(board, TOLL))
        return true;
    squares towers =
        enemy_towers_from(board, 1) & ~enemy_towers_from(board, notes_in(board)->toll + 1);
    return fk_offer(gen, steps_on(towers, TOLL, NO_PIECE));
}

static bool has_two_towers(const struct board *board)
{
    return several(enemy_towers_from(board, 1));
}

static bool objects_to_toll(const struct fk_position *position, struct fk_text text,
                            struct fk_error *error)
{
    const struct board *board = board_of(position);
    return is_offered(board, TOLL) && fk_square_after('x', text) >= 0 &&
           fk_object(error, "the toll is an enemy Tower no higher than the %d just captured",
                     notes_in(board)->toll);
}

const struct option fk_option_tower_toll = {
    .name = "tower-toll",
    .summary = "the capture of a Tower may remove a second one, no higher",
    .slot = RULE_SLOT,
    .module = &(const struct rule_hooks){.steps = offer_tolls,
                                         .after_step = open_toll,
                                         .promises = PLAIN_MOVES,
                                         .may_prolong = has_two_towers},
    .referee = &(const struct referee){.objects_to_text = objects_to_toll,
                                       .further_step = "as the toll for a captured Tower"},
    .needs = NEEDS_TURN_ORDER,
};
