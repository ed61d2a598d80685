#include "solve/problem.h"

#include <stdlib.h>

#include "records/load.h"
#include "records/operations.h"
#include "stipulation.h"
#include "text.h"

struct reading {
    struct problem *problem;
    const struct solve_settings *settings;
    struct report *report;
    struct fk_epd epd;
    bool is_bare_tag; /* the position came from a FEN tag that is only a board */
    struct fk_setup setup;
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
    if (record->is_too_long)
        return refuse_at(reading, record->place, RECORD_TOO_LONG);
    bool is_epd = record->format == INPUT_EPD || fk_starts_with_board(record->text);
    if (!is_epd && !epd_from_game(reading))
        return false;
    if (is_epd && common->encoding && !is_utf8(record->text))
        return refuse(reading, text_after(record->text, utf8_prefix_length(record->text)),
                      RECORD_MISENCODED);
    struct fk_text line = problem->epd.length > 0 ? buffer_text(&problem->epd) : record->text;
    if (!fk_read_epd(&reading->epd, &reading->setup, common->catalog, common->variant, line,
                     &error))
        return refuse(reading, text_after(line, error.offset), error.message);
    if (common->names_variant && reading->setup.variant != common->variant)
        problem->overrides |= OVERRIDES_VARIANT;
    problem->operations = reading->epd.operations;
    return true;
}

static bool same_claim(struct fk_claim a, struct fk_claim b)
{
    return a.stipulation.genre == b.stipulation.genre && a.stipulation.goal == b.stipulation.goal &&
           a.plies == b.plies;
}

static bool read_operation(struct reading *reading, const struct fk_operation *operation)
{
    struct problem *problem = reading->problem;
    if (fk_text_is(operation->name, "id")) {
        problem->unescaped_id.length = 0;
        add_unescaped(&problem->unescaped_id, operation->operand);
        problem->id = buffer_text(&problem->unescaped_id);
        if (reading->settings->layout == AS_JSON && !is_utf8(problem->id))
            return refuse(reading, operation->operand, ID_NOT_UTF8);
    } else if (fk_text_is(operation->name, "solutions")) {
        problem->expects_count = read_count(operation->operand, &problem->expected_count);
        if (!problem->expects_count)
            return refuse(reading, operation->whole, "`solutions` needs a whole number");
    } else if (is_stipulation(operation)) {
        struct fk_claim claim;
        struct fk_error error;
        if (!read_stipulation(operation->operand, &claim, &error))
            return refuse(reading, operation->whole, error.message);
        if (problem->claim.plies > 0 && !same_claim(claim, problem->claim))
            return refuse(reading, operation->whole, "the record has two different stipulations");
        problem->claim = claim;
    }
    return true;
}

static bool read_operations(struct reading *reading)
{
    struct problem *problem = reading->problem;
    struct fk_operation operation;
    for (struct fk_text rest = problem->operations; fk_next_operation(&rest, &operation);)
        if (!read_operation(reading, &operation))
            return false;

    struct fk_claim usual = reading->settings->claim;
    if (problem->claim.plies == 0)
        problem->claim = usual;
    else if (usual.plies > 0 && !same_claim(usual, problem->claim))
        problem->overrides |= OVERRIDES_STIPULATION;
    if (problem->claim.stipulation.goal == FK_GOAL_STALEMATE &&
        fk_facts_of(reading->setup.variant)->has_no_check)
        return refuse(reading, reading->epd.fen,
                      "this game has no stalemate to play for: a side that has no step wins");
    return true;
}

/* --starts settles what a record leaves open, and overrules only -f. */
static bool settle_starter(struct reading *reading)
{
    struct problem *problem = reading->problem;
    const struct solve_settings *settings = reading->settings;
    uint8_t *side = &reading->setup.side;
    bool is_blacks = black_usually_starts(problem->claim);
    bool is_unsaid = reading->is_bare_tag || reading->epd.fields < 2;
    bool is_doubtful =
        is_blacks && !is_unsaid && *side == FK_WHITE && problem->record->format != INPUT_POPEYE;
    if (!settings->names_starter && is_doubtful)
        return refuse(reading, reading->epd.fen,
                      "Black usually starts in help play, but the FEN says w, as board editors do "
                      "unasked: say who starts with --starts white|black");
    if (!settings->names_starter)
        *side = is_unsaid && is_blacks ? FK_BLACK : *side;
    else if (is_unsaid || is_doubtful || settings->fen)
        *side = (uint8_t)settings->starter;
    else if (*side != settings->starter)
        problem->overrides |= OVERRIDES_STARTER;
    return true;
}

bool read_problem(struct problem *problem, const struct record *record,
                  const struct solve_settings *settings, struct report *report)
{
    *problem = (struct problem){
        .record = record, .epd = problem->epd, .unescaped_id = problem->unescaped_id};
    problem->epd.length = 0;
    struct reading reading = {.problem = problem, .settings = settings, .report = report};
    if (!read_position(&reading) || !read_operations(&reading) || !settle_starter(&reading))
        return false;

    struct fk_error error;
    if (fk_set_up(&problem->position, &reading.setup, &error) != FK_SET_UP ||
        (settings->letters && !fk_letters_suit(settings->letters, reading.setup.variant, &error)))
        return refuse(&reading, reading.epd.fen, error.message);
    return true;
}

void problem_free(struct problem *problem)
{
    buffer_free(&problem->epd);
    buffer_free(&problem->unescaped_id);
}
