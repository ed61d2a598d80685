/* Betza's notation for a piece's moves, in Fairy-Stockfish's dialect. */
#ifndef FK_CATALOG_BETZA_H
#define FK_CATALOG_BETZA_H

#include "kernel/rules.h"

/* Replaces all of `gaits`. An empty text is a piece that never moves. */
bool fk_read_betza(struct gait gaits[MOST_GAITS], struct fk_text betza, struct fk_error *error);

#endif
