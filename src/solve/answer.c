#include "solve/answer.h"

#include "output.h"
#include "solve/expectations.h"
#include "solve/write.h"

/* The lines that a phase of the play may take, and those that the library is first asked for. */
enum { PAGE_LINES = 200, USUAL_ROOM = 184 };

static const double shortest_mate_seconds = 10;

bool has_stipulation(const struct answer *answer)
{
    return fk_is_stipulated(answer->problem->posed.problem.stipulation) || answer->found->keys;
}

static struct fk_text name_turn(const struct work *work, const struct fk_position *position,
                                const struct fk_turn *turn, char out[FK_TURN_SIZE])
{
    struct fk_position played;
    fk_copy(&played, position);
    return (struct fk_text){out, fk_play_san(&played, turn, work->settings->letters, out)};
}

struct fk_text name_first_turn(const struct work *work, const struct answer *answer,
                               const struct fk_turn_list *turn, char out[FK_TURN_SIZE])
{
    struct fk_turn unpacked;
    fk_unpack_turn(turn, &unpacked);
    return name_turn(work, &answer->found->problem.position, &unpacked, out);
}

struct solving {
    struct work *work;
    const struct problem *problem;
    size_t keys_length; /* of that part of the news */
};

static bool count_turn(void *count, const struct fk_turn *turn, const struct fk_position *after)
{
    (void)turn, (void)after;
    ++*(uint64_t *)count;
    return true;
}

/* The shortest mate settles every first turn again for each move more. */
static void tell_of_settled(void *context, const struct fk_turn *turn, bool is_key)
{
    enum { LONGEST_NEWS = 40 };
    struct solving *solving = context;
    struct work *work = solving->work;
    const struct fk_position *position = &solving->problem->posed.problem.position;
    char san[FK_TURN_SIZE];
    name_turn(work, position, turn, san);
    pthread_mutex_lock(&work->lock);
    if (work->first_turns == 0)
        fk_each_turn(position, count_turn, &work->first_turns);
    work->settled = work->settled % work->first_turns + 1;
    work->news.length = solving->keys_length;
    if (work->news.length == 0)
        buffer_add_string(&work->news, "first moves settled");
    if (is_key && work->news.length < LONGEST_NEWS)
        buffer_printf(&work->news, ", %s!", san);
    solving->keys_length = work->news.length;
    if (!is_key)
        buffer_printf(&work->news, ", lately %s?", san);
    pthread_mutex_unlock(&work->lock);
}

static struct fk_request request_for(struct solving *solving)
{
    const struct solve_settings *settings = solving->work->settings;
    const struct fk_popeye_options *options = &solving->problem->posed.options;
    fk_count meant = solving->problem->meant;
    bool is_watched =
        solving->work->has_whole_machine && !settings->scans && diagnostics_obey_escapes();
    return (struct fk_request){
        .most_solutions = settings->scans ? (meant ? meant : 1) + 1 : options->most_solutions,
        .stops_at_short_lines = options->stops_at_short_solutions,
        .wants_only_keys = settings->layout == AS_KEYS && !settings->scans,
        .expects_none = settings->scans,
        .wants_set_play = options->shows_set_play,
        .refutations = options->refutations,
        .wants_every_defence = settings->wants_every_defence,
        .wants_finales = settings->layout == AS_TEXT,
        .is_playable = settings->layout == AS_PGN,
        .has_plain_labels = settings->layout == AS_JSON,
        .letters = settings->letters,
        .settle = is_watched ? tell_of_settled : NULL,
        .settle_context = solving,
    };
}

/* A share of the memory may have been too little. */
static void judge(struct work *work, struct answer *answer)
{
    const struct fk_answer *found = answer->found;
    answer->verdict = fk_judge(found, answer->problem->meant);
    answer->limit = limit_of(work, found->limit ? found->limit : found->play_limit);
    if (answer->limit == SIZE_LIMIT && !work->has_whole_machine)
        work->stop = OUTGROWN;
}

static size_t count_lines(const struct buffer *text, size_t start)
{
    size_t lines = 0;
    for (size_t at = start; at < text->length; at++)
        lines += text->bytes[at] == '\n';
    return lines;
}

/* Unless every defence is wanted, the play is cut down until it fits its pages. */
static void explain(struct work *work, struct answer *answer)
{
    static void (*const writers[])(struct work *, const struct answer *) = {
        [AS_TEXT] = write_answer_as_text,
        [AS_PGN] = write_answer_as_pgn,
        [AS_JSON] = write_answer_as_json,
    };
    const struct solve_settings *settings = work->settings;
    const struct fk_popeye_options *options = &answer->problem->posed.options;
    struct buffer *out = &work->report->results;
    size_t start = out->length;
    size_t pages = 1 + (size_t)options->shows_set_play + (options->refutations > 0);
    bool is_fixed =
        settings->wants_every_defence || fk_is_solved_by_lines(answer->found->problem.stipulation);
    for (int room = USUAL_ROOM;; room = room * 2 / 3) {
        if (!settings->wants_keys_only)
            fk_explain(work->study, room);
        judge(work, answer);
        if (work->stop == OUTGROWN)
            return;
        work->has_spilt = false;
        writers[settings->layout](work, answer);
        if (is_fixed || room == 1 || work->has_spilt ||
            count_lines(out, start) <= pages * PAGE_LINES)
            return;
        out->length = start;
    }
}

static double seconds_for(const struct solve_settings *settings, const struct problem *problem)
{
    double own = problem->posed.options.seconds;
    return own > 0 && (settings->seconds == 0 || own < settings->seconds) ? own : settings->seconds;
}

/* A shortest mate that has been found in the time allowed by default has as long for its play. */
static void solve_and_write(struct work *work, struct answer *answer, struct fk_request *request)
{
    const struct fk_problem *posed = &answer->problem->posed.problem;
    double seconds = seconds_for(work->settings, answer->problem);
    bool has_usual_time = seconds == 0 && !fk_is_stipulated(posed->stipulation);
    allow_seconds(work, has_usual_time ? shortest_mate_seconds : seconds);
    if (work->settings->layout == AS_POPEYE) {
        answer->found = solve_as_popeye(work, answer->problem, request);
    } else if (work->settings->layout == AS_KEYS) {
        answer->found = solve_as_keys(work, posed, request);
    } else {
        answer->found = answer->found ? answer->found : fk_solve(work->study, posed, request);
        if (has_usual_time && answer->found->limit == FK_NO_LIMIT)
            allow_seconds(work, shortest_mate_seconds);
        explain(work, answer);
    }
    judge(work, answer);
}

/* False for a problem that --scan passes over. */
static bool is_worth_showing(struct work *work, struct answer *answer, struct fk_request *request)
{
    allow_seconds(work, seconds_for(work->settings, answer->problem));
    answer->found = fk_solve(work->study, &answer->problem->posed.problem, request);
    judge(work, answer);
    if (answer->verdict == FK_PARTIAL && work->stop != OUTGROWN)
        check_expectations(answer, work->report);
    return answer->verdict == FK_SOUND &&
           (!answer->problem->meant || answer->found->solutions == answer->problem->meant);
}

enum completeness answer_problem(struct work *work, const struct problem *problem)
{
    struct solving solving = {work, problem, 0};
    struct fk_request request = request_for(&solving);
    struct answer answer = {.problem = problem};
    if (work->settings->scans && !is_worth_showing(work, &answer, &request))
        return COMPLETE;
    solve_and_write(work, &answer, &request);
    pthread_mutex_lock(&work->lock);
    work->settled = work->first_turns = work->news.length = 0;
    pthread_mutex_unlock(&work->lock);
    if (work->stop != OUTGROWN)
        check_expectations(&answer, work->report);
    return answer.limit != NO_LIMIT   ? CUT_SHORT
           : answer.found->has_enough ? CONTENT_WITH_SOME
                                      : COMPLETE;
}
