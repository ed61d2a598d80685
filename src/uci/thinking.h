/* UCI's `go`: a search on a thread of its own, while commands go on being read. */
#ifndef UCI_THINKING_H
#define UCI_THINKING_H

#include <pthread.h>
#include <stdatomic.h>

#include "buffer.h"
#include "course.h"

struct thinking {
    /* The caller's, and to be changed only while no search runs. */
    struct course course;
    struct fk_analyser *analyser;
    int lines;
    int overhead; /* milliseconds that are kept back from the clock for each turn */

    struct fk_analysis_request request;
    struct buffer only; /* the turns of `searchmoves` */
    int wanted_mate;
    bool is_running, is_endless;
    atomic_bool must_stop;
    pthread_t thread;
};

/* `terms` are the words after `go`. It ends by printing `bestmove`. */
void start_thinking(struct thinking *thinking, struct fk_text terms);

/* Waits for the search, if one runs. One that has no limit is stopped in any case. */
void finish_thinking(struct thinking *thinking, bool at_once);

/* Prints one line to the GUI, made printable. */
void tell(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
