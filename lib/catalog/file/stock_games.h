/* The games that need no file, each described by the keys that a file would give it. */
#ifndef FK_CATALOG_FILE_STOCK_GAMES_H
#define FK_CATALOG_FILE_STOCK_GAMES_H

#include <stddef.h>

/* One with the name of a compiled game serves only as a parent. */
struct stock_game {
    const char *name, *parent, *summary, *keys;
};

/* A game's parent comes before it. */
extern const struct stock_game fk_stock_games[];
extern const size_t fk_stock_game_count;

#endif
