/* The capture of a Tower may cost its side a second one, no higher than the first. */
#include "options/turn_order.h"

static bool offer_tolls(struct generator *gen);

/* Its note is the height of the Tower that was taken. */
static const struct step_type toll = {.sign = 'x',
                                      .part = FURTHER_CAPTURE,
                                      .offer = offer_tolls,
                                      .description = "a toll (x and a square)",
                                      .is_forfeit = true};

static squares enemy_stacks(const struct board *board)
{
    squares stacks = NO_SQUARES;
    FOR_EACH_HOOKED_KIND(board, kind,
                         stacks |=
                         if_so(rules_of(board)->facts.pieces[kind].is_stack, board->layers[kind]));
    return stacks & enemies_of(board, board->side);
}

static void open_toll(struct board *board, const struct event *event)
{
    if (!event->victims || is_of_type(board, event->step, &toll))
        return;
    int highest = 0;
    FOR_EACH_SQUARE (square, event->victims & enemy_stacks(event->before))
        if (height_at(event->before, square) > highest)
            highest = height_at(event->before, square);
    if (highest)
        open_part(board, &toll)->number = (uint8_t)highest;
}

static bool offer_tolls(struct generator *gen)
{
    const struct board *board = gen->board;
    squares towers = enemy_stacks(board);
    FOR_EACH_SQUARE (square, towers)
        if (height_at(board, square) > note_in(board, &toll).number)
            towers &= ~only(square);
    return fk_offer(gen, steps_on(towers, type_of(board, &toll), NO_PIECE));
}

static bool has_two_towers(const struct board *board)
{
    return several(enemy_stacks(board));
}

static squares taking_towers(const struct board *board, struct steps steps)
{
    return has_two_towers(board) ? fk_capturing_among(board, steps) : NO_SQUARES;
}

static bool has_no_towers(const struct fk_position *position)
{
    for (int kind = 0; kind < FK_KINDS; kind++)
        if (position->variant->rules->facts.pieces[kind].is_stack)
            return false;
    return true;
}

static bool objects_to_toll(const struct fk_position *position, struct fk_text text,
                            struct fk_error *error)
{
    const struct board *board = board_of(position);
    return square_asked_for(board, &toll, text) >= 0 &&
           fk_object(error, "the toll is an enemy Tower no higher than the %d just captured",
                     note_in(board, &toll).number);
}

const struct option fk_option_tower_toll = {
    .name = "tower-toll",
    .summary = "the capture of a Tower may remove a second one, no higher",
    .words = "A player who captures a Tower may also remove another enemy Tower that is no higher, "
             "from anywhere.",
    .slot = RULE_SLOT,
    .module = &(const struct rule_hooks){.after_step = open_toll,
                                         .promises = PLAIN_MOVES,
                                         .may_prolong = has_two_towers,
                                         .prolonging = taking_towers},
    .referee = &(const struct referee){.objects_to_text = objects_to_toll,
                                       .is_idle = has_no_towers,
                                       .further_step = "as the toll for a captured Tower"},
    .steps = {&toll},
};
