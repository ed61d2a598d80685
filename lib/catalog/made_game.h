/* A game that is put together at run time, with all that its rule sheet points to. */
#ifndef FK_CATALOG_MADE_GAME_H
#define FK_CATALOG_MADE_GAME_H

#include "fairykit/notation.h"
#include "game/error.h"
#include "variants/run_time.h"

enum { MADE_NAME_SIZE = 256 };

struct made_game {
    struct fk_variant variant;
    struct rules rules;
    char name[MADE_NAME_SIZE], summary[MADE_NAME_SIZE], start[FK_FEN_SIZE];
    struct phrase piece_names[FK_KINDS], piece_moves[FK_KINDS];
    struct gait_tables *tables;
};

/* A game with these rules, for the caller to name, change, equip and give a start. */
struct made_game *fk_new_made_game(const struct rules *rules, struct fk_error *error);
void fk_free_made_game(struct made_game *game);

/* Gives the game its kernel and tables, for pieces that will not change again. */
bool fk_equip_game(struct made_game *game, const struct run_time_kernel *kernel,
                   struct fk_error *error);

#endif
