/* From a description to a game. */
#ifndef FK_CATALOG_FILE_SHEET_H
#define FK_CATALOG_FILE_SHEET_H

#include "catalog/file/section.h"

/* NULL, with a fault for each, where the description asks for what cannot be played. */
struct made_game *fk_game_described(const struct description *description,
                                    const struct section *section, struct faults *faults);

#endif
