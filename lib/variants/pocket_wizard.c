/* Pocket Wizard (Simon Edward Jepps): chess, with one Wizard for each side to drop. */
#define SET_BITS 64
#define KINDS 7
#include "search/search.h"

#include "rules/wizardry.h"

#define LIGHT_SQUARES ((squares)0x55aa55aa55aa55aa)

static const struct rules rules = {
    .facts.name = "pocket-wizard",
    .facts.summary = "each side may drop one Wizard (Simon Edward Jepps)",
    .facts.start = ORTHODOX_ARRAY "[Ww] w KQkq - 0 1",
    ORTHODOX_RULES,
    PIECE(WIZARD, 'W', "Wizard", "leaps to the second square in any of the eight directions"),
    .pieces[WIZARD].gaits = {{LEAPS(2, 0)}, {LEAPS(2, 1), .use = MOVES_ONLY, .need = A_GRANT}},
    .facts.has_pocket = true,
    .pocket_kinds = 1 << WIZARD,
    .drop_zone = {LIGHT_SQUARES, ~LIGHT_SQUARES},
    .no_drop_in_check = true,
    .fields = {&leaps_left},
    .pieces[WIZARD].also =
        "Three times in a game it may instead leap as a knight, to an empty square.",
    .words = {{.title = "drops",
               .text = "In place of a move, a player who is not in check may drop the Wizard on "
                       "an empty square: White on a light one, Black on a dark one. It may not be "
                       "dropped where it attacks the king or a queen."}},
    .modules = {&wizardry},
    .drop_modules = 1,
    .referees = {&wizard_referee},
    .counts_in_lanes = true,
};

const struct fk_variant fk_pocket_wizard = {&rules, ENGINES};
