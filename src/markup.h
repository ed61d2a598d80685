/* Users' text in HTML and SVG. */
#ifndef MARKUP_H
#define MARKUP_H

#include "buffer.h"

/* Adds text so that it stays text, in an element or a quoted attribute. A line break or a tab
 * becomes a space, and whatever else XML forbids is spelt out or replaced. */
void buffer_add_escaped(struct buffer *buffer, struct fk_text text);

#endif
