/*
 * Threads first take a task each. When none is left they join those still open, and keep out of
 * one another's way by putting off the steps that are marked busy (Weill's ABDADA).
 */
#include "search/solve_crew.h"

#include <pthread.h>
#include <stdlib.h>

#include "kernel/variant.h"

struct hand {
    struct prover *prover;
    const struct crew_job *job;
    _Atomic size_t *untaken;
    size_t task, taken;
    bool is_joining;
    pthread_t thread;
};

enum fk_proof fk_run_prover(struct prover *prover, const struct fk_position *position,
                            struct fk_claim claim)
{
    prover->genre = claim.stipulation.genre;
    prover->aim = claim.stipulation.goal;
    spend(prover, 1);
    bool holds = position->variant->solver->holds(prover, position, claim.plies);
    return prover->halt != RUNNING ? FK_CUT_SHORT : holds ? FK_PROVED : FK_REFUTED;
}

static bool try_task(void *context, const struct fk_turn *turn, const struct fk_position *position)
{
    (void)turn;
    struct hand *hand = context;
    const struct crew_job *job = hand->job;
    size_t task = hand->task++;
    if (task < job->first ||
        (hand->is_joining ? job->verdicts[task] != FK_CUT_SHORT : task != hand->taken))
        return true;
    enum fk_proof verdict = fk_run_prover(hand->prover, position, job->claim);
    if (verdict == FK_CUT_SHORT)
        return false;
    job->verdicts[task] = (uint8_t)verdict;
    hand->taken = atomic_fetch_add(hand->untaken, 1);
    return true;
}

static bool try_tasks(struct hand *hand, bool is_joining)
{
    hand->task = 0;
    hand->is_joining = is_joining;
    return hand->job->is_each_turn ? fk_each_turn(hand->job->position, try_task, hand)
                                   : try_task(hand, NULL, hand->job->position);
}

static void *work(void *context)
{
    struct hand *hand = context;
    hand->taken = atomic_fetch_add(hand->untaken, 1);
    if (try_tasks(hand, false))
        try_tasks(hand, true);
    hand->prover->shop->is_over = true;
    fk_check_in(hand->prover);
    return NULL;
}

static bool start_helper(struct hand *helper, const struct hand *leader)
{
    *helper = *leader;
    helper->prover = malloc(sizeof *helper->prover);
    if (!helper->prover)
        return false;
    *helper->prover = *leader->prover;
    helper->prover->stack = (struct step_stack){0};
    helper->prover->added = 0;
    if (pthread_create(&helper->thread, NULL, work, helper) == 0)
        return true;
    free(helper->prover);
    return false;
}

static void dismiss_helper(struct hand *helper)
{
    pthread_join(helper->thread, NULL);
    free(helper->prover->stack.choices);
    free(helper->prover);
}

void fk_work_together(struct prover *leader, const struct crew_job *job)
{
    struct workshop *shop = leader->shop;
    _Atomic uint64_t busy[BUSY_SLOTS] = {0};
    _Atomic size_t untaken = job->first;
    struct hand own = {.prover = leader, .job = job, .untaken = &untaken};
    for (size_t task = job->first; task < job->count; task++)
        job->verdicts[task] = FK_CUT_SHORT;
    leader->halt = RUNNING;
    leader->patience = 0;
    shop->busy = busy;

    size_t wanted = (size_t)shop->options.threads - 1;
    struct hand *helpers = calloc(wanted, sizeof *helpers);
    size_t started = 0;
    while (helpers && started < wanted && start_helper(&helpers[started], &own))
        started++;
    work(&own);
    while (started)
        dismiss_helper(&helpers[--started]);
    free(helpers);

    shop->busy = NULL;
    shop->is_over = false;
}
