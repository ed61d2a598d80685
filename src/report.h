/* What a piece of work has to say, kept until its turn comes: results, and diagnostics. */
#ifndef REPORT_H
#define REPORT_H

#include "buffer.h"

/* Lines and columns count from 1; a 0 is left out. With no file, the command's name stands in. */
struct place {
    const char *file;
    uint64_t line, column;
};

#define NO_PLACE ((struct place){0})

enum severity {
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR,   /* leads to STATUS_FINDING */
    SEVERITY_TROUBLE, /* is printed as an error, and leads to STATUS_TROUBLE */
};

/* A zeroed report is empty. */
struct report {
    struct buffer results, diagnostics;
    enum status status;
};

/* Adds the line "FILE:LINE:COLUMN: error: MESSAGE". All of it is made printable. */
void diagnose(struct report *report, struct place place, enum severity severity, const char *format,
              ...) PRINTF_LIKE(4, 5);
void vdiagnose(struct report *report, struct place place, enum severity severity,
               const char *format, va_list arguments) PRINTF_LIKE(4, 0);

/* Prints such a line at once. */
void diagnose_now(struct place place, enum severity severity, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Prints the report, and empties it for further use. */
void report_print(struct report *report);
void report_free(struct report *report);

/* The worst status of all that has been printed, for main to return. */
enum status exit_status(void);

#endif
