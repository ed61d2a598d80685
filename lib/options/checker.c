/* The Checker moves and jumps diagonally forward, as a man does in draughts. */
#include "options/chain.h"
#include "options/en_passant.h"

static squares checkers_on(const struct board *board, enum side side, int target)
{
    return fk_jumpers_on(board, side, PAWN, target);
}

const struct option fk_option_checker = {
    .name = "checker",
    .summary = "moves and captures as in draughts, with a double step",
    .slot = PAWN,
    .pieces = {{.facts.name = "Checker",
                .piece.gaits = {{QUIET_STEP(NORTH_WEST | NORTH_EAST)},
                                {DOUBLE_STEP(NORTH_WEST | NORTH_EAST)}},
                .piece.promotes = true,
                .piece.hooks = &fk_jumper_hooks,
                .piece.goes = "steps diagonally forward, or jumps an enemy that way"}},
    .module = &(const struct rule_hooks){.attackers = checkers_on},
    .referee = &fk_jumper_referee,
    .needs = NEEDS_SPELLING,
    .amend = fk_allow_en_passant,
};
