/* The Roocker and the Quecker move as a rook and a queen, and capture as kings in draughts do. */
#include "options/chain.h"

static squares roockers_on(const struct board *board, enum side side, int target)
{
    return fk_jumpers_on(board, side, ROOK, target);
}

const struct option fk_option_roocker = {
    .name = "roocker",
    .summary = "moves as a rook, and captures by chains of jumps",
    .slot = ROOK,
    .pieces = {{.facts.name = "Roocker",
                .piece.gaits = {{SLIDES(STRAIGHT), .use = MOVES_ONLY}},
                .piece.hooks = &fk_jumper_hooks,
                .piece.goes = "slides along ranks and files, over at most one enemy at a time"}},
    .module = &(const struct rule_hooks){.attackers = roockers_on},
    .referee = &fk_jumper_referee,
    .needs = NEEDS_SPELLING,
};

static squares queckers_on(const struct board *board, enum side side, int target)
{
    return fk_jumpers_on(board, side, QUEEN, target);
}

const struct option fk_option_quecker = {
    .name = "quecker",
    .summary = "moves as a queen, and captures by chains of jumps",
    .slot = QUEEN,
    .pieces = {{.facts.name = "Quecker",
                .piece.gaits = {{SLIDES(EVERY_WAY), .use = MOVES_ONLY}},
                .piece.hooks = &fk_jumper_hooks,
                .piece.goes = "slides as a queen, over at most one enemy at a time"}},
    .module = &(const struct rule_hooks){.attackers = queckers_on},
    .referee = &fk_jumper_referee,
    .needs = NEEDS_SPELLING,
};
