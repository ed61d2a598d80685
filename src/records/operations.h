/* EPD operations as tags, so that they survive a trip through PGN: `id` is the tag Id, `stip` is
 * Stipulation, and all the others, as they came, are Operations. */
#ifndef RECORDS_OPERATIONS_H
#define RECORDS_OPERATIONS_H

#include "buffer.h"

/* Adds the text that a string operand stands for. */
void add_unescaped(struct buffer *out, struct fk_text operand);

/* Adds " name \"text\";", with the escapes that it needs. */
void add_string_operation(struct buffer *out, const char *name, struct fk_text text);

/* Adds tags for all the operations that are not part of the position. */
void tags_from_operations(struct fk_game *game, struct fk_text operations, struct buffer *scratch);

/* Adds " name operand;" for each. Only `id` holds for a position other than the game's start. */
void operations_from_tags(const struct fk_game *game, bool is_start, struct buffer *out);

#endif
