/* A game and its options, made into one game. */
#ifndef FK_CATALOG_COMPOSE_H
#define FK_CATALOG_COMPOSE_H

#include "catalog/made_game.h"

/* A bit for each option, by its place in the list. */
typedef uint64_t option_set;

/* Reads names separated by `+`, of options that agree with each other. */
bool fk_read_options(option_set *named, const struct fk_variant *base, struct fk_text names,
                     struct fk_error *error);

/* The options that a game which takes them has already. */
option_set fk_recipe_of(const struct fk_variant *base);

/* NULL, with the reason, where two of the options make no sense together. */
struct made_game *fk_compose(const struct fk_variant *base, option_set added,
                             struct fk_error *error);

/* "pawn" to "queen", or "rule". */
const char *fk_name_of_slot(int slot);

#endif
