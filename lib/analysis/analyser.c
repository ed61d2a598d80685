/* The analyser: a table, and threads that all search the same root and share only that. */
#include <pthread.h>
#include <time.h>

#include "analysis/table.h"
#include "kernel/variant.h"
#include "search/memory.h"

enum { STACK_BYTES = 4 << 20 };

struct worker {
    struct searcher *searcher;
    struct job *job;
    pthread_t thread;
};

struct fk_analyser {
    struct table table;
    bool is_used; /* the table is */
    const struct fk_variant *variant;
    struct appraisal *appraisal;
    struct fk_line lines[FK_MOST_LINES];
    int threads;
    struct worker workers[];
};

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double fk_job_seconds(const struct job *job)
{
    return seconds_now() - job->start;
}

static size_t bytes_of(const struct table *table)
{
    return table->buckets * BUCKET * sizeof *table->entries;
}

struct fk_analyser *fk_analyser_new(size_t table_bytes, int threads)
{
    threads = larger(threads, 1);
    struct fk_analyser *analyser =
        calloc(1, sizeof *analyser + (size_t)threads * sizeof *analyser->workers);
    if (!analyser)
        return NULL;
    size_t buckets = table_bytes / (BUCKET * sizeof(struct entry));
    analyser->threads = threads;
    analyser->table.buckets = buckets < 1 ? 1 : buckets > UINT32_MAX ? UINT32_MAX : buckets;
    analyser->table.entries = fk_reserve(bytes_of(&analyser->table));
    if (analyser->table.entries)
        return analyser;
    free(analyser);
    return NULL;
}

static void dismiss_searchers(struct fk_analyser *analyser)
{
    for (int i = 0; i < analyser->threads; i++) {
        free(analyser->workers[i].searcher);
        analyser->workers[i].searcher = NULL;
    }
}

void fk_analyser_free(struct fk_analyser *analyser)
{
    if (!analyser)
        return;
    dismiss_searchers(analyser);
    free(analyser->appraisal);
    fk_release(analyser->table.entries, bytes_of(&analyser->table));
    free(analyser);
}

void fk_analyser_reset(struct fk_analyser *analyser)
{
    dismiss_searchers(analyser);
    if (analyser->is_used)
        memset(analyser->table.entries, 0, bytes_of(&analyser->table));
    analyser->is_used = false;
    analyser->table.age = 0;
}

static bool prepare(struct fk_analyser *analyser, const struct fk_variant *variant)
{
    if (variant != analyser->variant) {
        fk_analyser_reset(analyser);
        free(analyser->appraisal);
        analyser->appraisal = variant->analyst->appraise(variant);
        analyser->variant = analyser->appraisal ? variant : NULL;
    }
    for (int i = 0; analyser->appraisal && i < analyser->threads; i++) {
        struct worker *worker = &analyser->workers[i];
        if (!worker->searcher)
            worker->searcher = variant->analyst->new_searcher(analyser->appraisal);
        if (!worker->searcher)
            return false;
    }
    return analyser->appraisal != NULL;
}

static void *help(void *context)
{
    struct worker *worker = context;
    worker->job->root->variant->analyst->search(worker->searcher, worker->job, false);
    return NULL;
}

/* The search goes on with as many threads as can be had. */
static void run_job(struct fk_analyser *analyser, struct job *job)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int started = 1;
    for (; started < analyser->threads; started++) {
        struct worker *worker = &analyser->workers[started];
        worker->job = job;
        if (pthread_create(&worker->thread, &attributes, help, worker) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    job->root->variant->analyst->search(analyser->workers[0].searcher, job, true);
    job->is_stopped = true;
    while (--started > 0)
        pthread_join(analyser->workers[started].thread, NULL);
}

static bool take_first_turn(void *context, const struct fk_turn *turn,
                            const struct fk_position *after)
{
    (void)after;
    *(struct fk_turn *)context = *turn;
    return false;
}

/* For a search that was stopped before it had finished with any turn. */
static void choose_blindly(struct job *job)
{
    struct fk_line *line = job->lines;
    line->score = job->root->variant->analyst->evaluate(job->appraisal, job->root);
    line->mate = 0;
    line->turn_count = 1;
    if (job->request->only_count > 0)
        line->turns[0] = job->request->only[0];
    job->analysis->line_count =
        job->request->only_count > 0 || !fk_each_turn(job->root, take_first_turn, line->turns);
}

bool fk_analyse(struct fk_analyser *analyser, const struct fk_position *position,
                const struct fk_analysis_request *request, struct fk_analysis *analysis)
{
    struct job job = {.root = position,
                      .request = request,
                      .table = &analyser->table,
                      .start = seconds_now(),
                      .analysis = analysis,
                      .lines = analyser->lines};
    *analysis = (struct fk_analysis){.lines = analyser->lines};
    if (!position->variant->engine->has_step(position))
        return true;
    if (!prepare(analyser, position->variant))
        return false;
    job.appraisal = analyser->appraisal;
    analyser->is_used = true;
    analyser->table.age += AGE_STEP;
    run_job(analyser, &job);
    if (analysis->line_count == 0)
        choose_blindly(&job);
    return true;
}
