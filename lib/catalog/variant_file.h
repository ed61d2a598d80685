/* The games that variant files have defined. */
#ifndef FK_CATALOG_VARIANT_FILE_H
#define FK_CATALOG_VARIANT_FILE_H

#include "catalog/design.h"
#include "catalog/made_game.h"
#include "catalog/names.h"

struct loaded_game {
    struct loaded_game *next;
    char name[LONGEST_NAME + 1];
    struct name key;
    struct design design;
    struct made_game *game;  /* NULL where it was refused */
    struct fk_error refusal; /* then why, with the line */
};

struct loaded_games {
    struct loaded_game *first;
    size_t count;
};

/* As fk_load_variants. */
size_t fk_load_games(struct loaded_games *games, struct fk_text file, fk_refusal *refuse,
                     void *context);
void fk_free_loaded_games(struct loaded_games *games);

const struct loaded_game *fk_loaded_game(const struct loaded_games *games, const struct name *name);

#endif
