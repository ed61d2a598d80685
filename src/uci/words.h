/* UCI's lines, which are words with any white space between them. */
#ifndef UCI_WORDS_H
#define UCI_WORDS_H

#include "course.h"
#include "text.h"

/* Takes the first word off the text. It is empty after the last. */
struct fk_text take_next_word(struct fk_text *text);

/* Takes off all up to the word `stop` or the end, and `stop` too. Returns what came before. */
struct fk_text take_words_to(struct fk_text *text, const char *stop);

/* Whether the text is these words, in any case. */
bool is_named(struct fk_text text, const char *name);

/* As much of a word as a message should repeat, for "%.*s". */
static inline int quoted_length(struct fk_text word)
{
    return word.length < 40 ? (int)word.length : 40;
}

/* Reads a legal turn, which is no pass, and leaves the position as it is. */
bool read_turn(const struct fk_position *position, struct fk_text text, struct fk_turn *turn,
               struct fk_error *error);

/* Reads the words after `position`. On failure the course has what came before the fault. */
bool read_uci_position(struct course *course, const struct fk_variant *variant,
                       struct fk_text terms, struct fk_error *error);

#endif
