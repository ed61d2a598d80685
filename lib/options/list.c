/* Every option: the one place that names them. Names are written, and hooks run, in this order. */
#include "options/option.h"

/* clang-format off */
#define EACH_OPTION(option) \
    option(eaglet) \
    option(novice) \
    option(left_right_pawns) \
    option(rapid_pawn) \
    option(checker) \
    option(militia) \
    option(nickel) \
    option(piece_of_eight) \
    option(takeover_knights) \
    option(footsore_camel) \
    option(teleporter) \
    option(lazy_camel) \
    option(mule) \
    option(knight_camel) \
    option(kamikaze) \
    option(terminator) \
    option(samurai) \
    option(bypasser) \
    option(roc) \
    option(hopping_bishop) \
    option(bishop_camel) \
    option(dualist_monk) \
    option(chaplain) \
    option(sliding_bishop) \
    option(crooked_picket) \
    option(separate_realms_rook) \
    option(crowned_rook) \
    option(rook_camel) \
    option(roocker) \
    option(dagger) \
    option(sliding_rook) \
    option(foundation) \
    option(fiend) \
    option(killer_immobilizer) \
    option(tower) \
    option(queen_camel) \
    option(quecker) \
    option(ancestral_dragon) \
    option(spawning_queen) \
    option(royal_leap) \
    option(hand_over) \
    option(cube) \
    option(two_attackers) \
    option(recapture) \
    option(flanking) \
    option(flying_monk) \
    option(rescue) \
    option(semiconductivity) \
    option(replacement) \
    option(tower_toll) \
    /* The conditions. Their effects happen in this order. */ \
    option(neutrals) \
    option(idle_pawns) \
    option(kingless) \
    option(royal_men) \
    option(holes) \
    option(annan) \
    option(mars_circe) \
    option(haaner) \
    option(chameleons) \
    option(take_and_make) \
    option(einstein) \
    option(kobul_kings) \
    option(anticirce) \
    option(andernach) \
    option(anti_andernach) \
    option(magic_squares) \
    option(circe) \
    option(sentinelles) \
    option(masand) \
    option(grid) \
    option(monochrome) \
    option(edge_mover) \
    option(koeko) \
    option(madrasi) \
    option(eiffel) \
    option(isardam) \
    option(patrouille) \
    option(lortap) \
    option(functionary) \
    option(transmuted_kings) \
    option(anti_kings) \
    option(no_capture) \
    option(must_capture) \
    option(maximummer) \
    option(minimummer) \
    option(checkless)
/* clang-format on */

#define DECLARE(name) extern const struct option fk_option_##name;
#define POINT_TO(name) &fk_option_##name,

EACH_OPTION(DECLARE)

const struct option *fk_option(size_t index)
{
    static const struct option *const options[] = {EACH_OPTION(POINT_TO)};
    return index < sizeof options / sizeof(const struct option *) ? options[index] : NULL;
}
