#include "solve/problem.h"

#include <stdlib.h>

#include "popeye.h"
#include "records/load.h"
#include "records/operations.h"
#include "text.h"

struct reading {
    struct problem *problem;
    const struct solve_settings *settings;
    struct report *report;
    struct fk_epd epd;
    bool is_bare_tag; /* the position came from a FEN tag that is only a board */
    struct fk_setup setup;
    struct fk_stipulation stipulation; /* the record's own */
};

struct place place_of(const struct problem *problem, struct fk_text part)
{
    const struct record *record = problem->record;
    if (problem->epd.length > 0)
        return record->place;
    return place_in(record, (size_t)(part.start - record->text.start));
}

static bool refuse_at(struct reading *reading, struct place place, const char *why)
{
    diagnose(reading->report, place, SEVERITY_ERROR, "%s", why);
    return fk_fail(&reading->problem->error, 0, "%s", why);
}

static bool refuse(struct reading *reading, struct fk_text part, const char *why)
{
    return refuse_at(reading, place_of(reading->problem, part), why);
}

/* A game that is set up poses a problem at its start; any other, where its main line ends. */
static bool epd_from_game(struct reading *reading)
{
    struct problem *problem = reading->problem;
    struct load_plan plan = {.common = &reading->settings->common, .rigour = RIGOUR_SOLVE};
    struct loader *loader = allocated(calloc(1, sizeof *loader));
    loader->plan = &plan;
    bool is_good = load_record(loader, problem->record);
    findings_report(&loader->findings, problem->record, reading->report);
    if (is_good) {
        const struct fk_game *game = &loader->game;
        bool is_set_up = problem->record->format == INPUT_PGN && !game->has_usual_start;
        const struct fk_tag *fen = fk_find_tag(game, "FEN");
        if (is_set_up && fen) {
            fk_split_epd(&reading->epd, fen->value);
            reading->is_bare_tag = reading->epd.fields == 1;
        }
        char *room = buffer_room(&problem->epd, FK_FEN_SIZE);
        problem->epd.length = fk_write_epd(is_set_up ? &game->start : &game->end, room);
        if (game->start.variant == fk_builtin_variant(0))
            buffer_add_string(&problem->epd, " variant chess;");
        operations_from_tags(game, true, &problem->epd);
    } else {
        const struct finding *finding = loader->findings.list;
        const struct finding *last = finding + loader->findings.count - 1;
        while (finding < last && finding->severity != SEVERITY_ERROR)
            finding++;
        fk_fail(&problem->error, 0, "%s", loader->findings.words.bytes + finding->message);
    }
    loader_free(loader);
    free(loader);
    return is_good;
}

static bool read_position(struct reading *reading)
{
    struct problem *problem = reading->problem;
    const struct record *record = problem->record;
    const struct common_options *common = &reading->settings->common;
    struct fk_error error;
    bool is_epd = !is_game(record);
    if (!is_epd && !epd_from_game(reading))
        return false;
    struct fk_text line = problem->epd.length > 0 ? buffer_text(&problem->epd) : record->text;
    if (!fk_read_epd(&reading->epd, &reading->setup, common->catalog, common->variant, line,
                     &error))
        return refuse(reading, text_after(line, error.offset), error.message);
    if (common->names_variant && reading->setup.variant != common->variant)
        problem->overrides |= OVERRIDES_VARIANT;
    problem->operations = reading->epd.operations;
    return true;
}

static bool same_stipulation(struct fk_stipulation a, struct fk_stipulation b)
{
    char first[FK_STIPULATION_SIZE];
    char second[FK_STIPULATION_SIZE];
    return strcmp(fk_write_stipulation(a, first), fk_write_stipulation(b, second)) == 0;
}

static bool check_id(struct reading *reading, struct fk_text part)
{
    return reading->settings->layout != AS_JSON || is_utf8(buffer_text(&reading->problem->id)) ||
           refuse(reading, part, ID_NOT_UTF8);
}

static bool read_operation(struct reading *reading, const struct fk_operation *operation)
{
    struct problem *problem = reading->problem;
    if (fk_text_is(operation->name, "id")) {
        problem->id.length = 0;
        add_unescaped(&problem->id, operation->operand);
        return check_id(reading, operation->operand);
    }
    if (fk_text_is(operation->name, "solutions")) {
        problem->expects_count = read_count(operation->operand, &problem->expected_count);
        return problem->expects_count ||
               refuse(reading, operation->whole, "`solutions` needs a whole number");
    }
    if (!fk_is_stipulation(operation))
        return true;
    struct fk_stipulation earlier = reading->stipulation;
    struct fk_error error;
    if (!fk_read_stipulation(operation->operand, &reading->stipulation, &error))
        return refuse(reading, operation->whole, error.message);
    return !fk_is_stipulated(earlier) || same_stipulation(earlier, reading->stipulation) ||
           refuse(reading, operation->whole, "the record has two different stipulations");
}

static void take_stipulation(struct problem *problem, struct fk_stipulation own,
                             const struct solve_settings *settings)
{
    struct fk_stipulation usual = settings->stipulation;
    if (fk_is_stipulated(own) && fk_is_stipulated(usual) && !same_stipulation(usual, own))
        problem->overrides |= OVERRIDES_STIPULATION;
    struct fk_stipulation *taken = &problem->posed.problem.stipulation;
    *taken = fk_is_stipulated(own) ? own : usual;
    if (fk_is_solved_by_lines(*taken))
        taken->restrictions = (struct fk_restrictions){0};
    else if (!fk_is_restricted(taken->restrictions))
        taken->restrictions = settings->restrictions;
}

/* A record's `solutions` only tells a key's cooks that they are expected. */
static bool read_operations(struct reading *reading)
{
    struct problem *problem = reading->problem;
    struct fk_operation operation;
    for (struct fk_text rest = problem->operations; fk_next_operation(&rest, &operation);)
        if (!read_operation(reading, &operation))
            return false;
    take_stipulation(problem, reading->stipulation, reading->settings);
    if (problem->expects_count && fk_is_solved_by_lines(problem->posed.problem.stipulation))
        problem->meant = problem->expected_count > 0 ? problem->expected_count : 1;
    return true;
}

/* --starts settles what a record leaves open, and overrules only -f. */
static bool settle_starter(struct reading *reading)
{
    struct problem *problem = reading->problem;
    const struct solve_settings *settings = reading->settings;
    struct fk_stipulation stipulation = problem->posed.problem.stipulation;
    uint8_t *side = &reading->setup.side;
    bool is_unsaid = reading->is_bare_tag || reading->epd.fields < 2;
    bool is_doubtful = !is_unsaid && fk_is_starter_doubtful(stipulation, *side);
    if (!settings->names_starter && is_doubtful)
        return refuse(reading, reading->epd.fen,
                      "Black usually starts in help play, but the FEN says w, as board editors do "
                      "unasked: say who starts with --starts white|black");
    if (!settings->names_starter)
        *side = is_unsaid && fk_black_starts(stipulation) ? FK_BLACK : *side;
    else if (is_unsaid || is_doubtful || settings->fen)
        *side = (uint8_t)settings->starter;
    else if (*side != settings->starter)
        problem->overrides |= OVERRIDES_STARTER;
    return true;
}

static void add_settings(struct fk_popeye_options *options, const struct solve_settings *settings)
{
    options->shows_variations |= settings->wants_every_defence;
    options->shows_set_play =
        (options->shows_set_play || settings->wants_set_play) && !settings->wants_keys_only;
    if (settings->wants_keys_only || (settings->wants_tries && options->refutations == 0))
        options->refutations = settings->wants_tries;
    if (settings->most_solutions > 0)
        options->most_solutions = settings->most_solutions;
}

static void warn_of_word(void *context, const struct fk_remark *remark)
{
    const struct reading *reading = context;
    diagnose(reading->report, place_in(reading->problem->record, remark->offset), SEVERITY_WARNING,
             "%s", remark->message);
}

static bool read_popeye(struct reading *reading)
{
    struct problem *problem = reading->problem;
    const struct record *record = problem->record;
    const struct solve_settings *settings = reading->settings;
    struct fk_printer printer = printer_to(&problem->id);
    struct fk_error error;
    if (!read_popeye_part(&problem->posed, record, &settings->common,
                          &(struct fk_listener){.hear = warn_of_word, .context = reading}, &error))
        return refuse_at(reading, place_in(record, error.offset), error.message);
    add_settings(&problem->posed.options, settings);
    take_stipulation(problem, problem->posed.problem.stipulation, settings);
    if (settings->names_starter && problem->posed.problem.position.side != settings->starter)
        problem->overrides |= OVERRIDES_STARTER;
    fk_print_popeye_name(record->text, record->part, &printer);
    return check_id(reading, record->text);
}

bool is_game(const struct record *record)
{
    return record->format != INPUT_EPD && record->format != INPUT_POPEYE &&
           fk_format_of(first_line(record->text), true) != FK_FORMAT_EPD;
}

void start_problem(struct problem *problem, const struct record *record,
                   const struct solve_settings *settings)
{
    *problem = (struct problem){
        .posed = {.options = fk_usual_popeye_options(), .is_last = true},
        .record = record,
        .id = problem->id,
        .expected_count = settings->solutions,
        .expects_count = settings->names_solutions,
        .meant = settings->solutions,
        .epd = problem->epd,
    };
    problem->epd.length = problem->id.length = 0;
    add_settings(&problem->posed.options, settings);
    take_stipulation(problem, settings->stipulation, settings);
}

bool check_problem(struct problem *problem, const struct solve_settings *settings,
                   struct report *report)
{
    struct reading reading = {.problem = problem, .settings = settings, .report = report};
    const struct fk_problem *posed = &problem->posed.problem;
    struct fk_error error;
    if (fk_check_problem(posed, &error) &&
        (!settings->letters || fk_letters_suit(settings->letters, posed->position.variant, &error)))
        return true;
    return refuse_at(&reading, problem->record->place, error.message);
}

static bool read_epd(struct reading *reading)
{
    struct fk_error error;
    return read_position(reading) && read_operations(reading) && settle_starter(reading) &&
           (fk_set_up(&reading->problem->posed.problem.position, &reading->setup, &error) ==
                FK_SET_UP ||
            refuse(reading, reading->epd.fen, error.message));
}

bool read_problem(struct problem *problem, const struct record *record,
                  const struct solve_settings *settings, struct report *report)
{
    struct reading reading = {.problem = problem, .settings = settings, .report = report};
    start_problem(problem, record, settings);
    if (record->is_too_long)
        return refuse_at(&reading, record->place, RECORD_TOO_LONG);
    if (!is_game(record) && settings->common.encoding && !is_utf8(record->text))
        return refuse_at(&reading, place_in(record, utf8_prefix_length(record->text)),
                         RECORD_MISENCODED);
    return (record->format == INPUT_POPEYE ? read_popeye(&reading) : read_epd(&reading)) &&
           check_problem(problem, settings, report);
}

void problem_free(struct problem *problem)
{
    buffer_free(&problem->epd);
    buffer_free(&problem->id);
}
