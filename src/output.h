/* The only writers of standard output and error. Nothing is held back, so nothing needs flushing.
 * A failed write ends the command: quietly for a closed pipe, otherwise with STATUS_TROUBLE. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "fairykit.h"

enum stream { RESULTS = 1, DIAGNOSTICS = 2 };

bool is_terminal(enum stream stream);

/* They go to a terminal, and not a dumb one. */
bool diagnostics_obey_escapes(void);

/* The same, unless NO_COLOR is set. */
bool diagnostics_have_colour(void);

/* Bytes pass as they are, except that a terminal gets control characters spelt out. */
void write_results(struct fk_text text);

/* Bytes pass as they are, so users' text must have been made printable. A failure is ignored. */
void write_diagnostics(struct fk_text text);

/* Writes all of `text` to an open file that messages call `name`. */
void write_file(int descriptor, const char *name, struct fk_text text);

/* Replaces the line at the foot of the terminal. Any other write takes it away first. */
void write_status_line(struct fk_text line);

#endif
