/* usage: stopwatch SECONDS INPUT OUTPUT COMMAND ...
 * Runs a command again and again for about so long, and at least once. Prints the median seconds,
 * the peak memory in MB and the last exit status. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "options.h"
#include "program.h"

enum { MOST_RUNS = 1000, KILLED = 128 };

static int run(const char *input, const char *output, char **command)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC,
                                     S_IRUSR | S_IWUSR);
    pid_t child;
    int cause = posix_spawnp(&child, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (cause != 0)
        fail(STATUS_TROUBLE, "cannot run %s: %s", command[0], strerror(cause));
    int status;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : KILLED;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv)
{
    set_program_name(argv[0]);
    if (argc < 5)
        fail(STATUS_TROUBLE, "usage: stopwatch SECONDS INPUT OUTPUT COMMAND ...");
    double deadline = seconds_now() + seconds_argument("SECONDS", argv[1]);
    double times[MOST_RUNS];
    size_t runs = 0;
    int status;
    do {
        double began = seconds_now();
        status = run(argv[2], argv[3], argv + 4);
        times[runs++] = seconds_now() - began;
    } while (runs < MOST_RUNS && seconds_now() + times[0] < deadline);
    qsort(times, runs, sizeof *times, compare_times);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%.6f %.1f %d\n", times[runs / 2], (double)usage.ru_maxrss / 1024, status);
    return 0;
}
