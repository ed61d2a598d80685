/* Racing Kings (V. R. Parton, 1961): the first king on the eighth rank wins, and none is checked.
 */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#include "search/search.h"

#include "rules/flag.h"
#include "rules/no_checks.h"

static const struct flag_terms race = {
    .zone = {RANK(7), RANK(7)},
    .kinds = {1 << KING, 1 << KING},
    .black_answers = true,
    .won = {FK_OWN_ENDING, "race won", "'s king has won the race"},
    .shared = {FK_OWN_ENDING, "race drawn", "'s king has reached the eighth rank too"},
};

static const struct rules rules = {
    .facts.name = "racing-kings",
    .facts.summary = "the kings race to the eighth rank (V. R. Parton, 1961)",
    .facts.start = "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1",
    .tag = "Racing Kings",
    .aliases = "racing,race",
    ORTHODOX_BOARD,
    ORTHODOX_KNIGHT,
    ORTHODOX_BISHOP,
    ORTHODOX_ROOK,
    ORTHODOX_QUEEN,
    ORTHODOX_KING,
    .modules = {&flag, &no_checks},
    .terms = {&race},
    .referees = {&no_checks_referee},
    .words = {{.title = "the race",
               .text = "The first king to reach the eighth rank wins. If White's does and "
                       "Black's follows on the next move, the game is drawn."},
              {.title = "no checks", .text = "No move may give check."}},
};

const struct fk_variant fk_racing_kings = {&rules, ENGINES};
