/* From a game on the shelf, by way of its parents, to one that can be played. */
#ifndef FK_CATALOG_FILE_LINEAGE_H
#define FK_CATALOG_FILE_LINEAGE_H

#include "catalog/file/shelf.h"

/* NULL, with as many of its faults as the error has room for, where the game is refused. */
const struct fk_variant *fk_take_from_shelf(struct fk_catalog *catalog, struct shelved_game *game,
                                            struct fk_error *error);

/* Tells of the faults of the game and its parents, and returns how many are fatal. */
int fk_tell_faults(struct fk_catalog *catalog, const struct shelved_game *game,
                   fk_fault_visitor *visit, void *context);

#endif
