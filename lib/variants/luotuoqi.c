/* Lùotuoqí: chess with the seven proposals that its committee adopted in 2003. */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#define MARK_BITS 5
#define CARRIED_MARK_BITS 0
#include "search/search.h"

#include "options/bypasser.h"
#include "options/cube.h"
#include "options/flanking.h"
#include "options/tower.h"

static const struct rules rules = {
    .facts.name = "luotuoqi",
    .facts.summary = "Lùotuoqí, the variant by committee, with the seven adopted proposals",
    .aliases = "camel",
    .facts.start = "rmd(t8)kdmr/eeeeeeee/8/8/8/8/EEEEEEEE/RMD(T8)KDMR w KQkq - 0 1",
    .recipe = "eaglet+mule+bypasser+rook-camel+tower+cube+flanking",
    ORTHODOX_BOARD,
    PIECE(PAWN, 'E', "Eaglet", "steps diagonally forward or straight back, never straight ahead"),
    .pieces[PAWN].gaits = {{STEPS(NORTH_WEST | NORTH_EAST | SOUTH)}},
    PIECE(KNIGHT, 'M', "Mule", "leaps as a knight, or steps one square along a rank or file"),
    .pieces[KNIGHT].gaits = {{LEAPS(2, 1)}, {STEPS(STRAIGHT)}},
    PIECE(BISHOP, 'D', "Bypasser", "slides along diagonals to an empty square"),
    .pieces[BISHOP].hooks = &bypasser_hooks,
    PIECE(ROOK, 'R', "Rook-Camel",
          "slides as a rook, or passes two empty squares and ends one diagonal step outward"),
    .pieces[ROOK].gaits = {{SLIDES(STRAIGHT)}, {LEAPS(3, 1), .is_lame = true}},
    PIECE(QUEEN, 'T', "Tower", "slides as a queen, no more squares than it has stones that move"),
    .facts.pieces[QUEEN].is_stack = true,
    .pieces[QUEEN].hooks = &tower_hooks,
    ORTHODOX_KING,
    ORTHODOX_CASTLING,
    .fields[CUBE] = {.name = "cube", .form = FIELD_HOLDER, .usual = usual_cube},
    .modules = {&flanking_hooks, &cube_hooks},
    .referees = {&bypasser_referee, &tower_referee, &flanking_referee, &cube_referee},
};

const struct fk_variant fk_luotuoqi = {&rules, ENGINES};
