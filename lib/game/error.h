/* Filling in errors, and the words that messages are made of. */
#ifndef FK_GAME_ERROR_H
#define FK_GAME_ERROR_H

#include "kernel/rules.h"

/* As fk_fail, but returns true: for a referee that has found the rule that was broken. */
__attribute__((cold, format(printf, 2, 3))) bool fk_object(struct fk_error *error,
                                                           const char *format, ...);

/* Gives a code to an error that has none of its own yet. Returns false. */
static inline bool classify(struct fk_error *error, enum fk_error_code code)
{
    if (error->code == FK_ERROR_INVALID)
        error->code = code;
    return false;
}

static inline bool fail_without_memory(struct fk_error *error)
{
    return fk_fail_as(error, FK_ERROR_NO_MEMORY, 0, "out of memory");
}

/* Adds to the message. */
__attribute__((format(printf, 2, 3))) void fk_append(struct fk_error *error, const char *format,
                                                     ...);

/* What goes before item `index` of `count`: nothing, a comma, or `last`, such as " or ". */
const char *fk_separator(int index, int count, const char *last);

/* Returned by value, so that `fk_quote(text).text` may stand among a message's arguments. */
struct phrase {
    char text[96];
};

/* A user's text in quotes, cut short where it is long. */
struct phrase fk_quote(struct fk_text text);

/* "a rook", "an Eaglet". */
struct phrase fk_a_piece(const struct fk_facts *game, int kind);

/* "the rook on a1", "the duck on e4". */
struct phrase fk_occupant_on(const struct fk_setup *setup, fk_square square);

/* "the rook on a1 and the knight on f6". */
struct phrase fk_occupants_of(const struct fk_setup *setup, region squares);

/* "a queen, rook, bishop or knight", from a bit for each kind. */
struct phrase fk_any_of_kinds(const struct fk_facts *game, unsigned kinds);

#endif
