/* The legal turns of a position, in brief. */
#ifndef RECORDS_MOVES_FORMAT_H
#define RECORDS_MOVES_FORMAT_H

#include "records/formats.h"

extern const struct format moves_format;

/* A line for each kind of piece that can begin a turn. `letters` may be NULL. */
void write_legal_turns(struct buffer *out, const struct fk_position *position,
                       const struct fk_letters *letters);

#endif
