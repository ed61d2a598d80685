/* What the builder of games needs of aside.c. */
#ifndef FK_CONDITIONS_ASIDE_H
#define FK_CONDITIONS_ASIDE_H

#include "kernel/rules.h"

/* Gives a game the module that plays its gaits that overtake, if it has any. */
bool fk_let_pieces_overtake(struct rules *rules, struct fk_error *error);

#endif
