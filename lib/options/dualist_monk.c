/* The Dualist Monk separates into a ferz and a wazir, which may then both move in one turn. */
#include "options/turn_order.h"

enum { FERZ = SECOND_BISHOP, WAZIR = THIRD_BISHOP };

static int other_half(int kind)
{
    return kind == FERZ ? WAZIR : FERZ;
}

static bool offer_separations(struct generator *gen, int kind, int from)
{
    squares to = within(1, from) & landing_squares(gen->board, gen->us);
    return fk_offer(gen, (struct steps){to, from, false, SEPARATION, (uint8_t)kind, FERZ}) &&
           fk_offer(gen, (struct steps){to, from, false, SEPARATION, (uint8_t)kind, WAZIR});
}

static bool separate(struct board *board, struct fk_step step)
{
    if (step.type != SEPARATION)
        return false;
    uint8_t mark = (uint8_t)mark_at(board, step.from);
    int goes = (int)step.detail;
    remove_pieces(board, only(step.from));
    put_down(board, board->side, (struct lifted){(uint8_t)(goes + 1), mark}, step.to);
    put_down(board, board->side, (struct lifted){(uint8_t)(other_half(goes) + 1), mark}, step.from);
    return true;
}

static bool has_both_halves(const struct board *board)
{
    return pieces(board, board->side, FERZ) && pieces(board, board->side, WAZIR);
}

static void open_other_half(struct board *board, const struct event *event)
{
    struct fk_step step = event->step;
    if (event->is_trial || step.type != FK_MOVE || (step.piece != FERZ && step.piece != WAZIR) ||
        part_played(event) == OTHER_HALF || !has_both_halves(board) ||
        fk_in_check(board, opponent(board->side)))
        return;
    notes_of(board)->half = (uint8_t)other_half(step.piece);
    open_part(board, OTHER_HALF);
}

static bool objects_to_text(const struct fk_position *position, struct fk_text text,
                            struct fk_error *error)
{
    const struct board *board = board_of(position);
    struct fk_piece_facts half = rules_of(board)->facts.pieces[notes_in(board)->half];
    int from = 0;
    bool names_square = fk_squares_in(text, &from, 1) == 1;
    if (notes_in(board)->offered == part_bit(OTHER_HALF) && names_square &&
        text.start[0] != half.letter && !has(board->layers[notes_in(board)->half], from))
        return fk_object(error, "only a %s may make the second move of this turn", half.name);
    return text.length > 2 && text.start[text.length - 2] == '/' &&
           !is_digit(text.start[text.length - 1]) &&
           fk_object(error, "a Monk separates by sending its ferz or its wazir to an adjacent "
                            "square, as in Bc1-d2/F");
}

const struct option fk_option_dualist_monk = {
    .name = "dualist-monk",
    .summary = "goes as a king, or separates into a ferz and a wazir that move in one turn",
    .slot = BISHOP,
    .pieces = {{.facts.name = "Dualist Monk",
                .betza = "K",
                .piece.hooks =
                    &(const struct piece_hooks){.steps = offer_separations, .play = separate},
                .piece.goes = "steps one square in any direction"},
               {.kind = FERZ,
                .facts = {'F', "ferz", false},
                .betza = "F",
                .piece.goes = "steps one square diagonally"},
               {.kind = WAZIR,
                .facts = {'W', "wazir", false},
                .betza = "W",
                .piece.goes = "steps one square along a rank or file"}},
    .module =
        &(const struct rule_hooks){.after_step = open_other_half, .may_prolong = has_both_halves},
    .referee =
        &(const struct referee){.objects_to_text = objects_to_text,
                                .further_step =
                                    "as the second half of a Monk, when the first gave no check",
                                .changes_material = true},
    .needs = NEEDS_TURN_ORDER,
};
