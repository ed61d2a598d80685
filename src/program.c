#include "program.h"

#include <time.h>
#include <unistd.h>

#include "output.h"
#include "report.h"

static const char *name = "fairykit";

void set_program_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    name = slash ? slash + 1 : path;
}

const char *program_name(void)
{
    return name;
}

/* No output is ever held back, and other threads may be running, so these end by _exit. */

void fail(enum status status, const char *format, ...)
{
    struct report report = {0};
    va_list arguments;
    va_start(arguments, format);
    vdiagnose(&report, NO_PLACE, SEVERITY_ERROR, format, arguments);
    va_end(arguments);
    report_print(&report);
    _exit((int)status);
}

void fail_usage(const char *format, ...)
{
    struct buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    fail(STATUS_TROUBLE, "%s (see %s --help)", buffer_string(&message), name);
}

void fail_for_memory(void)
{
    write_diagnostics(fk_text_of(name));
    write_diagnostics(fk_text_of(": error: out of memory\n"));
    _exit(STATUS_TROUBLE);
}

void *allocated(void *memory)
{
    if (!memory)
        fail_for_memory();
    return memory;
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
