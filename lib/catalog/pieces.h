/* Pieces by name, or by their moves in Betza's notation. */
#ifndef FK_CATALOG_PIECES_H
#define FK_CATALOG_PIECES_H

#include "catalog/made_game.h"
#include "options/option.h"

enum { LONGEST_BETZA = 47 };

/* The one spelling of a piece's name, or its moves as they were given. False for neither. */
bool fk_spell_piece(char spelling[LONGEST_BETZA + 1], struct fk_text text, struct fk_error *error);

/* Puts the piece that is so spelt into a slot of the game, which keeps the words for it. */
bool fk_give_piece(struct made_game *game, int kind, char letter, const char *spelling,
                   struct fk_error *error);

#endif
