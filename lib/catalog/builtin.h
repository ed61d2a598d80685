/* The compiled games, by name. */
#ifndef FK_CATALOG_BUILTIN_H
#define FK_CATALOG_BUILTIN_H

#include "catalog/names.h"

/* By its own name or an alias; NULL for none. */
const struct fk_variant *fk_builtin_called(const struct name *name);

/* The game that is compiled as `base+option`, or NULL. */
const struct fk_variant *fk_builtin_with(const struct fk_variant *base, const struct name *option);

#endif
