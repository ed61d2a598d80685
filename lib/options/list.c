#include "options/data_only.h"
#include "options/turn_order.h"

/* The order is that of the nominations. */
static const struct option *const options[] = {
    &fk_option_eaglet,
    &fk_option_novice,
    &fk_option_left_right_pawns,
    &fk_option_rapid_pawn,
    &fk_option_checker,
    &fk_option_militia,
    &fk_option_nickel,
    &fk_option_piece_of_eight,
    &fk_option_takeover_knights,
    &fk_option_footsore_camel,
    &fk_option_teleporter,
    &fk_option_lazy_camel,
    &fk_option_mule,
    &fk_option_knight_camel,
    &fk_option_kamikaze,
    &fk_option_terminator,
    &fk_option_samurai,
    &fk_option_bypasser,
    &fk_option_roc,
    &fk_option_hopping_bishop,
    &fk_option_bishop_camel,
    &fk_option_dualist_monk,
    &fk_option_chaplain,
    &fk_option_sliding_bishop,
    &fk_option_crooked_picket,
    &fk_option_separate_realms_rook,
    &fk_option_crowned_rook,
    &fk_option_rook_camel,
    &fk_option_roocker,
    &fk_option_dagger,
    &fk_option_sliding_rook,
    &fk_option_foundation,
    &fk_option_fiend,
    &fk_option_killer_immobilizer,
    &fk_option_tower,
    &fk_option_queen_camel,
    &fk_option_quecker,
    &fk_option_ancestral_dragon,
    &fk_option_spawning_queen,
    &fk_option_royal_leap,
    &fk_option_hand_over,
    &fk_option_cube,
    &fk_option_two_attackers,
    &fk_option_recapture,
    &fk_option_flanking,
    &fk_option_flying_monk,
    &fk_option_rescue,
    &fk_option_semiconductivity,
    &fk_option_replacement,
    &fk_option_tower_toll,
};

const struct option *fk_option(size_t index)
{
    return index < sizeof options / sizeof(const struct option *) ? options[index] : NULL;
}

static const char one_fate[] = "each decides what becomes of a captured piece";

static const struct conflict {
    const struct option *first, *second;
    const char *reason;
} conflicts[] = {
    {&fk_option_recapture, &fk_option_rescue, one_fate},
    {&fk_option_recapture, &fk_option_replacement, one_fate},
    {&fk_option_rescue, &fk_option_replacement, one_fate},
    {&fk_option_royal_leap, &fk_option_flying_monk,
     "the Monk is thrown by castling, which the leap replaces"},
    {&fk_option_piece_of_eight, &fk_option_spawning_queen,
     "Tower stones stand in for the pawns, so there is no pawn to spawn"},
};

const char *fk_option_conflict(const struct option *first, const struct option *second)
{
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++)
        if ((conflicts[i].first == first && conflicts[i].second == second) ||
            (conflicts[i].first == second && conflicts[i].second == first))
            return conflicts[i].reason;
    return NULL;
}

/* The place of the module that orders turns; without one, the end of the list. */
static int place_of_turn_order(const struct rules *rules)
{
    int place = 0;
    while (rules->modules[place] && rules->modules[place] != &fk_turn_order)
        place++;
    return place;
}

bool fk_orders_turns(const struct rules *rules)
{
    return rules->modules[place_of_turn_order(rules)] != NULL;
}

void fk_insert_module(struct rules *rules, const struct rule_hooks *module)
{
    int place = place_of_turn_order(rules);
    if (rules->modules[place])
        add_module(rules, &fk_turn_order);
    rules->modules[place] = module;
}

void fk_meet_needs(struct rules *rules, unsigned needs)
{
    if (needs & (NEEDS_SPELLING | NEEDS_TURN_ORDER))
        rules->spell = fk_spell_option_step;
    if (needs & NEEDS_TURN_ORDER) {
        add_module(rules, &fk_turn_order);
        add_referee(rules, &fk_turn_order_referee);
    }
}
