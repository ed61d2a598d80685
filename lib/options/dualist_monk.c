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

/* Whether the text is a move, and neither its letter nor its origin is that of a piece of `kind`.
 */
static bool moves_another_kind(const struct board *board, struct fk_text text, int kind)
{
    if (text.length < 2 || strchr("x@^=", text.start[0]))
        return false;
    int from = 0;
    if (fk_squares_in((struct fk_text){text.start, 2}, &from, 1))
        return !has(board->layers[kind], from);
    return text.start[0] != rules_of(board)->facts.pieces[kind].letter;
}

static bool objects_to_text(const struct fk_position *position, struct fk_text text,
                            struct fk_error *error)
{
    const struct board *board = board_of(position);
    int half = notes_in(board)->half;
    if (is_offered(board, OTHER_HALF) && !is_offered(board, CUBE_MOVE) &&
        moves_another_kind(board, text, half))
        return fk_object(error, "only a %s may make the second move of this turn",
                         rules_of(board)->facts.pieces[half].name);
    if (text.length <= 2 || text.start[text.length - 2] != '/' ||
        is_digit(text.start[text.length - 1]))
        return false;
    int from = 0;
    if (fk_squares_in(text, &from, 1) &&
        has(frozen_pieces(board, board->side) & board->layers[BISHOP], from))
        return fk_object(error, "a frozen Monk does not separate");
    return fk_object(error, "a Monk separates by sending its ferz or its wazir to an adjacent "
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
    .module = &(const struct rule_hooks){.after_step = open_other_half,
                                         .promises = PLAIN_MOVES,
                                         .may_prolong = has_both_halves},
    .referee =
        &(const struct referee){.objects_to_text = objects_to_text,
                                .further_step =
                                    "as the second half of a Monk, when the first gave no check",
                                .changes_material = true},
    .needs = NEEDS_TURN_ORDER,
};
