#include "output.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "text.h"

static pthread_mutex_t terminal_lock = PTHREAD_MUTEX_INITIALIZER;
static bool shows_status_line;

bool is_terminal(enum stream stream)
{
    enum { UNKNOWN, YES, NO };
    static atomic_int answers[DIAGNOSTICS + 1];
    if (answers[stream] == UNKNOWN)
        answers[stream] = isatty((int)stream) ? YES : NO;
    return answers[stream] == YES;
}

bool diagnostics_obey_escapes(void)
{
    if (!is_terminal(DIAGNOSTICS))
        return false;
    const char *terminal = getenv("TERM");
    return !terminal || strcmp(terminal, "dumb") != 0;
}

bool diagnostics_have_colour(void)
{
    if (!diagnostics_obey_escapes())
        return false;
    const char *refusal = getenv("NO_COLOR");
    return !refusal || !*refusal;
}

/* Returns 0, or the cause of the failure. */
static int write_all(int descriptor, struct fk_text text)
{
    while (text.length > 0) {
        ssize_t written = write(descriptor, text.start, text.length);
        if (written >= 0)
            text = text_after(text, (size_t)written);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

/* A closed pipe ends the command in the usual way even where the parent ignores SIGPIPE. */
static _Noreturn void fail_to_write(const char *name, int cause)
{
    if (cause != EPIPE)
        fail(STATUS_TROUBLE, "cannot write %s: %s", name, strerror(cause));
    (void)signal(SIGPIPE, SIG_DFL);
    (void)raise(SIGPIPE);
    _exit(STATUS_TROUBLE);
}

void write_file(int descriptor, const char *name, struct fk_text text)
{
    int cause = write_all(descriptor, text);
    if (cause != 0)
        fail_to_write(name, cause);
}

static int replace_status_line(enum stream stream, struct fk_text text, bool is_status_line)
{
    pthread_mutex_lock(&terminal_lock);
    if (shows_status_line)
        write_all(DIAGNOSTICS, fk_text_of("\r\033[K"));
    shows_status_line = is_status_line;
    int cause = write_all((int)stream, text);
    pthread_mutex_unlock(&terminal_lock);
    return cause;
}

/* Diagnostics that cannot be written must not cost the results. */
void write_diagnostics(struct fk_text text)
{
    if (text.length > 0)
        replace_status_line(DIAGNOSTICS, text, false);
}

void write_results(struct fk_text text)
{
    if (text.length == 0)
        return;
    struct buffer printable = {0};
    if (is_terminal(RESULTS)) {
        buffer_add_printable_lines(&printable, text);
        text = buffer_text(&printable);
    }
    int cause = replace_status_line(RESULTS, text, false);
    if (cause != 0)
        fail_to_write("standard output", cause);
    buffer_free(&printable);
}

void write_status_line(struct fk_text line)
{
    replace_status_line(DIAGNOSTICS, line, line.length > 0);
}
