#include "solve/collection.h"

#include "progress.h"
#include "solve/crew.h"
#include "solve/interrupt.h"
#include "solve/write.h"

/* How far the other lanes may run ahead of a hard problem. */
enum { BACKLOG_PER_LANE = 16 };

/* Input that is done with sooner than this starts no thread. */
static const double solo_seconds = 0.001;

struct job {
    uint64_t number;
    struct batch batch; /* of one record, or none */
    struct problem problem;
    struct report report;
};

struct collection {
    const struct solve_settings *settings;
    struct input *input;
    struct crew *crew;
    double started;
    uint64_t jobs, records;
    unsigned overrides; /* that have been warned of */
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
    crew_open_lanes(collection->crew);
    return TOOK_LARGE_JOB;
}

static void answer_record(struct collection *collection, struct job *job, int lane)
{
    enum layout layout = collection->settings->layout;
    if (read_problem(&job->problem, job->batch.records, collection->settings, &job->report))
        crew_answer(collection->crew, lane, job->number, &job->problem, &job->report);
    else if (layout == AS_KEYS)
        buffer_add_string(&job->report.results, "!\n");
    else if (layout == AS_JSON)
        write_error_as_json(&job->report.results, &job->problem);
}

static void work_on_problem(void *context, void *slot, int lane)
{
    struct collection *collection = context;
    struct job *job = slot;
    job->problem.overrides = 0;
    if (job->batch.count > 0)
        answer_record(collection, job, lane);
    crew_hold(collection->crew, &job->report);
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

static void print_answer(void *context, void *slot)
{
    struct collection *collection = context;
    struct job *job = slot;
    warn_of_overrides(collection, job);
    crew_print(collection->crew, &job->report);
    settle_answer();
}

static void release_job(void *slot)
{
    struct job *job = slot;
    batch_free(&job->batch);
    problem_free(&job->problem);
    report_free(&job->report);
}

void solve_collection(const struct solve_settings *settings)
{
    struct input_plan plan = {.common = &settings->common,
                              .format = settings->format,
                              .batch_records = 1,
                              .literal = settings->fen};
    struct collection collection = {.settings = settings,
                                    .input = input_open(&plan),
                                    .crew = crew_new(settings),
                                    .started = seconds_now()};
    int lanes = crew_lanes(collection.crew);
    catch_interrupts();
    pool_run(&(struct pool_plan){
        .threads = lanes,
        .backlog = lanes > 1 ? (size_t)lanes * BACKLOG_PER_LANE : 1,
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
    crew_free(collection.crew);
    input_close(collection.input);
}
