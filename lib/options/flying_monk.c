/* A rook that castles may throw a Monk: four squares straight, then a knight's leap. */
#include "options/turn_order.h"

/* The rook has just landed next to its king, on the side nearer the middle. */
static int castled_rook(const struct board *board)
{
    int king = king_square(board, board->side);
    return file_of(king) < GRID / 2 ? king + 1 : king - 1;
}

static squares monk_landings(const struct board *board)
{
    int rook = castled_rook(board);
    squares landings = NO_SQUARES;
    for (int way = 0; way < WAYS; way += 2) {
        squares line = ray(way, rook);
        squares fourth = line & within(4, rook) & ~within(3, rook);
        if (fourth && !(line & within(2, rook) & occupied(board)))
            landings |= leaps(2, 1, first_of(fourth));
    }
    return landings;
}

static bool offer_throws(struct generator *gen)
{
    const struct board *board = gen->board;
    if (!is_offered(board, THROW))
        return true;
    squares prey = enemies_of(board, gen->us) & ~board->layers[KING];
    return fk_offer(gen, steps_on(monk_landings(board) & prey, THROW, NO_PIECE));
}

static void open_throw(struct board *board, const struct event *event)
{
    if (event->step.type == FK_CASTLING)
        open_part(board, THROW);
}

static bool may_castle(const struct board *board)
{
    int king = king_square(board, board->side);
    squares beside = only(king) >> 1 | only(king) << 1;
    return (board->rights & board->sides[board->side]) && (beside & empty_squares(board));
}

static bool objects_to_throw(const struct fk_position *position, struct fk_text text,
                             struct fk_error *error)
{
    const struct board *board = board_of(position);
    int square = is_offered(board, THROW) ? fk_square_after('x', text) : -1;
    if (square < 0)
        return false;
    if (has(monk_landings(board), square))
        return fk_object(error, "the Monk takes an enemy other than the king, and %s holds none",
                         fk_square_text(square).text);
    return fk_object(error,
                     "the Monk cannot reach %s: it flies four squares straight from %s, the first "
                     "two of them empty, and then leaps as a knight",
                     fk_square_text(square).text, fk_square_text(castled_rook(board)).text);
}

const struct option fk_option_flying_monk = {
    .name = "flying-monk",
    .summary = "a rook that castles may throw a Monk at a distant enemy",
    .slot = RULE_SLOT,
    .module = &(const struct rule_hooks){.steps = offer_throws,
                                         .after_step = open_throw,
                                         .promises = PLAIN_MOVES,
                                         .may_prolong = may_castle},
    .referee = &(const struct referee){.objects_to_text = objects_to_throw,
                                       .further_step = "to throw a Monk after castling"},
    .needs = NEEDS_TURN_ORDER,
};
