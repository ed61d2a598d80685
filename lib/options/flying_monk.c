/* A rook that castles may throw a Monk: four squares straight, then a knight's leap. */
#include "options/turn_order.h"

static bool offer_throws(struct generator *gen);

/* Its note is the square of the rook. */
static const struct step_type throwing = {.sign = 'x',
                                          .part = FURTHER_CAPTURE,
                                          .offer = offer_throws,
                                          .description = "a throw (x and a square)"};

static squares monk_landings(const struct board *board)
{
    int rook = note_in(board, &throwing).number;
    squares landings = NO_SQUARES;
    for (int way = 0; way < WAYS; way += 2) {
        squares line = ray(way, rook) & (squares)rules_of(board)->board;
        squares fourth = line & within(4, rook) & ~within(3, rook);
        if (fourth && !(line & within(2, rook) & occupied(board)))
            landings |= leaps(2, 1, first_of(fourth));
    }
    return landings;
}

static bool offer_throws(struct generator *gen)
{
    const struct board *board = gen->board;
    squares prey = enemies_of(board, gen->us) & ~board->layers[KING];
    return fk_offer(gen,
                    steps_on(monk_landings(board) & prey, type_of(board, &throwing), NO_PIECE));
}

static void open_throw(struct board *board, const struct event *event)
{
    if (event->step.type == FK_CASTLING)
        open_part(board, &throwing)->number =
            (uint8_t)castled_rook_square(board, event->step.from, event->step.detail);
}

static bool may_castle(const struct board *board)
{
    FOR_EACH_SQUARE (rook, castling_rooks(board, board->side))
        if (!(castling_with(board, king_square(board, board->side), rook).vacant & occupied(board)))
            return true;
    return false;
}

static squares castling_among(const struct board *board, struct steps steps)
{
    (void)board;
    return if_so(steps.type == FK_CASTLING, steps.to);
}

static bool has_no_castling_left(const struct fk_position *position)
{
    return !(board_of(position)->rights & board_of(position)->layers[ROOK]);
}

static bool objects_to_throw(const struct fk_position *position, struct fk_text text,
                             struct fk_error *error)
{
    const struct board *board = board_of(position);
    int square = square_asked_for(board, &throwing, text);
    if (square < 0)
        return false;
    if (has(monk_landings(board), square))
        return fk_object(error, "the Monk takes an enemy other than the king, and %s holds none",
                         fk_square_text(square).text);
    return fk_object(error,
                     "the Monk cannot reach %s: it flies four squares straight from %s, the first "
                     "two of them empty, and then leaps as a knight",
                     fk_square_text(square).text,
                     fk_square_text(note_in(board, &throwing).number).text);
}

const struct option fk_option_flying_monk = {
    .name = "flying-monk",
    .summary = "a rook that castles may throw a Monk at a distant enemy",
    .words = "A rook that castles may throw a Monk from where it lands. The Monk flies four "
             "squares along a rank or file, the first two of them empty, makes a knight's leap, "
             "captures any enemy there but the king, and disappears.",
    .slot = RULE_SLOT,
    .module = &(const struct rule_hooks){.after_step = open_throw,
                                         .promises = PLAIN_MOVES,
                                         .may_prolong = may_castle,
                                         .prolonging = castling_among},
    .referee = &(const struct referee){.objects_to_text = objects_to_throw,
                                       .is_idle = has_no_castling_left,
                                       .further_step = "to throw a Monk after castling"},
    .steps = {&throwing},
    .needs = HAS_CASTLING | HAS_ONE_KING,
};
