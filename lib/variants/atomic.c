/* Atomic: every capture is an explosion, and blowing up the king wins. */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#include "search/search.h"

#include "game/dead.h"
#include "rules/blast.h"
#include "rules/extinction.h"

static const struct blast_terms pawns_survive = {.sheltered = 1 << PAWN};

static const struct extinction_terms regicide = {
    .kinds = 1 << KING,
    .worth = LOSS,
    .ending = {FK_OWN_ENDING, "king exploded", "'s king has exploded"},
};

static const struct referee referee = {.accepts = fk_accepts_mortal_kings};

/* Kings never capture, so a bare one can only be mated, and the other king is no help with that. */
static bool is_dead(const struct remnant *left)
{
    int men = left->men[WHITE] + left->men[BLACK];
    if (left->men[WHITE] > 0 && left->men[BLACK] > 0)
        return men == 2 && are_bishops_apart(left);
    return left->kinds[QUEEN] == 0 && (men <= 1 || (men == 2 && left->kinds[KNIGHT] == 2));
}

static const struct rules rules = {
    .facts.name = "atomic",
    .facts.summary = "every capture is an explosion",
    .facts.start = ORTHODOX_ARRAY " w KQkq - 0 1",
    .aliases = "atom",
    ORTHODOX_RULES,
    .has_royal_set = true,
    .is_dead = is_dead,
    .modules = {&blast, &extinction},
    .terms = {&pawns_survive, &regicide},
    .referees = {&blast_referee, &referee},
    .words =
        {{.title = "the king",
          .text =
              "Blowing up the enemy king wins, even out of check. No capture may blow "
              "up one's own, so kings never capture, and while they touch neither is in check."}},
};

const struct fk_variant fk_atomic = {&rules, ENGINES};
