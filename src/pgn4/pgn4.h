/* Duck games as chess.com exports them: PGN4, in which the board is the middle of a 14x14 one. */
#ifndef PGN4_PGN4_H
#define PGN4_PGN4_H

#include "fairykit.h"

/* `head` starts at a file's first word. */
bool pgn4_detect(struct fk_text head);

/* The length of the first game; 0 where more text is needed. */
size_t pgn4_extent(struct fk_text text, bool is_whole);

/* As fk_read_pgn: the game gets PGN's tags, and its turns in long algebraic, not yet played. */
bool pgn4_read(struct fk_game *game, struct fk_text record, struct fk_error *error);

#endif
