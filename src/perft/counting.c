#include "perft/counting.h"

#include "json.h"
#include "progress.h"

bool read_position(const struct common_options *common, const struct record *record,
                   struct fk_epd *epd, struct fk_position *position, struct report *report)
{
    struct fk_setup setup;
    struct fk_error error = {.message = RECORD_TOO_LONG};
    if (!record->is_too_long &&
        fk_read_epd(epd, &setup, common->catalog, common->variant, record->text, &error) &&
        fk_set_up(position, &setup, &error) == FK_SET_UP)
        return true;
    diagnose(report, place_in(record, error.offset), SEVERITY_ERROR, "%s", error.message);
    return false;
}

void warn_of_override(const struct common_options *common, const struct fk_position *position,
                      struct place place, struct report *report)
{
    static bool has_warned;
    if (has_warned || !common->names_variant || position->variant == common->variant)
        return;
    has_warned = true;
    diagnose(report, place, SEVERITY_WARNING, "the record's own variant, %s, overrides -v %s",
             fk_facts_of(position->variant)->name, fk_facts_of(common->variant)->name);
}

static struct record record_of_option(const char *option, const char *argument)
{
    return (struct record){.text = fk_text_of(argument), .place = {option, 1, 1}};
}

static void hear_of_turn(void *context, const struct fk_remark *remark)
{
    if (!remark->is_error)
        return;
    struct fk_text turn = remark->turn ? remark->turn->text : fk_text_of("");
    diagnose_now(place_in(context, remark->offset), SEVERITY_ERROR, "%.*s%s%s", (int)turn.length,
                 turn.start, remark->turn ? ": " : "", remark->message);
}

static bool play_turns(struct fk_position *position, const char *turns)
{
    struct record record = record_of_option("-m", turns);
    struct fk_replay replay = {.listener = {.hear = hear_of_turn, .context = &record}};
    struct fk_game game = {0};
    bool is_legal = fk_read_pgn(&game, record.text, &replay.listener);
    const struct fk_tag *fen = fk_find_tag(&game, "FEN");
    if (is_legal && fen) {
        diagnose_now(place_in(&record, fen->offset), SEVERITY_ERROR,
                     "-m takes turns alone: give the position with -f");
        is_legal = false;
    }
    game.start = *position;
    is_legal = is_legal && fk_play_game(&game, &replay);
    *position = game.end;
    fk_free_game(&game);
    return is_legal;
}

static bool has_no_moves(const struct record *record, struct report *report)
{
    struct fk_epd epd;
    fk_split_epd(&epd, record->text);
    if (!epd.has_moves)
        return true;
    diagnose(report, place_in(record, (size_t)(epd.operations.start - record->text.start)),
             SEVERITY_ERROR, "-f takes a position alone: give the turns with -m");
    return false;
}

bool find_root(const struct perft_settings *settings, struct fk_position *root)
{
    bool is_found = true;
    if (settings->fen) {
        struct record record = record_of_option("-f", settings->fen);
        struct report report = {0};
        struct fk_epd epd;
        is_found = has_no_moves(&record, &report) &&
                   read_position(&settings->common, &record, &epd, root, &report);
        if (is_found)
            warn_of_override(&settings->common, root, record.place, &report);
        report_print(&report);
        report_free(&report);
    } else {
        fk_start(root, settings->common.variant);
    }
    return is_found && (!settings->turns || play_turns(root, settings->turns));
}

static void show_parts(void *context, size_t done, size_t total)
{
    (void)context;
    progress_show("parts", done, total);
}

struct fk_counter *new_counter(const struct perft_settings *settings, bool shows_progress)
{
    return allocated(fk_counter_new(&(struct fk_perft_options){
        .table_bytes = settings->table_bytes,
        .threads = settings->common.jobs,
        .progress = shows_progress ? show_parts : NULL,
    }));
}

fk_count count_lines(struct fk_counter *counter, const struct fk_position *position, int depth)
{
    fk_count lines;
    struct fk_error error;
    if (!fk_perft(counter, position, depth, &lines, &error))
        fail(STATUS_FINDING, "%s", error.message);
    return lines;
}

static _Noreturn void fail_for_size(void)
{
    fail(STATUS_FINDING, "the count does not fit in 128 bits");
}

fk_count sum_of(fk_count a, fk_count b)
{
    if (a > ~b)
        fail_for_size();
    return a + b;
}

fk_count product_of(fk_count a, fk_count b)
{
    if (b > 0 && a > ~(fk_count)0 / b)
        fail_for_size();
    return a * b;
}

struct relay {
    fk_turn_visitor *visit;
    void *context;
};

static bool relay_turn(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    const struct relay *relay = context;
    bool lacks_bird_move =
        fk_facts_of(after->variant)->bird && turn->steps[turn->count - 1].type != FK_BIRD_MOVE;
    if (!lacks_bird_move)
        return relay->visit(relay->context, turn, after);

    struct fk_setup setup;
    fk_setup_of(after, &setup);
    struct fk_turn whole = *turn;
    struct fk_step *bird_move = &whole.steps[whole.count++];
    *bird_move = (struct fk_step){.from = FK_NO_SQUARE, .type = FK_BIRD_MOVE};
    for (; bird_move->to < FK_SQUARES; bird_move->to++) {
        bool is_empty = setup.cells[bird_move->to].occupant == FK_EMPTY;
        if (is_empty && !relay->visit(relay->context, &whole, after))
            return false;
    }
    return true;
}

void each_counted_turn(const struct fk_position *position, fk_turn_visitor *visit, void *context)
{
    fk_each_turn(position, relay_turn, &(struct relay){visit, context});
}

void json_position(struct buffer *json, const struct fk_position *position)
{
    json_string(json, "variant", fk_facts_of(position->variant)->name);
    json_fen(json, "fen", position);
}
