/* Popeye's words, in which case does not matter and a keyword may be cut short. */
#ifndef POPEYE_WORDS_H
#define POPEYE_WORDS_H

#include "buffer.h"

struct scanner {
    struct fk_text text;
    struct fk_text word; /* the current one; empty at the end of the text */
    struct fk_error *error;
};

enum command {
    /* These take the rest of their line. */
    COMMAND_AUTHOR,
    COMMAND_ORIGIN,
    COMMAND_TITLE,
    COMMAND_AWARD,
    COMMAND_REMARK,
    COMMAND_PROTOCOL,
    COMMAND_LATEX,

    COMMAND_PIECES,
    COMMAND_FORSYTH,
    COMMAND_STIPULATION,
    COMMAND_CONDITION,
    COMMAND_OPTION,
    COMMAND_TWIN,
    COMMAND_ZERO_POSITION,
    COMMAND_BEGIN,
    COMMAND_NEXT,
    COMMAND_END,
    NO_COMMAND,
};

struct scanner scanner_of(struct fk_text text, struct fk_error *error);
void next_word(struct scanner *scanner);

/* What follows the current word on its line, trimmed. The scanner goes on to the next line. */
struct fk_text take_line(struct scanner *scanner);

/* The one keyword that `word` spells or starts. The list ends in NULL, whose index stands for none.
 */
int keyword_index(struct fk_text word, const char *const keywords[]);

enum command command_of(struct fk_text word);

/* Goes past the current word, and the line that it takes. In a twin, "rem" removes a man. */
void pass_word(struct scanner *scanner, bool is_in_twin);

/* Fails with "WORD: reason" at the current word. */
bool refuse_word(const struct scanner *scanner, const char *reason);

#endif
