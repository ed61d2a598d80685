/* The capturer puts the captured piece back on an empty square. */
#include "options/turn_order.h"

/* Of two Towers, the higher. */
static struct lifted highest_of(const struct board *board, squares victims)
{
    static const uint8_t ranking[] = {QUEEN,  ROOK,          BISHOP, SECOND_BISHOP, THIRD_BISHOP,
                                      KNIGHT, SECOND_KNIGHT, PAWN,   SECOND_PAWN,   KING};
    size_t place = 0;
    while (!(victims & board->layers[ranking[place]]))
        place++;
    int best = first_of(victims & board->layers[ranking[place]]);
    FOR_EACH_SQUARE (square, victims & board->layers[ranking[place]])
        if (mark_at(board, square) > mark_at(board, best))
            best = square;
    return lifted_from(board, best);
}

static void lift_or_put_back(struct board *board, const struct event *event)
{
    if (event->step.type == PUT_BACK) {
        put_down(board, opponent(board->side), notes_in(board)->captured, event->step.to);
    } else if (event->victims && event->step.type != TOLL) {
        notes_of(board)->captured = highest_of(event->before, event->victims);
        open_part(board, PUT_BACK);
    }
}

static bool offer_places(struct generator *gen)
{
    return fk_offer_places(gen, PUT_BACK, notes_in(gen->board)->captured);
}

static bool objects_to_place(const struct fk_position *position, struct fk_text text,
                             struct fk_error *error)
{
    const struct board *board = board_of(position);
    return fk_objects_to_place(board, PUT_BACK, notes_in(board)->captured, text, error);
}

const struct option fk_option_replacement = {
    .name = "replacement",
    .summary = "the capturer puts the captured piece back on an empty square",
    .slot = RULE_SLOT,
    .module = &(const struct rule_hooks){.steps = offer_places,
                                         .after_step = lift_or_put_back,
                                         .promises = PLAIN_MOVES,
                                         .may_prolong = fk_always_may_prolong},
    .referee = &(const struct referee){.objects_to_text = objects_to_place,
                                       .further_step = "to put back what was captured"},
    .needs = NEEDS_TURN_ORDER,
};
