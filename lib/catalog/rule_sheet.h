/* From a variant file's design to a game. */
#ifndef FK_CATALOG_RULE_SHEET_H
#define FK_CATALOG_RULE_SHEET_H

#include "catalog/design.h"
#include "catalog/made_game.h"

/* NULL where the design asks for what the kernel cannot do. `error` then says what, and `key` how
 * the key to blame starts, if there is one. */
struct made_game *fk_game_of_design(const struct design *design, const char *name, const char **key,
                                    struct fk_error *error);

#endif
