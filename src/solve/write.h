/* Each of these adds one whole answer to the work's results. */
#ifndef SOLVE_WRITE_H
#define SOLVE_WRITE_H

#include "solve/answer.h"

void write_answer_as_text(struct work *work, const struct answer *answer);
void write_answer_as_pgn(struct work *work, const struct answer *answer);
void write_answer_as_json(struct work *work, const struct answer *answer);

/* In help play this only ends the line that write_help_keys began. */
void write_answer_as_keys(struct work *work, const struct answer *answer);

/* The object for a record that is no problem. */
void write_error_as_json(struct buffer *out, const struct problem *problem);

/* Adds the node's first line of play, as "2. Qh7+ Kf8 3. Qf7#". `ply` is 0 for move 1.
 * Returns whether any of it is abridged. */
bool write_main_line(struct buffer *out, const struct node *node, int64_t ply);

#endif
