/*
 * Threads first take a task each. When none is left they join those still open, and keep out of
 * one another's way by putting off the steps that are marked busy (Weill's ABDADA).
 */
#include "search/solve_threads.h"

#include <pthread.h>
#include <stdlib.h>

#include "search/solve_claims.h"

/* About a second, after which no further task is begun. */
enum { CHECK_INS_IN_A_ROUND = 10000 };

struct round {
    const struct job *job;
    _Atomic size_t untaken;
    atomic_bool is_closing;
};

struct worker {
    struct prover *prover;
    struct round *round;
    size_t task, taken;
    bool is_joining;
    pthread_t thread;
};

static void take_task(struct worker *worker)
{
    struct round *round = worker->round;
    if (worker->prover->check_ins > CHECK_INS_IN_A_ROUND)
        round->is_closing = true;
    worker->taken = round->is_closing ? SIZE_MAX : atomic_fetch_add(&round->untaken, 1);
}

static bool try_task(void *context, const struct fk_turn *turn, const struct fk_position *position)
{
    struct worker *worker = context;
    const struct job *job = worker->round->job;
    size_t task = worker->task++;
    if (worker->is_joining ? task >= worker->round->untaken : task != worker->taken)
        return true;
    if (job->verdicts[task] == FK_CUT_SHORT) {
        struct fk_claim claim =
            turn ? fk_claim_left(worker->prover, job->position, &job->claim, turn, position)
                 : job->claim;
        enum fk_proof verdict = fk_run_prover(worker->prover, position, &claim);
        if (verdict == FK_CUT_SHORT)
            return false;
        job->verdicts[task] = (uint8_t)verdict;
    }
    if (!worker->is_joining)
        take_task(worker);
    return true;
}

static bool try_tasks(struct worker *worker, bool is_joining)
{
    const struct job *job = worker->round->job;
    worker->task = 0;
    worker->is_joining = is_joining;
    return job->is_each_option ? fk_each_option(job->position, job->claim, try_task, worker)
                               : try_task(worker, NULL, job->position);
}

static void *work(void *context)
{
    struct worker *worker = context;
    take_task(worker);
    if (try_tasks(worker, false))
        try_tasks(worker, true);
    worker->prover->commons->is_over = true;
    fk_check_in(worker->prover);
    return NULL;
}

static bool start_thread(struct worker *worker)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool is_started = pthread_attr_setstacksize(&attributes, FK_SOLVER_STACK) == 0 &&
                      pthread_create(&worker->thread, &attributes, work, worker) == 0;
    pthread_attr_destroy(&attributes);
    return is_started;
}

static bool start_worker(struct worker *worker, const struct worker *leader)
{
    *worker = *leader;
    worker->prover = malloc(sizeof *worker->prover);
    if (!worker->prover)
        return false;
    *worker->prover = *leader->prover;
    worker->prover->stack = (struct step_stack){0};
    worker->prover->added = 0;
    worker->prover->patience = 0;
    if (start_thread(worker))
        return true;
    free(worker->prover);
    return false;
}

static void dismiss_worker(struct worker *worker)
{
    pthread_join(worker->thread, NULL);
    free(worker->prover->stack.choices);
    free(worker->prover);
}

void fk_work_together(struct prover *leader, const struct job *job)
{
    struct commons *commons = leader->commons;
    _Atomic uint64_t busy[BUSY_SLOTS] = {0};
    struct round round = {job, job->first, false};
    struct worker own = {.prover = leader, .round = &round};
    leader->halt = RUNNING;
    leader->patience = job->patience;
    leader->check_ins = 0;
    commons->busy = busy;

    size_t wanted = commons->options.threads > 1 ? (size_t)commons->options.threads - 1 : 0;
    struct worker *others = wanted ? calloc(wanted, sizeof *others) : NULL;
    size_t started = 0;
    while (others && started < wanted && start_worker(&others[started], &own))
        started++;
    work(&own);
    while (started)
        dismiss_worker(&others[--started]);
    free(others);

    commons->busy = NULL;
    commons->is_over = false;
}
