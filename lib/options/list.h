/* The options that have hooks, and what they ask of the game that they join. */
#ifndef FK_OPTIONS_LIST_H
#define FK_OPTIONS_LIST_H

#include "options/option.h"

extern const struct option fk_option_eaglet, fk_option_novice, fk_option_left_right_pawns,
    fk_option_checker, fk_option_militia, fk_option_nickel, fk_option_piece_of_eight,
    fk_option_takeover_knights, fk_option_teleporter, fk_option_kamikaze, fk_option_terminator,
    fk_option_samurai, fk_option_bypasser, fk_option_dualist_monk, fk_option_chaplain,
    fk_option_sliding_bishop, fk_option_crooked_picket, fk_option_roocker, fk_option_dagger,
    fk_option_sliding_rook, fk_option_foundation, fk_option_fiend, fk_option_killer_immobilizer,
    fk_option_tower, fk_option_quecker, fk_option_ancestral_dragon, fk_option_spawning_queen,
    fk_option_hand_over, fk_option_cube, fk_option_two_attackers, fk_option_recapture,
    fk_option_flanking, fk_option_flying_monk, fk_option_rescue, fk_option_semiconductivity,
    fk_option_replacement, fk_option_tower_toll;

/* For an `amend`: adds a module after the others, but before the one that orders a turn's parts. */
void fk_insert_module(struct rules *rules, const struct rule_hooks *module);

bool fk_orders_turns(const struct rules *rules);

/* The `spell` of a game with options' own steps. */
char *fk_spell_option_step(const struct fk_facts *game, struct fk_step step,
                           const char *const *letters, bool captures, char *out);

#endif
