#include "solve/scheduler.h"

#include <pthread.h>
#include <stdlib.h>

#include "interrupt.h"
#include "progress.h"

/* Each thread of a search takes memory of its own, beyond the table. */
enum { MOST_WORKERS = 64, MOST_THREADS = 128 };

enum { SOLUTION_BYTES = 8 << 20, WAITING_BYTES = 4 << 20, KEPT_BYTES = 4 << 10 };
enum { LONG_RESULTS = 1 << 20 };

/* A record gives up its share once it has been alone this much longer than it had company. So the
 * work that is lost is never more than the cores have already wasted. */
static const double patience_seconds = 0.002;

/* By then a worker's table has long been full, and a search that keeps forgetting may never end. */
static const double seconds_per_megabyte = 0.5;

struct worker {
    struct work work;
    struct scheduler *scheduler;
    double started, last_in_company;
};

struct scheduler {
    const struct solve_settings *settings;
    struct worker whole, *workers;
    int worker_count;
    double shared_seconds; /* the longest that a record makes do with a share */
    bool is_shared;

    pthread_rwlock_t machine; /* workers share it */
    atomic_int running;
    atomic_size_t waiting_bytes; /* of results that are not yet printed */

    pthread_mutex_t lock;
    pthread_cond_t has_printed;
    _Atomic uint64_t printed;
};

static void show_progress(struct worker *worker)
{
    struct work *work = &worker->work;
    pthread_mutex_lock(&work->lock);
    if (work->settled > 0)
        progress_show(buffer_string(&work->news), work->settled, work->first_turns);
    else
        progress_show(work->settings->scans ? "records scanned" : "problems solved",
                      worker->scheduler->printed, 0);
    pthread_mutex_unlock(&work->lock);
}

static bool must_stop(void *worker)
{
    struct work *work = worker;
    if (was_interrupted())
        stop_work(work, INTERRUPTED);
    if (work->deadline > 0 && seconds_now() > work->deadline)
        stop_work(work, TIME_LIMIT);
    show_progress(worker);
    return work->stop != NO_LIMIT;
}

static bool must_stop_sharing(void *context)
{
    struct worker *worker = context;
    double now = seconds_now();
    double deadline = worker->work.deadline;
    if (worker->scheduler->running > 1)
        worker->last_in_company = now;
    double in_company = worker->last_in_company - worker->started;
    bool has_time = deadline == 0 || deadline - now > now - worker->started;
    bool is_alone = now - worker->last_in_company > in_company + patience_seconds;
    bool is_cramped = now - worker->started > worker->scheduler->shared_seconds;
    if (has_time && (is_alone || is_cramped))
        stop_work(&worker->work, OUTGROWN);
    return must_stop(worker);
}

static void close_worker(struct worker *worker)
{
    struct work *work = &worker->work;
    if (!work->study)
        return;
    fk_study_free(work->study);
    work->study = NULL;
    buffer_free(&work->spelling);
    buffer_free(&work->news);
    pthread_mutex_destroy(&work->lock);
}

static void open_worker(struct worker *worker, struct scheduler *scheduler)
{
    bool is_whole = worker == &scheduler->whole;
    size_t shares = is_whole ? 1 : (size_t)scheduler->worker_count;
    size_t solution_bytes = SOLUTION_BYTES / shares;
    int jobs = scheduler->settings->common.jobs;
    struct fk_solver_options options = {
        .table_bytes = scheduler->settings->table_bytes / shares,
        .threads = !is_whole             ? 1
                   : jobs < MOST_THREADS ? jobs
                                         : MOST_THREADS,
        .should_stop = is_whole ? must_stop : must_stop_sharing,
        .context = worker,
    };
    worker->scheduler = scheduler;
    worker->work = (struct work){
        .settings = scheduler->settings,
        .study = allocated(fk_study_new(&options, solution_bytes)),
        .has_whole_machine = is_whole,
        .most_results = solution_bytes / 2 < LONG_RESULTS ? solution_bytes / 2 : LONG_RESULTS,
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
}

/* `spent` is the time that the record has had already. */
static void run_worker(struct scheduler *scheduler, struct worker *worker, const struct task *task,
                       double spent)
{
    struct work *work = &worker->work;
    if (!work->study)
        open_worker(worker, scheduler);
    worker->started = worker->last_in_company = seconds_now();
    work->report = task->report;
    work->spent = scheduler->settings->scans ? 0 : spent;
    work->stop = was_interrupted() ? INTERRUPTED : NO_LIMIT;
    task->run(work, task->context);
}

/* False, with the report as it was, where the record needs the whole machine. */
static bool run_in_share(struct scheduler *scheduler, struct worker *worker,
                         const struct task *task, double *spent)
{
    struct report *report = task->report;
    size_t said = report->diagnostics.length;
    enum status status = report->status;
    pthread_rwlock_rdlock(&scheduler->machine);
    scheduler->running++;
    run_worker(scheduler, worker, task, 0);
    enum limit limit = worker->work.stop;
    /* What was solved, will be again. */
    *spent = limit == NO_LIMIT ? 0 : seconds_now() - worker->started;
    scheduler->running--;
    pthread_rwlock_unlock(&scheduler->machine);

    if (limit != OUTGROWN && scheduler->waiting_bytes + report->results.length <= WAITING_BYTES)
        return true;
    buffer_free(&report->results);
    report->diagnostics.length = said;
    report->status = status;
    return false;
}

static void take_machine(struct scheduler *scheduler, uint64_t number)
{
    pthread_mutex_lock(&scheduler->lock);
    while (scheduler->printed < number)
        pthread_cond_wait(&scheduler->has_printed, &scheduler->lock);
    pthread_mutex_unlock(&scheduler->lock);
    pthread_rwlock_wrlock(&scheduler->machine);
    for (int i = 0; i < scheduler->worker_count; i++)
        close_worker(&scheduler->workers[i]);
}

void scheduler_run(struct scheduler *scheduler, int worker, const struct task *task)
{
    double spent = 0;
    if (!scheduler->is_shared) {
        run_worker(scheduler, &scheduler->whole, task, 0);
    } else if (!run_in_share(scheduler, &scheduler->workers[worker], task, &spent)) {
        take_machine(scheduler, task->number);
        run_worker(scheduler, &scheduler->whole, task, spent);
        close_worker(&scheduler->whole);
        pthread_rwlock_unlock(&scheduler->machine);
    }
}

void scheduler_hold(struct scheduler *scheduler, const struct report *report)
{
    scheduler->waiting_bytes += report->results.length;
}

void scheduler_print(struct scheduler *scheduler, struct report *report)
{
    scheduler->waiting_bytes -= report->results.length;
    report_print(report);
    if (report->results.capacity + report->diagnostics.capacity > KEPT_BYTES)
        report_free(report);
    pthread_mutex_lock(&scheduler->lock);
    scheduler->printed++;
    pthread_cond_broadcast(&scheduler->has_printed);
    pthread_mutex_unlock(&scheduler->lock);
}

struct scheduler *scheduler_new(const struct solve_settings *settings)
{
    struct scheduler *scheduler = allocated(malloc(sizeof *scheduler));
    *scheduler = (struct scheduler){
        .settings = settings,
        .worker_count = settings->common.jobs < MOST_WORKERS ? settings->common.jobs : MOST_WORKERS,
        .machine = PTHREAD_RWLOCK_INITIALIZER,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .has_printed = PTHREAD_COND_INITIALIZER,
    };
    double megabytes = (double)settings->table_bytes / (1 << 20) / scheduler->worker_count;
    scheduler->shared_seconds = patience_seconds + megabytes * seconds_per_megabyte;
    scheduler->workers =
        allocated(calloc((size_t)scheduler->worker_count, sizeof *scheduler->workers));
    return scheduler;
}

void scheduler_free(struct scheduler *scheduler)
{
    close_worker(&scheduler->whole);
    for (int i = 0; i < scheduler->worker_count; i++)
        close_worker(&scheduler->workers[i]);
    free(scheduler->workers);
    free(scheduler);
}

int scheduler_workers(const struct scheduler *scheduler)
{
    return scheduler->worker_count;
}

void scheduler_share(struct scheduler *scheduler)
{
    if (scheduler->is_shared || scheduler->worker_count == 1)
        return;
    close_worker(&scheduler->whole);
    scheduler->is_shared = true;
}
