/* Lùotuoqí: chess with the seven proposals that its committee adopted in 2003. */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#define MARK_BITS 5
#define CARRIED_MARK_BITS 0
#include "search/search.h"

#include "options/bypasser.h"
#include "options/cube.h"
#include "options/data_only.h"
#include "options/flanking.h"
#include "options/tower.h"

static const struct rules rules = {
    .facts.name = "luotuoqi",
    .facts.summary = "Lùotuoqí, the variant by committee, with the seven adopted proposals",
    .aliases = "camel",
    .facts.start = "rmd(t8)kdmr/eeeeeeee/8/8/8/8/EEEEEEEE/RMD(T8)KDMR w KQkq - 0 1",
    .recipe = "eaglet+mule+bypasser+rook-camel+tower+cube+flanking",
    ORTHODOX_BOARD,
    EAGLET(.facts.pieces[PAWN], .pieces[PAWN]),
    MULE(.facts.pieces[KNIGHT], .pieces[KNIGHT]),
    BYPASSER(.facts.pieces[BISHOP], .pieces[BISHOP]),
    ROOK_CAMEL(.facts.pieces[ROOK], .pieces[ROOK]),
    TOWER(.facts.pieces[QUEEN], .pieces[QUEEN]),
    ORTHODOX_KING,
    ORTHODOX_CASTLING,
    .fields = {&cube_holder},
    .modules = {&flanking_hooks, &cube_hooks},
    .referees = {&bypasser_referee, &tower_referee, &flanking_referee, &cube_referee},
};

const struct fk_variant fk_luotuoqi = {&rules, ENGINES};
