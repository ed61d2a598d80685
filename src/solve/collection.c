#include "solve/collection.h"

#include "interrupt.h"
#include "progress.h"
#include "solve/scan.h"
#include "solve/scheduler.h"
#include "solve/write.h"

/* How far the other workers may run ahead of a hard problem. */
enum { BACKLOG_PER_WORKER = 16 };

/* Input that is done with sooner than this starts no thread. */
static const double solo_seconds = 0.001;

struct job {
    uint64_t number;
    struct batch batch; /* of one record, or none */
    struct problem problem;
    struct report report;
    enum completeness completeness;
    double seconds;
};

struct collection {
    const struct solve_settings *settings;
    struct input *input;
    struct scheduler *scheduler;
    double started;
    uint64_t jobs, records;
    unsigned overrides; /* that have been warned of */

    /* Of the parts of the latest record, for Popeye's closing line. */
    enum completeness completeness;
    double seconds;
};

static enum taken take_problem(void *context, void *slot)
{
    struct collection *collection = context;
    struct job *job = slot;
    if (was_interrupted() ||
        input_take(collection->input, &job->batch, &job->report) == TOOK_NOTHING)
        return TOOK_NOTHING;
    owe_answer();
    job->number = collection->jobs++;
    collection->records += job->batch.count;
    if (collection->records < 2 || seconds_now() - collection->started < solo_seconds)
        return TOOK_SMALL_JOB;
    scheduler_share(collection->scheduler);
    return TOOK_LARGE_JOB;
}

static void run_answer(struct work *work, void *context)
{
    struct job *job = context;
    job->completeness = answer_problem(work, &job->problem);
}

static void run_scan(struct work *work, void *context)
{
    struct job *job = context;
    scan_game(work, &job->problem);
}

static void write_error(struct job *job, const struct solve_settings *settings)
{
    if (settings->layout == AS_KEYS && !settings->scans)
        buffer_add_string(&job->report.results, "!\n");
    else if (settings->layout == AS_JSON)
        write_error_as_json(&job->report.results, &job->problem);
    else if (settings->layout == AS_POPEYE && job->batch.records->format == INPUT_POPEYE)
        write_popeye_heading(&job->report.results, &job->problem, settings);
}

static void answer_record(struct collection *collection, struct job *job, int worker)
{
    const struct solve_settings *settings = collection->settings;
    const struct record *record = job->batch.records;
    struct task task = {run_answer, job, job->number, &job->report};
    double started = seconds_now();
    job->completeness = COMPLETE;
    if (settings->scans && is_game(record)) {
        start_problem(&job->problem, record, settings);
        task.run = run_scan;
    } else if (!read_problem(&job->problem, record, settings, &job->report)) {
        write_error(job, settings);
        job->completeness = CUT_SHORT;
        task.run = NULL;
    }
    if (task.run)
        scheduler_run(collection->scheduler, worker, &task);
    job->seconds = seconds_now() - started;
}

static void work_on_problem(void *context, void *slot, int worker)
{
    struct collection *collection = context;
    struct job *job = slot;
    job->problem.overrides = 0;
    if (job->batch.count > 0)
        answer_record(collection, job, worker);
    scheduler_hold(collection->scheduler, &job->report);
}

static void warn_of_overrides(struct collection *collection, struct job *job)
{
    static const struct {
        enum override override;
        const char *what, *option;
    } warnings[] = {
        {OVERRIDES_VARIANT, "game", "-v"},
        {OVERRIDES_STIPULATION, "stipulation", "-s"},
        {OVERRIDES_STARTER, "side to move", "--starts"},
    };
    for (size_t i = 0; i < sizeof warnings / sizeof *warnings; i++)
        if (job->problem.overrides & ~collection->overrides & warnings[i].override)
            diagnose(&job->report, job->problem.record->place, SEVERITY_WARNING,
                     "a record's own %s overrides %s", warnings[i].what, warnings[i].option);
    collection->overrides |= job->problem.overrides;
}

static void close_part(struct collection *collection, struct job *job)
{
    collection->seconds += job->seconds;
    if (job->completeness > collection->completeness)
        collection->completeness = job->completeness;
    if (!job->problem.posed.is_last && !was_interrupted())
        return;
    write_popeye_closing(&job->report.results, job->problem.posed.language,
                         collection->completeness, collection->seconds);
    report_print(&job->report);
    collection->completeness = COMPLETE;
    collection->seconds = 0;
}

static void print_answer(void *context, void *slot)
{
    struct collection *collection = context;
    struct job *job = slot;
    warn_of_overrides(collection, job);
    scheduler_print(collection->scheduler, &job->report);
    if (collection->settings->layout == AS_POPEYE && job->batch.count > 0)
        close_part(collection, job);
    settle_answer();
}

static void release_job(void *slot)
{
    struct job *job = slot;
    batch_free(&job->batch);
    problem_free(&job->problem);
    report_free(&job->report);
}

static void open_output(const struct solve_settings *settings)
{
    struct report report = {0};
    if (settings->layout == AS_POPEYE)
        write_popeye_opening(&report.results, settings);
    report_print(&report);
    report_free(&report);
}

void solve_collection(const struct solve_settings *settings)
{
    struct input_plan plan = {.common = &settings->common,
                              .format = settings->format,
                              .batch_records = 1,
                              .literal = settings->fen};
    struct collection collection = {.settings = settings,
                                    .input = input_open(&plan),
                                    .scheduler = scheduler_new(settings),
                                    .started = seconds_now()};
    int workers = scheduler_workers(collection.scheduler);
    open_output(settings);
    catch_interrupts();
    pool_run(&(struct pool_plan){
        .threads = workers,
        .backlog = workers > 1 ? (size_t)workers * BACKLOG_PER_WORKER : 1,
        .job_size = sizeof(struct job),
        .context = &collection,
        .take = take_problem,
        .work = work_on_problem,
        .deliver = print_answer,
        .release = release_job,
    });
    progress_clear();
    if (settings->fen && collection.records == 0)
        fail_usage("-f needs a position");
    scheduler_free(collection.scheduler);
    input_close(collection.input);
}
