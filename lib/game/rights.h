/* Whether the board bears out a setup's castling, first-move and en-passant rights. */
#ifndef FK_GAME_RIGHTS_H
#define FK_GAME_RIGHTS_H

#include "fairykit/position.h"

/* Drops the rights that the board rules out. False, with the cause of one, if there were any. */
bool fk_review_rights(struct fk_setup *setup, struct fk_error *error);

#endif
