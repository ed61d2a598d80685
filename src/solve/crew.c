#include "solve/crew.h"

#include <pthread.h>
#include <stdlib.h>

#include "output.h"
#include "progress.h"
#include "solve/answer.h"
#include "solve/interrupt.h"

/* Each thread of a search takes memory of its own, beyond the table. */
enum { MOST_LANES = 64, MOST_THREADS = 128 };

enum { SOLUTION_BYTES = 8 << 20, WAITING_BYTES = 4 << 20, KEPT_BYTES = 4 << 10 };

static const double shortest_mate_seconds = 10;

/* A problem leaves its lane once it has been alone this much longer than it had company. So the
 * work that is lost is never more than the cores have already wasted. */
static const double patience_seconds = 0.002;

/* By then a lane's table has long been full, and a search that keeps forgetting may never end. */
static const double seconds_per_megabyte = 0.5;

struct lane {
    struct work work;
    struct crew *crew;
    double started, last_in_company, deadline;
};

struct crew {
    const struct solve_settings *settings;
    struct lane whole, *lanes;
    int lane_count;
    double lane_seconds; /* the longest that a problem stays in one */
    bool has_open_lanes;

    pthread_rwlock_t machine; /* lanes share it */
    atomic_int running;
    atomic_size_t waiting_bytes; /* of results that are not yet printed */

    pthread_mutex_t lock;
    pthread_cond_t has_printed;
    _Atomic uint64_t printed;
};

static bool must_stop(void *work)
{
    struct lane *lane = work;
    double now = seconds_now();
    if (was_interrupted())
        reach_limit(work, INTERRUPTED);
    if (lane->deadline > 0 && now > lane->deadline)
        reach_limit(work, TIME_LIMIT);
    progress_show("problems solved", lane->crew->printed, 0);
    return lane->work.limit != NO_LIMIT;
}

static bool must_leave_lane(void *work)
{
    struct lane *lane = work;
    double now = seconds_now();
    if (lane->crew->running > 1)
        lane->last_in_company = now;
    double in_company = lane->last_in_company - lane->started;
    bool has_time = lane->deadline == 0 || lane->deadline - now > now - lane->started;
    bool is_alone = now - lane->last_in_company > in_company + patience_seconds;
    bool is_cramped = now - lane->started > lane->crew->lane_seconds;
    if (has_time && (is_alone || is_cramped))
        reach_limit(work, OUTGROWN);
    return must_stop(work);
}

static void print_results(struct work *work)
{
    /* JSON places its commas by the byte before. */
    struct buffer *results = &work->report->results;
    write_results((struct fk_text){results->bytes, results->length - 1});
    results->bytes[0] = results->bytes[results->length - 1];
    results->length = 1;
    work->has_spilt = true;
}

static void outgrow_lane(struct work *work)
{
    work->limit = OUTGROWN;
    work->report->results.length = 0;
}

static void close_lane(struct lane *lane)
{
    if (lane->work.solver)
        fk_solver_free(lane->work.solver);
    lane->work.solver = NULL;
    arena_free(&lane->work.kept);
    arena_free(&lane->work.scratch);
    buffer_free(&lane->work.spelling);
}

static void prepare_lane(struct lane *lane, struct crew *crew)
{
    bool is_whole = lane == &crew->whole;
    size_t shares = is_whole ? 1 : (size_t)crew->lane_count;
    int jobs = crew->settings->common.jobs, threads = jobs < MOST_THREADS ? jobs : MOST_THREADS;
    struct work *work = &lane->work;
    lane->crew = crew;
    work->settings = crew->settings;
    work->most_bytes = SOLUTION_BYTES / shares;
    work->must_stop = is_whole ? must_stop : must_leave_lane;
    work->spill = is_whole ? print_results : outgrow_lane;
    work->solver = allocated(fk_solver_new(&(struct fk_solver_options){
        .table_bytes = crew->settings->table_bytes / shares,
        .threads = is_whole ? threads : 1,
        .should_stop = work->must_stop,
        .context = work,
    }));
}

/* `spent` is the time that the problem has had already. Returns the limit that was reached. */
static enum limit run_lane(struct crew *crew, struct lane *lane, const struct problem *problem,
                           struct report *report, double spent)
{
    struct work *work = &lane->work;
    if (work->solver)
        fk_solver_reset(work->solver);
    else
        prepare_lane(lane, crew);
    double seconds = crew->settings->seconds;
    if (seconds == 0 && problem->claim.plies == 0)
        seconds = shortest_mate_seconds;
    lane->started = lane->last_in_company = seconds_now();
    lane->deadline = seconds > 0 ? lane->started + seconds - spent : 0;
    work->report = report;
    work->limit = was_interrupted() ? INTERRUPTED : NO_LIMIT;
    work->has_spilt = false;

    answer_problem(work, problem);
    arena_rewind(&work->kept, 0);
    arena_rewind(&work->scratch, 0);
    return work->limit;
}

/* False, with the report as it was, where the problem needs the whole machine. */
static bool answer_in_lane(struct crew *crew, struct lane *lane, const struct problem *problem,
                           struct report *report, double *spent)
{
    size_t said = report->diagnostics.length;
    enum status status = report->status;
    pthread_rwlock_rdlock(&crew->machine);
    crew->running++;
    enum limit limit = run_lane(crew, lane, problem, report, 0);
    *spent =
        limit == NO_LIMIT ? 0 : seconds_now() - lane->started; /* what was solved, will be again */
    crew->running--;
    pthread_rwlock_unlock(&crew->machine);

    if (limit != OUTGROWN && limit != MEMORY_LIMIT &&
        crew->waiting_bytes + report->results.length <= WAITING_BYTES)
        return true;
    buffer_free(&report->results);
    report->diagnostics.length = said;
    report->status = status;
    return false;
}

static void take_machine(struct crew *crew, uint64_t number)
{
    pthread_mutex_lock(&crew->lock);
    while (crew->printed < number)
        pthread_cond_wait(&crew->has_printed, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
    pthread_rwlock_wrlock(&crew->machine);
    for (int i = 0; i < crew->lane_count; i++)
        close_lane(&crew->lanes[i]);
}

void crew_answer(struct crew *crew, int lane, uint64_t number, const struct problem *problem,
                 struct report *report)
{
    double spent = 0;
    if (!crew->has_open_lanes) {
        run_lane(crew, &crew->whole, problem, report, 0);
    } else if (!answer_in_lane(crew, &crew->lanes[lane], problem, report, &spent)) {
        take_machine(crew, number);
        run_lane(crew, &crew->whole, problem, report, spent);
        close_lane(&crew->whole);
        pthread_rwlock_unlock(&crew->machine);
    }
}

void crew_hold(struct crew *crew, const struct report *report)
{
    crew->waiting_bytes += report->results.length;
}

void crew_print(struct crew *crew, struct report *report)
{
    crew->waiting_bytes -= report->results.length;
    report_print(report);
    if (report->results.capacity + report->diagnostics.capacity > KEPT_BYTES)
        report_free(report);
    pthread_mutex_lock(&crew->lock);
    crew->printed++;
    pthread_cond_broadcast(&crew->has_printed);
    pthread_mutex_unlock(&crew->lock);
}

struct crew *crew_new(const struct solve_settings *settings)
{
    struct crew *crew = allocated(malloc(sizeof *crew));
    *crew = (struct crew){
        .settings = settings,
        .lane_count = settings->common.jobs < MOST_LANES ? settings->common.jobs : MOST_LANES,
        .machine = PTHREAD_RWLOCK_INITIALIZER,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .has_printed = PTHREAD_COND_INITIALIZER,
    };
    double megabytes = (double)settings->table_bytes / (1 << 20) / crew->lane_count;
    crew->lane_seconds = patience_seconds + megabytes * seconds_per_megabyte;
    crew->lanes = allocated(calloc((size_t)crew->lane_count, sizeof *crew->lanes));
    return crew;
}

void crew_free(struct crew *crew)
{
    close_lane(&crew->whole);
    for (int i = 0; i < crew->lane_count; i++)
        close_lane(&crew->lanes[i]);
    free(crew->lanes);
    free(crew);
}

int crew_lanes(const struct crew *crew)
{
    return crew->lane_count;
}

void crew_open_lanes(struct crew *crew)
{
    if (crew->has_open_lanes || crew->lane_count == 1)
        return;
    close_lane(&crew->whole);
    crew->has_open_lanes = true;
}
