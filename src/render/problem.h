/* What problemists print with a diagram. The words are plain text, not markup. */
#ifndef RENDER_PROBLEM_H
#define RENDER_PROBLEM_H

#include "buffer.h"

/* From the Stipulation tag or an EPD operation; empty for a record that is no problem. */
struct fk_text stipulation_of(const struct fk_game *game);

/* "(5+3)", and with neutral men "(5+3+1)". */
void write_count_of_men(struct buffer *out, const struct fk_position *position);

/* The game's name less what the men show, as in "circe, madrasi"; empty for chess. */
struct fk_text conditions_of(const struct fk_variant *variant, struct buffer *room);

#endif
