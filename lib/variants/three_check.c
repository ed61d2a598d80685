/* Three-check: chess, but the third check wins too. */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#include "search/search.h"

#include "game/dead.h"
#include "rules/check_count.h"

static const struct check_count_terms three = {
    3, {FK_OWN_ENDING, "three checks", " has given the third check"}};

/* Any other man can give check. */
static bool is_dead(const struct remnant *left)
{
    return left->men[WHITE] + left->men[BLACK] == 0;
}

static const struct rules rules = {
    .facts.name = "three-check",
    .facts.summary = "the third check wins",
    .facts.start = ORTHODOX_ARRAY " w KQkq - 3+3 0 1",
    .tag = "Three-check",
    .aliases = "3check,three checks",
    ORTHODOX_RULES,
    .counts_in_lanes = true,
    .fields = {&fk_checks_left},
    .is_dead = is_dead,
    .modules = {&check_count},
    .terms = {&three},
    .words = {{.title = "three checks",
               .text = "A player who gives check for the third time wins."}},
};

const struct fk_variant fk_three_check = {&rules, ENGINES};
