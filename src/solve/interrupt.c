#include "solve/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_int caught, answers_owed;

static void give_way(void)
{
    (void)signal(caught, SIG_DFL);
    (void)raise(caught);
}

static void note_signal(int number)
{
    caught = number;
    if (answers_owed == 0)
        give_way();
}

/* No SA_RESTART: ThreadSanitizer runs a handler only once the read that it cut into returns. */
void catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool was_interrupted(void)
{
    return caught != 0;
}

void owe_answer(void)
{
    answers_owed++;
}

void settle_answer(void)
{
    if (--answers_owed == 0 && was_interrupted())
        give_way();
}
