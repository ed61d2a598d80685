/* A game's turns, comments and variations in HTML, with what assets/page.js needs to replay them.
 */
#ifndef RENDER_SCORE_H
#define RENDER_SCORE_H

#include "render/drawing.h"

/* Each turn is a button. Its data-draw is that of draw_changes, its data-steps has the parts that
 * each step leaves and reaches, as in 16-32, and its data-fen is the position after it. */
void write_score(struct buffer *out, const struct drawing *drawing, const struct fk_game *game);

#endif
