/* Slices of text, and errors with their place. */
#ifndef FAIRYKIT_TEXT_H
#define FAIRYKIT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Bytes that belong to someone else. They need not end in a NUL. */
struct fk_text {
    const char *start;
    size_t length;
};

struct fk_text fk_text_of(const char *string);
bool fk_text_is(struct fk_text text, const char *string);

enum { FK_MESSAGE_SIZE = 320 };

/* The sorts of failure that a program may want to tell apart. New ones are added at the end. */
enum fk_error_code {
    FK_ERROR_INVALID, /* any that has no code of its own */
    FK_ERROR_NO_MEMORY,
    FK_ERROR_LIMIT,           /* something is larger than a stated limit */
    FK_ERROR_SYNTAX,          /* a text cannot be read as a FEN, EPD, turn or PGN of this game */
    FK_ERROR_UNKNOWN_VARIANT, /* or an unknown option */
    FK_ERROR_BAD_POSITION,    /* one that the rules cannot work with */
    FK_ERROR_BAD_RIGHT,       /* a castling or en-passant right that the board rules out */
    FK_ERROR_ILLEGAL_TURN,
    FK_ERROR_AMBIGUOUS_TURN,
    FK_ERROR_GAME_OVER, /* a turn comes after the end */
};

/* What went wrong, as a code and a clause, and how many bytes into the text that was given. */
struct fk_error {
    enum fk_error_code code;
    size_t offset;
    char message[FK_MESSAGE_SIZE];
};

/* Each fills in an error, and returns false. A message that is too long is cut short. fk_fail
 * gives the code FK_ERROR_INVALID. */
__attribute__((cold, format(printf, 3, 4))) bool fk_fail(struct fk_error *error, size_t offset,
                                                         const char *format, ...);
__attribute__((cold, format(printf, 4, 5))) bool
fk_fail_as(struct fk_error *error, enum fk_error_code code, size_t offset, const char *format, ...);

#endif
