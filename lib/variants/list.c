/* The compiled games, in the order in which they are listed to users. */
#include "fairykit/catalog.h"
#include "kernel/variant.h"

/* clang-format off */
#define COMPILED_GAMES(game) \
    game(fk_chess) \
    game(fk_chess960) \
    game(fk_falcon_hunter) \
    game(fk_falcon_hunter_home_rank) \
    game(fk_decimal_falcon_hunter) \
    game(fk_pocket_knight) \
    game(fk_crazyhouse) \
    game(fk_pocket_wizard) \
    game(fk_querquisite) \
    game(fk_querquisite_kings_leap) \
    game(fk_duck) \
    game(fk_goose) \
    game(fk_luotuoqi) \
    game(fk_three_check) \
    game(fk_king_of_the_hill) \
    game(fk_racing_kings) \
    game(fk_horde) \
    game(fk_antichess) \
    game(fk_atomic) \
    game(fk_seirawan)
/* clang-format on */

#define DECLARE(name) extern const struct fk_variant name;
#define ADDRESS(name) &(name),

COMPILED_GAMES(DECLARE)

const struct fk_variant *fk_builtin_variant(size_t index)
{
    static const struct fk_variant *const games[] = {COMPILED_GAMES(ADDRESS) NULL};
    size_t found = 0;
    while (found < index && games[found])
        found++;
    return games[found];
}
