/* What the libFuzzer targets share. Each defines fuzz(), which gets one input. */
#ifndef FUZZ_H
#define FUZZ_H

#include "input.h"

/* The catalog is new for each input. The text has no NUL after it. */
void fuzz(struct fk_catalog *catalog, struct fk_text text);

/* Aborts with the message unless the condition holds. */
void require(bool holds, const char *format, ...) PRINTF_LIKE(2, 3);

/* An error must have words, and a place in the text. */
void require_sound_error(const struct fk_error *error, struct fk_text text);

/* Takes the first line off the text. */
struct fk_text cut_line(struct fk_text *text);

/* Takes the first line off the text, and returns the game that it names, or else chess. */
const struct fk_variant *take_variant(struct fk_catalog *catalog, struct fk_text *text);

/* Plays a few turns that `seed` picks. Each must come back from its SAN and its coordinates, and
 * each position from its FEN. */
void exercise_position(const struct fk_position *position, struct fk_text seed);
void exercise_setup(const struct fk_setup *setup, struct fk_text seed);
void exercise_variant(const struct fk_variant *variant, struct fk_text seed);

/* Loads a variant file, and exercises each game that it adds. */
void exercise_variant_file(struct fk_catalog *catalog, struct fk_text file);

/* Loads a record. One that is accepted is written in every format, and its PGN must come back. */
void exercise_record(struct fk_catalog *catalog, const struct fk_variant *usual,
                     const struct record *record);

#endif
