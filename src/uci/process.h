/* Another program, spoken to a line at a time. Nothing here waits past its deadline, which is a
 * time of seconds_now, and nothing that the program does can end this one. */
#ifndef UCI_PROCESS_H
#define UCI_PROCESS_H

#include <sys/types.h>

#include "buffer.h"

/* A longer line is passed over. */
enum { LONGEST_LINE = 1 << 16 };

struct process {
    pid_t id; /* 0 where none runs */
    int input, output;
    size_t start, end; /* of what has been read and not yet taken */
    bool is_skipping;
    char bytes[LONGEST_LINE];
};

enum exchange { EXCHANGED, TOO_LATE, HUNG_UP, INTERRUPTED };

/* The command is a program's path, or words that quotes may group; no shell sees it. What the
 * program writes to standard error is dropped. False, with errno set, where it cannot be run. */
bool process_start(struct process *process, const char *command);

enum exchange process_write(struct process *process, struct fk_text text, double deadline);

/* The line has no end, and is good until the next call. */
enum exchange process_read(struct process *process, struct fk_text *line, double deadline);

/* Closes its input, and kills it and its children unless it ends by the deadline. Returns what
 * waitpid tells of it. */
int process_end(struct process *process, double deadline);

#endif
