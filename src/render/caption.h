/* What to call a game or a position, from its tags. The words are plain text, not markup. */
#ifndef RENDER_CAPTION_H
#define RENDER_CAPTION_H

#include "buffer.h"

/* The value of a tag; empty where there is none, or it only says that nothing is known. A date
 * loses its unknown month and day. */
struct fk_text known_tag(const struct fk_game *game, const char *name);

/* Adds a phrase to the list that began at `start`, after a comma unless it is the first. */
void add_phrase(struct buffer *out, size_t start, struct fk_text phrase);

/* The players, or else the record's id or event. It may be nothing. */
void write_title(struct buffer *out, const struct fk_game *game);

/* The title, then the turn that led to a position or, at the start, the stipulation. */
void write_caption(struct buffer *out, const struct fk_game *game, const struct fk_visit *visit);

#endif
