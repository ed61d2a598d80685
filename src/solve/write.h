/* The forms of an answer. */
#ifndef SOLVE_WRITE_H
#define SOLVE_WRITE_H

#include "solve/answer.h"

/* Each of these adds one whole answer to the work's results. */
void write_answer_as_text(struct work *work, const struct answer *answer);
void write_answer_as_pgn(struct work *work, const struct answer *answer);
void write_answer_as_json(struct work *work, const struct answer *answer);

/* These two write as they solve, and so have no limit on an answer's length. */
const struct fk_answer *solve_as_keys(struct work *work, const struct fk_problem *problem,
                                      struct fk_request *request);
const struct fk_answer *solve_as_popeye(struct work *work, const struct problem *problem,
                                        const struct fk_request *request);

/* The object for a record that is no problem. */
void write_error_as_json(struct buffer *out, const struct problem *problem);

/* Popeye's first line, the heading of a record's part, and the line that follows its last. */
void write_popeye_opening(struct buffer *out, const struct solve_settings *settings);
void write_popeye_heading(struct buffer *out, const struct problem *problem,
                          const struct solve_settings *settings);
void write_popeye_closing(struct buffer *out, enum fk_language language,
                          enum completeness completeness, double seconds);

#endif
