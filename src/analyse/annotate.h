/* A game with the computer's judgement of each turn. */
#ifndef ANALYSE_ANNOTATE_H
#define ANALYSE_ANNOTATE_H

#include "buffer.h"

/* The game must have played without error, in SAN. It is written as PGN, or as a JSON object for
 * each position of its main line. */
void annotate_game(struct buffer *out, const struct fk_game *game, struct fk_analyser *analyser,
                   const struct fk_analysis_request *request, bool as_json);

#endif
