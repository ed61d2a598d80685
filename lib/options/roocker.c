/* The Roocker and the Quecker move as a rook and a queen, and capture as kings in draughts do. */
#include "options/chain.h"

#define JUMP_WORDS "It captures only by jumping an enemy, to any empty square beyond. " CHAIN_WORDS

const struct option fk_option_roocker = {
    .name = "roocker",
    .summary = "moves as a rook, and captures by chains of jumps",
    .slot = ROOK,
    .pieces = {{.facts.name = "Roocker",
                .piece.gaits = {{SLIDES(STRAIGHT), .use = MOVES_ONLY}},
                .piece.hooks = &fk_jumper_hooks,
                .piece.goes = "slides along ranks and files, over at most one enemy at a time",
                .piece.also = JUMP_WORDS}},
    CAPTURES_BY_CHAINS,
};

const struct option fk_option_quecker = {
    .name = "quecker",
    .summary = "moves as a queen, and captures by chains of jumps",
    .slot = QUEEN,
    .pieces = {{.facts.name = "Quecker",
                .piece.gaits = {{SLIDES(EVERY_WAY), .use = MOVES_ONLY}},
                .piece.hooks = &fk_jumper_hooks,
                .piece.goes = "slides as a queen, over at most one enemy at a time",
                .piece.also = JUMP_WORDS}},
    CAPTURES_BY_CHAINS,
};
