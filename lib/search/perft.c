/* Perft for any game: sizes the table to the job, and shares the job among threads. */
#include "search/perft.h"

#include <pthread.h>
#include <stdlib.h>

#include "game/error.h"
#include "kernel/variant.h"
#include "search/memory.h"

enum {
    PARTS_PER_THREAD = 200,
    DEEPEST_CUT = 8,
    MOST_THREADS = 1024,
    POSITIONS_PER_BUCKET = 8, /* most are transpositions */
    /* In positions visited: fewer than this repay neither a thread nor a table. */
    SMALL_JOB = 20000,
};

struct fk_counter {
    struct fk_perft_options options;
    struct perft_table table;
};

/* The tree is cut `cut` steps down. Every thread walks the top, and takes the parts below by
 * number. */
struct job {
    const struct fk_counter *counter;
    const struct perft_table *table;
    const struct fk_position *root;
    int depth, cut;
    bool tallies;
    size_t parts;
    atomic_size_t next_part;
    pthread_mutex_t lock; /* for what follows */
    size_t parts_done;
    struct fk_tally total;
};

struct worker {
    struct job *job; /* NULL only counts the parts */
    size_t part, wanted_part;
};

struct place {
    struct worker *worker;
    const struct fk_position *position;
    int depth, cut;
};

struct fk_counter *fk_counter_new(const struct fk_perft_options *options)
{
    struct fk_counter *counter = calloc(1, sizeof *counter);
    if (counter)
        counter->options = *options;
    return counter;
}

static void release_table(struct perft_table *table)
{
    fk_release(table->buckets, table->size * sizeof *table->buckets);
    *table = (struct perft_table){0};
}

void fk_counter_free(struct fk_counter *counter)
{
    if (counter)
        release_table(&counter->table);
    free(counter);
}

static void do_part(struct job *job, const struct fk_position *position, int depth)
{
    const struct perft_engine *perft = position->variant->perft;
    const struct fk_perft_options *options = &job->counter->options;
    struct fk_tally part = {0};
    if (job->tallies)
        perft->tally(job->table, position, depth, &part);
    else
        part.lines = perft->count(job->table, position, depth);

    pthread_mutex_lock(&job->lock);
    fk_add_tally(&job->total, &part);
    job->parts_done++;
    if (options->progress && job->parts > 1)
        options->progress(options->context, job->parts_done, job->parts);
    pthread_mutex_unlock(&job->lock);
}

static void walk(struct place *place);

static bool walk_step(void *context, struct fk_step step)
{
    const struct place *place = context;
    struct fk_position next;
    fk_copy(&next, place->position);
    fk_play_step_unchecked(&next, step);
    int depth = place->depth - (next.side != place->position->side);
    walk(&(struct place){place->worker, &next, depth, place->cut - 1});
    return true;
}

/* The last turn is never cut: it is counted and sorted as a whole. */
static void walk(struct place *place)
{
    struct worker *worker = place->worker;
    if (place->cut > 0 && place->depth > 1) {
        fk_each_step(place->position, walk_step, place);
    } else if (worker->part++ == worker->wanted_part && worker->job) {
        do_part(worker->job, place->position, place->depth);
        worker->wanted_part = atomic_fetch_add(&worker->job->next_part, 1);
    }
}

static void *work(void *context)
{
    struct job *job = context;
    struct worker worker = {job, 0, atomic_fetch_add(&job->next_part, 1)};
    walk(&(struct place){&worker, job->root, job->depth, job->cut});
    return NULL;
}

static void cut_into_parts(struct job *job, size_t wanted)
{
    while (job->parts < wanted && job->cut < DEEPEST_CUT) {
        struct worker counting = {0};
        walk(&(struct place){&counting, job->root, job->depth, ++job->cut});
        job->parts = counting.part;
    }
}

/* Works with as many threads as will start. */
static void share(struct job *job, int threads)
{
    pthread_t helpers[MOST_THREADS];
    int started = 0;
    while (started < threads - 1 && pthread_create(&helpers[started], NULL, work, job) == 0)
        started++;
    work(job);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}

/* Roughly how many positions stand `turns` deep, were the tree to go on as it begins. */
static double positions_at(const struct fk_position *position, int turns)
{
    if (turns <= 0)
        return 1;
    const struct perft_engine *perft = position->variant->perft;
    double first = (double)perft->count(NULL, position, 1);
    double second = turns > 1 && first > 0 ? (double)perft->count(NULL, position, 2) / first : 1;
    /* A side that is in check, or hemmed in, soon has more turns than it has now. */
    double growth[2] = {first < 8 ? 8 : first, second < 8 ? 8 : second};
    double positions = 1;
    for (int turn = 0; turn < turns; turn++)
        positions *= growth[turn % 2];
    return positions;
}

/* Grows the table for so many entries, within its limit and the memory that there is. Clearing more
 * pages than a job fills would cost more than it saves. */
static void fit_table(struct fk_counter *counter, double entries)
{
    struct perft_table *table = &counter->table;
    size_t most = counter->options.table_bytes / sizeof *table->buckets;
    size_t size = entries < (double)most ? (size_t)entries : most;
    if (size <= table->size)
        return;
    release_table(table);
    while (size > 0 && !(table->buckets = fk_reserve(size * sizeof *table->buckets)))
        size /= 2;
    table->size = size;
}

/* Each thread walks past every part, so that cost grows with the square of their number. */
static int threads_for(const struct fk_perft_options *options, double positions)
{
    int threads = 1;
    while (threads < options->threads && threads < MOST_THREADS &&
           (double)threads * threads * SMALL_JOB < positions)
        threads++;
    return threads;
}

static bool run(struct fk_counter *counter, struct job *job, struct fk_error *error)
{
    if (job->depth < 0 || job->depth > FK_DEEPEST)
        return fk_fail(error, 0, "the depth must be from 0 to %d", FK_DEEPEST);
    if (job->depth == 0) {
        job->total.lines = 1;
        return true;
    }
    int threads = 1;
    double size = job->depth > 2 ? positions_at(job->root, job->depth - 1) : 0;
    if (size > SMALL_JOB) {
        threads = threads_for(&counter->options, size);
        cut_into_parts(job, (size_t)threads * PARTS_PER_THREAD);
        double kept = positions_at(job->root, job->depth - 2) / POSITIONS_PER_BUCKET;
        fit_table(counter, job->tallies ? kept * ENTRIES_PER_TALLY : kept);
        counter->table.salt = (uintptr_t)job->root->variant * GAME_SALTS;
        job->table = counter->table.size ? &counter->table : NULL;
    }
    pthread_mutex_init(&job->lock, NULL);
    share(job, threads);
    pthread_mutex_destroy(&job->lock);
    return job->total.lines != TOO_MANY_LINES ||
           fk_fail(error, 0, "the count is past the limit of 2^128 - 2");
}

bool fk_perft(struct fk_counter *counter, const struct fk_position *position, int depth,
              fk_count *lines, struct fk_error *error)
{
    struct job job = {.counter = counter, .root = position, .depth = depth, .parts = 1};
    bool counted = run(counter, &job, error);
    *lines = job.total.lines;
    return counted;
}

bool fk_perft_tally(struct fk_counter *counter, const struct fk_position *position, int depth,
                    struct fk_tally *tally, struct fk_error *error)
{
    struct job job = {
        .counter = counter, .root = position, .depth = depth, .tallies = true, .parts = 1};
    bool counted = run(counter, &job, error);
    *tally = job.total;
    return counted;
}
