/* What a catalog holds. */
#ifndef FK_CATALOG_CATALOG_H
#define FK_CATALOG_CATALOG_H

#include "catalog/parts.h"
#include "catalog/variant_file.h"

#include <pthread.h>

enum { BUCKETS = 251 };

struct fk_catalog {
    struct loaded_games loaded;
    pthread_mutex_t lock; /* over the rest */
    struct built_game *built[BUCKETS];
    size_t built_count;
};

/* The game that these parts make, which is put together only once. */
const struct fk_variant *fk_game_of_parts(struct fk_catalog *catalog, const struct parts *parts,
                                          struct fk_error *error);

void fk_free_built_games(struct fk_catalog *catalog);

#endif
