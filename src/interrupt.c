#include "interrupt.h"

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
static void catch_unless_ignored(int number)
{
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = note_signal}, NULL);
}

void catch_interrupts(void)
{
    catch_unless_ignored(SIGINT);
    catch_unless_ignored(SIGTERM);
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
