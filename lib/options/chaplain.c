/* The Chaplain is a bishop and a pawn, which may promote on the eighth rank. */
#include "options/en_passant.h"

static bool offer_promotions(struct generator *gen, int kind, int from)
{
    static const uint8_t outcomes[] = {KNIGHT, SECOND_KNIGHT, ROOK, QUEEN};
    squares to = fk_gait_destinations(gen->board, gen->us, kind, from) & last_rank(gen->us);
    for (size_t i = 0; to && i < sizeof outcomes; i++)
        if (rules_of(gen->board)->facts.pieces[outcomes[i]].letter &&
            !fk_offer(gen, (struct steps){to, from, false, FK_PROMOTION, BISHOP, outcomes[i]}))
            return false;
    return true;
}

const struct option fk_option_chaplain = {
    .name = "chaplain",
    .summary = "bishop and pawn, and may promote",
    .slot = BISHOP,
    .pieces = {{.facts.name = "Chaplain",
                .piece.gaits = {{SLIDES(DIAGONAL)}, {QUIET_STEP(NORTH)}, {DOUBLE_STEP(NORTH)}},
                .piece.hooks = &(const struct piece_hooks){.steps = offer_promotions},
                .piece.goes = "slides along diagonals, or advances as a pawn"}},
    .referee = &(const struct referee){.changes_material = true},
};
