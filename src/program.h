/* How a command ends: its exit statuses, and the failures that nothing can follow. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include <stddef.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

enum status {
    STATUS_OK,
    STATUS_FINDING, /* a bad record, a wrong count, no solution, a limit reached */
    STATUS_TROUBLE, /* wrong usage, no memory, or a file that cannot be read or written */
};

/* The name that the command was run by, without its directory. */
void set_program_name(const char *path);
const char *program_name(void);

/* Prints "NAME: error: ..." and exits with `status`. Any thread may call these. */
_Noreturn void fail(enum status status, const char *format, ...) PRINTF_LIKE(2, 3);

/* Fails with STATUS_TROUBLE, and points to --help. */
_Noreturn void fail_usage(const char *format, ...) PRINTF_LIKE(1, 2);

_Noreturn void fail_for_memory(void);

/* Passes on what an allocator returned, and fails for memory where that is NULL. */
__attribute__((returns_nonnull)) void *allocated(void *memory);

/* From an arbitrary start; never runs backwards. */
double seconds_now(void);

#endif
