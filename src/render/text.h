/* Diagrams in plain text. */
#ifndef RENDER_TEXT_H
#define RENDER_TEXT_H

#include "fairykit.h"

struct buffer;

/* The board in its true shape, then a line that names the unorthodox men on it, if there are any.
 * Every line ends in a newline. */
void write_text_board(struct buffer *out, const struct fk_position *position);

/* The board, then the rest of the position: who is to move, rights, pockets and counters. */
void write_text_diagram(struct buffer *out, const struct fk_position *position);

#endif
