/* The pieces that need no hook. */
#define SET_BITS 64
#include "options/data_only.h"

#include "options/option.h"

const struct option fk_option_eaglet = {
    .name = "eaglet",
    .summary = "goes diagonally forward or straight back, and does not promote",
    .slot = PAWN,
    .pieces = {{EAGLET(.facts, .piece)}},
};

const struct option fk_option_rapid_pawn = {
    .name = "rapid-pawn",
    .summary = "goes one or two squares forward, and captures one or two diagonally",
    .slot = PAWN,
    .pieces = {{.facts.name = "Rapid Pawn",
                .betza = "fmW2fcF2",
                .piece.promotes = true,
                .piece.goes = "slides one or two squares ahead, and captures as far diagonally",
                .piece.also =
                    "It does so from any rank. It promotes, and there is no en passant."}},
};

const struct option fk_option_footsore_camel = {
    .name = "footsore-camel",
    .summary = "a wazir and a lame camel",
    .slot = KNIGHT,
    .pieces = {{.facts.name = "Footsore Camel",
                .betza = "WnL",
                .piece.goes = "steps one square along a rank or file" OR_LAME_CAMEL}},
};

const struct option fk_option_lazy_camel = {
    .name = "lazy-camel",
    .summary = "a ferz that may also capture as a camel",
    .slot = KNIGHT,
    .pieces = {{.facts.name = "Lazy Camel",
                .betza = "FcL",
                .piece.goes = "steps one square diagonally, or captures with a (3,1) leap"}},
};

const struct option fk_option_mule = {
    .name = "mule",
    .summary = "a knight and a wazir",
    .slot = KNIGHT,
    .pieces = {{MULE(.facts, .piece)}},
};

const struct option fk_option_knight_camel = {
    .name = "knight-camel",
    .summary = "a knight and a lame camel",
    .slot = KNIGHT,
    .pieces = {{.facts.name = "Knight-Camel",
                .betza = "NnL",
                .piece.goes = "leaps as a knight" OR_LAME_CAMEL}},
};

const struct option fk_option_roc = {
    .name = "roc",
    .summary = "an alfil and a camel",
    .slot = BISHOP,
    .pieces = {{.facts.name = "Roc", .betza = "AL", .piece.goes = "leaps (2,2) or (3,1)"}},
};

const struct option fk_option_hopping_bishop = {
    .name = "hopping-bishop",
    .summary = "a bishop and a dabbaba-rider",
    .slot = BISHOP,
    .pieces = {{.facts.name = "Hopping Bishop",
                .betza = "BDD",
                .piece.goes = "slides along diagonals, or along ranks and files in leaps of two"}},
};

const struct option fk_option_bishop_camel = {
    .name = "bishop-camel",
    .summary = "a bishop and a lame camel",
    .slot = BISHOP,
    .pieces = {{.facts.name = "Bishop-Camel",
                .betza = "BnL",
                .piece.goes = "slides as a bishop" OR_LAME_CAMEL}},
};

const struct option fk_option_separate_realms_rook = {
    .name = "separate-realms-rook",
    .summary = "moves as a dabbaba-rider, and captures as a rook",
    .slot = ROOK,
    .pieces = {{.facts.name = "Separate Realms Rook",
                .betza = "mDDcWW",
                .piece.goes = "rides ranks and files in leaps of two, and captures as a rook"}},
};

const struct option fk_option_crowned_rook = {
    .name = "crowned-rook",
    .summary = "a rook and a ferz",
    .slot = ROOK,
    .pieces = {{.facts.name = "Crowned Rook",
                .betza = "RF",
                .piece.goes = "slides as a rook, or steps one square diagonally"}},
};

const struct option fk_option_rook_camel = {
    .name = "rook-camel",
    .summary = "a rook and a lame camel",
    .slot = ROOK,
    .pieces = {{ROOK_CAMEL(.facts, .piece)}},
};

const struct option fk_option_queen_camel = {
    .name = "queen-camel",
    .summary = "a queen and a lame camel",
    .slot = QUEEN,
    .pieces = {{.facts.name = "Queen-Camel",
                .betza = "QnL",
                .piece.goes = "slides as a queen" OR_LAME_CAMEL}},
};
