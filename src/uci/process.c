#include "uci/process.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "interrupt.h"
#include "text.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only GNU declares it */

/* Cuts the text into words where it lies, and ends their list with NULL. */
static void split_words(char *text, char **words)
{
    char quote = 0, *out = text;
    for (bool is_in_word = false; *text; text++) {
        bool is_gap = !quote && isspace((unsigned char)*text);
        if (!is_gap && !is_in_word)
            *words++ = out;
        if (quote ? *text == quote : *text == '"' || *text == '\'')
            quote = (char)(quote ? 0 : *text);
        else if (!is_gap || is_in_word)
            *out++ = (char)(is_gap ? '\0' : *text);
        is_in_word = !is_gap;
    }
    *out = '\0';
    *words = NULL;
}

/* In a process group of its own, so that Ctrl-C is ours alone and its children can be found. */
static int spawn(pid_t *id, char **words, int input, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t usual;
    sigemptyset(&usual);
    sigaddset(&usual, SIGPIPE);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &usual);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    int cause =
        words[0] ? posix_spawnp(id, words[0], &actions, &attributes, words, environ) : ENOENT;
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return cause;
}

static void open_pipe(int ends[2], int ours)
{
    if (pipe(ends) != 0)
        fail(STATUS_TROUBLE, "cannot make a pipe: %s", strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[ours], F_SETFL, O_NONBLOCK);
}

bool process_start(struct process *process, const char *command)
{
    char *text = allocated(strdup(command));
    char **words = (char **)allocated(calloc(strlen(command) + 2, sizeof *words));
    if (strchr(command, '/') && access(command, X_OK) == 0)
        words[0] = text;
    else
        split_words(text, words);
    int input[2], output[2];
    open_pipe(input, 1);
    open_pipe(output, 0);
    (void)signal(SIGPIPE, SIG_IGN);
    int cause = spawn(&process->id, words, input[0], output[1]);
    close(input[0]);
    close(output[1]);
    free((void *)words);
    free(text);
    process->input = input[1];
    process->output = output[0];
    process->start = process->end = 0;
    process->is_skipping = false;
    if (cause != 0) {
        close(process->input);
        close(process->output);
        process->id = 0;
    }
    errno = cause;
    return cause == 0;
}

static enum exchange await(int descriptor, short event, double deadline)
{
    for (;;) {
        double left = deadline - seconds_now();
        if (was_interrupted() || left <= 0)
            return left <= 0 ? TOO_LATE : INTERRUPTED;
        if (poll(&(struct pollfd){descriptor, event, 0}, 1,
                 left < 0.1 ? (int)(1000 * left) + 1 : 100) > 0)
            return EXCHANGED;
    }
}

enum exchange process_write(struct process *process, struct fk_text text, double deadline)
{
    enum exchange exchange = EXCHANGED;
    while (text.length > 0 && exchange == EXCHANGED) {
        ssize_t written = write(process->input, text.start, text.length);
        if (written >= 0)
            text = text_after(text, (size_t)written);
        else
            exchange = errno == EAGAIN || errno == EINTR ? await(process->input, POLLOUT, deadline)
                                                         : HUNG_UP;
    }
    return exchange;
}

static enum exchange read_more(struct process *process, double deadline)
{
    process->end -= process->start;
    memmove(process->bytes, process->bytes + process->start, process->end);
    process->start = 0;
    if (process->end == LONGEST_LINE) {
        process->end = 0;
        process->is_skipping = true;
    }
    enum exchange exchange = await(process->output, POLLIN, deadline);
    if (exchange != EXCHANGED)
        return exchange;
    ssize_t count =
        read(process->output, process->bytes + process->end, LONGEST_LINE - process->end);
    if (count > 0)
        process->end += (size_t)count;
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR)) ? EXCHANGED : HUNG_UP;
}

enum exchange process_read(struct process *process, struct fk_text *line, double deadline)
{
    enum exchange exchange = EXCHANGED;
    while (exchange == EXCHANGED) {
        const char *start = process->bytes + process->start;
        const char *end = memchr(start, '\n', process->end - process->start);
        if (!end) {
            exchange = read_more(process, deadline);
            continue;
        }
        *line = (struct fk_text){start, (size_t)(end - start)};
        process->start += line->length + 1;
        if (!process->is_skipping)
            break;
        process->is_skipping = false;
    }
    return exchange;
}

/* It is left unreaped, so that its group's number cannot pass to another. */
static bool has_ended(pid_t id)
{
    siginfo_t news = {.si_signo = 0};
    return waitid(P_PID, (id_t)id, &news, WEXITED | WNOHANG | WNOWAIT) != 0 || news.si_pid == id;
}

int process_end(struct process *process, double deadline)
{
    int status = 0;
    if (process->id == 0)
        return status;
    close(process->input);
    while (!has_ended(process->id) && seconds_now() < deadline)
        poll(NULL, 0, 1);
    kill(-process->id, SIGKILL);
    kill(process->id, SIGKILL);
    close(process->output);
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR)
        continue;
    process->id = 0;
    return status;
}
