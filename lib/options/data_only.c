#include "options/data_only.h"

#define OR_LAME_CAMEL ", or passes two empty squares and ends one diagonal step outward"

const struct option fk_option_rapid_pawn = {
    .name = "rapid-pawn",
    .summary = "goes one or two squares forward, and captures one or two diagonally",
    .slot = PAWN,
    .pieces = {{.facts.name = "Rapid Pawn",
                .betza = "fmW2fcF2",
                .piece.promotes = true,
                .piece.goes = "slides one or two squares ahead, and captures as far diagonally"}},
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
    .pieces = {{.facts = {.letter = 'M', .name = "Mule"},
                .betza = "NW",
                .piece.goes = "leaps as a knight, or steps one square along a rank or file"}},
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
    .pieces = {{.facts.name = "Rook-Camel",
                .betza = "RnL",
                .piece.goes = "slides as a rook" OR_LAME_CAMEL}},
};

const struct option fk_option_queen_camel = {
    .name = "queen-camel",
    .summary = "a queen and a lame camel",
    .slot = QUEEN,
    .pieces = {{.facts.name = "Queen-Camel",
                .betza = "QnL",
                .piece.goes = "slides as a queen" OR_LAME_CAMEL}},
};

static void leap_instead_of_castling(struct rules *rules)
{
    struct gait leap = {.ahead = 2, .directions = EVERY_WAY, .use = MOVES_ONLY, .need = FIRST_MOVE};
    rules->pieces[KING].gaits[1] = leap;
    leap.aside = 1;
    rules->pieces[KING].gaits[2] = leap;
    rules->pieces[KING].goes =
        "steps one square, or as its first move leaps to an empty one two away";
    rules->castling.is_allowed = false;
}

static void give_kings_the_right(struct fk_setup *start)
{
    for (struct fk_cell *cell = start->cells; cell < start->cells + FK_SQUARES; cell++)
        if (cell->occupant == FK_PIECE && (cell->kind == KING || cell->kind == ROOK))
            cell->has_right = cell->kind == KING;
}

const struct option fk_option_royal_leap = {
    .name = "royal-leap",
    .summary = "instead of castling, the king may once leap as an alfil, dabbaba or knight",
    .slot = RULE_SLOT,
    .amend = leap_instead_of_castling,
    .arrange = give_kings_the_right,
};
