/* Popeye's English input language, as far as our games go. */
#ifndef POPEYE_POPEYE_H
#define POPEYE_POPEYE_H

#include "records/formats.h"

extern const struct format popeye_format;

/* Whether text that starts a line is BeginProblem or, as a file of rejects may lack that, a
 * Stipulation with more of a problem after it. */
bool popeye_detect(struct fk_text head);

/* The length of the first record, to its NextProblem or EndProblem; 0 where more text is needed. */
size_t popeye_extent(struct fk_text text, bool is_whole);

/* Whether the first record is only text that stands before BeginProblem. */
bool popeye_is_title(struct fk_text text, size_t extent);

/* How many problems a record poses: one for each twin, doubled by Duplex. A record with a fault
 * outside its twins counts as one, and a lone EndProblem as none. */
size_t popeye_count(struct fk_text record);

/* Adds problem number `part` as an EPD line with no newline. Its game is `usual` if that has its
 * pieces, and otherwise the first compiled game that does. `warning` gets a message where Popeye
 * might solve it differently, and is otherwise left alone. */
bool popeye_to_epd(struct fk_text record, size_t part, const struct fk_variant *usual,
                   struct buffer *epd, struct fk_error *error, struct fk_error *warning);

#endif
