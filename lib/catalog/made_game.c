#include "catalog/made_game.h"

#include <stdlib.h>

struct made_game *fk_new_made_game(const struct rules *rules, struct fk_error *error)
{
    struct made_game *game = calloc(1, sizeof *game);
    if (!game) {
        fk_fail(error, 0, "out of memory");
        return NULL;
    }
    game->rules = *rules;
    game->rules.facts.name = game->name;
    game->rules.facts.summary = game->summary;
    game->rules.facts.start = game->start;
    return game;
}

void fk_free_made_game(struct made_game *game)
{
    if (game)
        free(game->tables);
    free(game);
}

bool fk_equip_game(struct made_game *game, const struct run_time_kernel *kernel,
                   struct fk_error *error)
{
    game->variant = kernel->engines;
    game->variant.rules = &game->rules;
    game->tables = kernel->make_tables(&game->rules);
    game->rules.tables = game->tables;
    return game->tables || fk_fail(error, 0, "out of memory");
}
