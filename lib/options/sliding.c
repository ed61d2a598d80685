/* The Sliding Bishop and Rook may end a quiet slide with one step off their line. */
#include "options/support.h"

static bool offer_quiet_slides(struct generator *gen, int kind, int from)
{
    unsigned ways = rules_of(gen->board)->pieces[kind].gaits[0].directions;
    squares passed = slides(ways, from, gen->blockers) & ~gen->blockers;
    squares to = passed | spread(EVERY_WAY & ~ways, passed);
    return fk_offer_moves(gen, kind, from, to & empty_squares(gen->board));
}

static const struct piece_hooks hooks = {.steps = offer_quiet_slides};

const struct option fk_option_sliding_bishop = {
    .name = "sliding-bishop",
    .summary = "a bishop that may end a quiet move with a step straight",
    .slot = BISHOP,
    .pieces = {{.facts.name = "Sliding Bishop",
                .piece.gaits = {{SLIDES(DIAGONAL), .use = CAPTURES_ONLY}},
                .piece.hooks = &hooks,
                .piece.goes =
                    "slides as a bishop and, unless it captures, may add a straight step"}},
};

const struct option fk_option_sliding_rook = {
    .name = "sliding-rook",
    .summary = "a rook that may end a quiet move with a diagonal step",
    .slot = ROOK,
    .pieces = {{.facts.name = "Sliding Rook",
                .piece.gaits = {{SLIDES(STRAIGHT), .use = CAPTURES_ONLY}},
                .piece.hooks = &hooks,
                .piece.goes = "slides as a rook and, unless it captures, may add a diagonal step"}},
};
