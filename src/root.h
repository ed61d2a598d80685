/* The position that counting or play starts from. */
#ifndef ROOT_H
#define ROOT_H

#include "input.h"

/* Reads an EPD record. A right that the board rules out is an error. */
bool read_position(const struct common_options *common, const struct record *record,
                   struct fk_epd *epd, struct fk_position *position, struct report *report);

/* Warns, only once, where a position is of another game than -v named. One thread at a time. */
void warn_of_override(const struct common_options *common, const struct fk_position *position,
                      struct place place, struct report *report);

/* Where -f and -m lead, either of which may be NULL. False after printing an error. */
bool find_root(const struct common_options *common, const char *fen, const char *turns,
               struct fk_position *root);

/* The members "variant" and "fen". */
void json_position(struct buffer *json, const struct fk_position *position);

#endif
