/* What the command line asks of the catalog of games. */
#ifndef GAMES_H
#define GAMES_H

#include "fairykit.h"

/* Warns of each game that is refused, and fails where the file gives none at all. */
void load_variant_file(struct fk_catalog *catalog, const char *path);

/* Prints the games, and then the options that may be added to them. */
void list_variants(const struct fk_catalog *catalog, bool as_json);

#endif
