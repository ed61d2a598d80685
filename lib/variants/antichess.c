/* Antichess: captures are forced, and the side that runs out of steps wins. */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#include "search/search.h"

#include "game/dead.h"
#include "rules/extinction.h"
#include "rules/forced_capture.h"

static const struct extinction_terms giveaway = {
    .counts_all = true,
    .worth = WIN,
    .ending = {FK_OWN_ENDING, "no men", " has no men left, and so wins"},
};

static bool is_dead(const struct remnant *left)
{
    return left->kinds[KING] == 0 && are_bishops_apart(left);
}

static const struct rules rules = {
    .facts.name = "antichess",
    .facts.summary = "captures are forced, and the side that loses all its men wins",
    .facts.start = ORTHODOX_ARRAY " w - - 0 1",
    .aliases = "anti,losing chess",
    ORTHODOX_BOARD,
    ORTHODOX_PIECES,
    PAWNS_PROMOTING_TO(OFFICERS | 1 << KING),
    .facts.has_no_check = true,
    .has_royal_set = true,
    .stalemate_worth = WIN,
    .is_dead = is_dead,
    .modules = {&extinction, &forced_capture},
    .terms = {&giveaway},
    .referees = {&forced_capture_referee},
    .words = {{.title = "losing",
               .text = "A player with no men or no move wins. The king is a piece like any other: "
                       "there is no check and no castling, and a pawn may promote to a king."}},
};

const struct fk_variant fk_antichess = {&rules, ENGINES};
