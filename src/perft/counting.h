/* What perft's jobs share: positions, counters, and turns as perft counts them. */
#ifndef PERFT_COUNTING_H
#define PERFT_COUNTING_H

#include "input.h"
#include "perft/perft.h"

/* Reads an EPD record. A right that the board rules out is an error: it would change the count. */
bool read_position(const struct common_options *common, const struct record *record,
                   struct fk_epd *epd, struct fk_position *position, struct report *report);

/* Warns, only once, where a position is of another game than -v named. One thread at a time. */
void warn_of_override(const struct common_options *common, const struct fk_position *position,
                      struct place place, struct report *report);

/* Where -f and -m lead. False after printing an error. */
bool find_root(const struct perft_settings *settings, struct fk_position *root);

struct fk_counter *new_counter(const struct perft_settings *settings, bool shows_progress);

/* These end the command where they cannot give the exact number. */
fk_count count_lines(struct fk_counter *counter, const struct fk_position *position, int depth);
fk_count sum_of(fk_count a, fk_count b);
fk_count product_of(fk_count a, fk_count b);

/* As fk_each_turn, but a king's capture comes once for each square that the bird could go to. */
void each_counted_turn(const struct fk_position *position, fk_turn_visitor *visit, void *context);

/* The members "variant" and "fen". */
void json_position(struct buffer *json, const struct fk_position *position);

#endif
