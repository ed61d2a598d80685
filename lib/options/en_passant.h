/* The double step and en passant, for pawns that are not orthodox. */
#ifndef FK_OPTIONS_EN_PASSANT_H
#define FK_OPTIONS_EN_PASSANT_H

#include "options/support.h"

/* The members of a gait. */
#define QUIET_STEP(ways) STEPS(ways), .use = MOVES_ONLY
#define DOUBLE_STEP(ways) \
    .ahead = 2, .directions = (ways), .is_lame = true, .use = MOVES_ONLY, .need = A_START_SQUARE

/* The pawns of `side` that can just have crossed the en-passant square. */
squares fk_passers(const struct board *board, enum side side);

/* Emits the capture en passant, if the pawn on `from` has the crossed square among `captures`. */
bool fk_offer_en_passant(struct generator *gen, int kind, int from, squares captures);

/* An `after_step`. Sets the en-passant square after a double step, whether or not it is attacked.
 */
void fk_note_double_step(struct board *board, const struct event *event);

/* An option's `amend`. It opens double steps to capture. */
void fk_allow_en_passant(struct rules *rules);

#endif
