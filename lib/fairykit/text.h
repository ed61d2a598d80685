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

/* What went wrong, as a clause, and how many bytes into the text that was given. */
struct fk_error {
    size_t offset;
    char message[FK_MESSAGE_SIZE];
};

/* Fills in an error, and returns false. A message that is too long is cut short. */
__attribute__((cold, format(printf, 3, 4))) bool fk_fail(struct fk_error *error, size_t offset,
                                                         const char *format, ...);

#endif
