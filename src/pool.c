#include "pool.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

#include "program.h"

/* The searches recurse, and some C libraries give a thread very little. */
enum { STACK_BYTES = 8 << 20 };

struct slot {
    void *job;
    bool is_done;
};

struct worker {
    struct pool *pool;
    pthread_t thread;
};

struct pool {
    const struct pool_plan *plan;
    size_t backlog;
    struct slot *slots; /* a ring */

    pthread_mutex_t taking; /* held while waiting for input; guards the next four */
    size_t taken;
    bool has_ended;
    struct worker *workers; /* the first is the caller */
    int started;

    pthread_mutex_t queue; /* never held for long; guards the rest, and is_done */
    pthread_cond_t has_room;
    size_t delivered;
    bool is_delivering;
};

static void *run_worker(void *argument);

static void start_worker(struct pool *pool)
{
    struct worker *worker = &pool->workers[pool->started];
    worker->pool = pool;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&worker->thread, &attributes, run_worker, worker) == 0)
        pool->started++;
    pthread_attr_destroy(&attributes);
}

static struct slot *wait_for_slot(struct pool *pool)
{
    pthread_mutex_lock(&pool->queue);
    while (pool->taken - pool->delivered == pool->backlog)
        pthread_cond_wait(&pool->has_room, &pool->queue);
    pthread_mutex_unlock(&pool->queue);

    struct slot *slot = &pool->slots[pool->taken % pool->backlog];
    if (!slot->job)
        slot->job = allocated(calloc(1, pool->plan->job_size));
    return slot;
}

/* NULL at the end of the stream. */
static struct slot *take_job(struct pool *pool)
{
    const struct pool_plan *plan = pool->plan;
    pthread_mutex_lock(&pool->taking);
    struct slot *slot = pool->has_ended ? NULL : wait_for_slot(pool);
    enum taken taken = slot ? plan->take(plan->context, slot->job) : TOOK_NOTHING;
    if (taken == TOOK_NOTHING)
        pool->has_ended = true;
    else
        pool->taken++;
    if (taken == TOOK_LARGE_JOB && pool->started < plan->threads)
        start_worker(pool);
    pthread_mutex_unlock(&pool->taking);
    return taken == TOOK_NOTHING ? NULL : slot;
}

/* Delivers all that is due, unless another thread is doing so and will come to this job. */
static void finish_job(struct pool *pool, struct slot *finished)
{
    pthread_mutex_lock(&pool->queue);
    finished->is_done = true;
    while (!pool->is_delivering && pool->slots[pool->delivered % pool->backlog].is_done) {
        struct slot *due = &pool->slots[pool->delivered % pool->backlog];
        pool->is_delivering = true;
        pthread_mutex_unlock(&pool->queue);
        pool->plan->deliver(pool->plan->context, due->job);
        pthread_mutex_lock(&pool->queue);
        pool->is_delivering = due->is_done = false;
        pool->delivered++;
        pthread_cond_signal(&pool->has_room);
    }
    pthread_mutex_unlock(&pool->queue);
}

static void *run_worker(void *argument)
{
    struct worker *worker = argument;
    struct pool *pool = worker->pool;
    for (struct slot *slot; (slot = take_job(pool));) {
        pool->plan->work(pool->plan->context, slot->job, (int)(worker - pool->workers));
        finish_job(pool, slot);
    }
    return NULL;
}

void pool_run(const struct pool_plan *plan)
{
    struct pool pool = {
        .plan = plan,
        .backlog = plan->backlog ? plan->backlog : 2 * (size_t)plan->threads,
        .taking = PTHREAD_MUTEX_INITIALIZER,
        .started = 1,
        .queue = PTHREAD_MUTEX_INITIALIZER,
        .has_room = PTHREAD_COND_INITIALIZER,
    };
    pool.slots = allocated(calloc(pool.backlog, sizeof *pool.slots));
    pool.workers = allocated(calloc((size_t)plan->threads, sizeof *pool.workers));
    pool.workers[0].pool = &pool;

    run_worker(&pool.workers[0]);
    for (int i = 1; i < pool.started; i++)
        pthread_join(pool.workers[i].thread, NULL);

    for (size_t i = 0; i < pool.backlog && pool.slots[i].job; i++) {
        if (plan->release)
            plan->release(pool.slots[i].job);
        free(pool.slots[i].job);
    }
    free(pool.slots);
    free(pool.workers);
}
