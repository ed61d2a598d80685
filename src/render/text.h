/* Diagrams in plain text. */
#ifndef RENDER_TEXT_H
#define RENDER_TEXT_H

#include "fairykit.h"

struct buffer;

/* The board in its true shape, then a line that names the unorthodox men on it, if there are any.
 * Every line ends in a newline. */
void write_text_board(struct buffer *out, const struct fk_position *position);

struct board_style {
    bool is_flipped; /* Black is at the bottom */

    /* Unless NULL, the board is in a terminal's colours, and what differs from this stands out. */
    const struct fk_setup *before;
};

void write_styled_board(struct buffer *out, const struct fk_position *position,
                        struct board_style style);

/* Who is to move, or how the game has ended; with no newline. */
void write_state_of_play(struct buffer *out, const struct fk_position *position);

/* A line each for the pockets and the game's own fields, where it has any. */
void write_text_holdings(struct buffer *out, const struct fk_position *position);

/* The board, the holdings, and a line for the state of play. */
void write_text_diagram(struct buffer *out, const struct fk_position *position, bool is_flipped);

#endif
