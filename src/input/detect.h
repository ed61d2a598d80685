/* Telling a file's format, and where its first game begins, from the look of its lines. */
#ifndef INPUT_DETECT_H
#define INPUT_DETECT_H

#include "input.h"

/* Without its line end. */
struct fk_text first_line(struct fk_text text);

/* `head` is whole lines, from the first word on. INPUT_UNKNOWN where it takes more to tell. */
enum input_format detect_format(struct fk_text head, bool is_whole);

/* How much of a line, from its first word on, is prose that stands before any game. */
size_t prose_length(struct fk_text line);

/* Whether its first line has prose that is no comment, and no word that might be a turn. */
bool begins_with_prose(struct fk_text text);

#endif
