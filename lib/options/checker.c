/* The Checker moves and jumps diagonally forward, as a man does in draughts. */
#include "options/chain.h"
#include "options/en_passant.h"

const struct option fk_option_checker = {
    .name = "checker",
    .summary = "moves and captures as in draughts, with a double step",
    .slot = PAWN,
    .pieces = {{.facts.name = "Checker",
                .piece.gaits = {{QUIET_STEP(NORTH_WEST | NORTH_EAST)},
                                {DOUBLE_STEP(NORTH_WEST | NORTH_EAST)}},
                .piece.promotes = true,
                .piece.hooks = &fk_jumper_hooks,
                .piece.goes = "steps diagonally forward, or jumps an enemy that way",
                .piece.also =
                    "It captures only by that jump, to the empty square beyond. " CHAIN_WORDS
                    " From its second rank it may step twice in one direction, and be taken en "
                    "passant. It promotes."}},
    CAPTURES_BY_CHAINS,
    .amend = fk_allow_en_passant,
};
