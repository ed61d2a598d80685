#include "catalog/made_game.h"

#include "catalog/sheet_check.h"
#include "kernel/run_time.h"
#include "options/allot.h"
#include "rules/en_passant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct made_game *fk_new_made_game(const struct fk_variant *origin, const char *name,
                                   struct fk_error *error)
{
    struct made_game *game = calloc(1, sizeof *game);
    if (!game) {
        fail_without_memory(error);
        return NULL;
    }
    game->variant = *origin;
    game->variant.rules = &game->rules;
    game->rules = *origin->rules;
    game->rules.tag = game->rules.aliases = game->rules.recipe = NULL;
    game->rules.lighter = NULL;
    game->rules.is_dead = NULL; /* it may have counted on any of the parent's rules */
    (void)snprintf(game->name, sizeof game->name, "%s", name);
    game->rules.facts.name = game->name;
    game->rules.facts.summary = game->summary;
    game->rules.facts.start = game->start;
    return game;
}

void fk_free_made_game(struct made_game *game)
{
    if (!game)
        return;
    fk_free_made_game(game->lighter);
    free(game->tables);
    free(game);
}

void *fk_room_for_terms(struct made_game *game, size_t size, struct fk_error *error)
{
    if (game->terms_used + size > TERMS_ROOM || game->rules.modules[MOST_MODULES - 2]) {
        fk_fail_as(error, FK_ERROR_LIMIT, 0, "the game has too many rules");
        return NULL;
    }
    void *room = game->terms + game->terms_used;
    game->terms_used += (size + sizeof(region) - 1) / sizeof(region) * sizeof(region);
    return room;
}

bool fk_give_module(struct made_game *game, const char *name, const void *terms, size_t size,
                    struct fk_error *error)
{
    struct rules *rules = &game->rules;
    const struct rule_hooks *module = fk_hooked_kernel.module_named(name);
    for (int count = 0; rules->modules[count]; count++)
        if (fk_hooked_kernel.twin_of(rules->modules[count]) == module)
            return fk_fail(error, 0, "the game has the rule %s already", name);
    void *room = fk_room_for_terms(game, size, error);
    if (!room)
        return false;
    add_module_with(rules, module, size ? memcpy(room, terms, size) : NULL);
    if (module->referee)
        add_referee(rules, module->referee);
    return ((!module->field || fk_add_field(rules, module->field)) &&
            (!module->step || fk_add_step_type(rules, module->step))) ||
           fk_fail_as(error, FK_ERROR_LIMIT, 0, "the game has too many rules");
}

bool fk_give_en_passant(struct made_game *game, const region zone[2], const uint16_t takers[2],
                        struct fk_error *error)
{
    struct en_passant_terms terms = {{zone[WHITE], zone[BLACK]}, {takers[WHITE], takers[BLACK]}};
    game->rules.pawns.en_passant = false;
    game->rules.pawns.keeps_passer = true;
    return fk_give_module(game, "en-passant", &terms, sizeof terms, error);
}

bool fk_can_be_changed(const struct rules *rules, struct fk_error *error)
{
    bool can = true;
    for (int i = 0; rules->modules[i];
         i++) /* the order of options' parts would not know this one */
        can &= !rules->modules[i]->step || rules->modules[i]->step->part == THE_MOVE;
    for (int i = 0; !rules->tables && rules->modules[i]; i++)
        can &= fk_hooked_kernel.twin_of(rules->modules[i]) != NULL;
    for (int kind = 0; !rules->tables && kind < FK_KINDS; kind++)
        can &= !rules->pieces[kind].hooks;
    return can || fk_fail(error, 0, "%s has rules of its own that combine with no others",
                          rules->facts.name);
}

static bool could_overlap(const struct gait *a, const struct gait *b)
{
    return (a->directions & b->directions) && a->aside == b->aside &&
           (a->ahead == b->ahead || (!a->aside && (a->rides || b->rides)));
}

static bool gait_suits_lanes(const struct gait *gait)
{
    if (gait->is_lame || gait->hop || gait->range || gait->need >= A_START_SQUARE ||
        gait->heading || needs_routes(gait))
        return false;
    if (gait->rides)
        return gait->ahead == 1 && gait->use == MOVES_AND_CAPTURES;
    return !gait->aside || gait->directions == EVERY_WAY;
}

/* Lanes see no blocker on a checking line beyond the king, and watch only where it can move. */
static bool suits_king_in_lanes(const struct gait *gait)
{
    bool flees_along_line = !gait->aside && (gait->rides || gait->ahead > 1);
    return gait->use != CAPTURES_ONLY && (!flees_along_line || gait->need == FIRST_MOVE);
}

/* Whether a game of data alone keeps the promise of search/lanes.h. */
static bool suits_lanes(const struct rules *rules)
{
    bool suits = !rules->pawns.stand_anywhere;
    for (const struct piece *piece = rules->pieces; piece < rules->pieces + FK_KINDS; piece++)
        for (int i = 0; i < MOST_GAITS && piece->gaits[i].directions; i++) {
            suits &= !piece->promotes && !(piece->barred[WHITE] | piece->barred[BLACK]) &&
                     gait_suits_lanes(&piece->gaits[i]) &&
                     (piece != &rules->pieces[KING] || suits_king_in_lanes(&piece->gaits[i]));
            for (int j = 0; j < i; j++)
                suits &= !could_overlap(&piece->gaits[i], &piece->gaits[j]);
        }
    for (int i = 0; i < MOST_PROMOTION_ZONES; i++) {
        const struct promotion *promotion = &rules->pawns.promotions[i];
        suits &= promotion->kinds || !(promotion->zone[WHITE] | promotion->zone[BLACK]);
    }
    return suits;
}

/* The quickest that can play by the sheet, or NULL. */
static const struct run_time_kernel *kernel_for(const struct rules *rules)
{
    static const struct run_time_kernel *const kernels[] = {
        &fk_narrow_kernel, &fk_wide_kernel, &fk_hooked_kernel, &fk_wide_hooked_kernel, NULL};
    const struct run_time_kernel *const *kernel = kernels;
    while (*kernel && !(*kernel)->suits(rules))
        kernel++;
    return *kernel;
}

bool fk_has_hooks(const struct rules *rules)
{
    return !fk_narrow_kernel.suits(rules) && !fk_wide_kernel.suits(rules);
}

bool fk_equip_game(struct made_game *game, struct fk_error *error)
{
    const struct run_time_kernel *kernel = kernel_for(&game->rules);
    if (!kernel)
        return fk_fail(error, 0, "these options need a board of at most 8x8");
    if (!fk_check_sheet(&game->rules, false, error))
        return false;
    game->variant = kernel->engines;
    game->variant.rules = &game->rules;
    game->rules.counts_in_lanes = !fk_has_hooks(&game->rules) && suits_lanes(&game->rules);
    game->tables = kernel->prepare(&game->rules);
    return game->tables || fail_without_memory(error);
}
