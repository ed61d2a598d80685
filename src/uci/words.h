/* UCI's lines, which are words with any white space between them. */
#ifndef UCI_WORDS_H
#define UCI_WORDS_H

#include "text.h"

/* Takes the first word off the text. It is empty after the last. */
struct fk_text take_next_word(struct fk_text *text);

/* Takes off all up to the word `stop` or the end, and `stop` too. Returns what came before. */
struct fk_text take_words_to(struct fk_text *text, const char *stop);

/* Whether the text is these words, in any case. */
bool is_named(struct fk_text text, const char *name);

#endif
