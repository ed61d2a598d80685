/* From a builder's parts to a game. */
#ifndef FK_CATALOG_ASSEMBLE_H
#define FK_CATALOG_ASSEMBLE_H

#include "catalog/parts.h"

/* NULL, with the clash, where the parts make no game. */
struct made_game *fk_assemble(const struct parts *parts, const char *name, struct fk_error *error);

#endif
