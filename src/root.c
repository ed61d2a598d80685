#include "root.h"

#include "json.h"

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

bool find_root(const struct common_options *common, const char *fen, const char *turns,
               struct fk_position *root)
{
    bool is_found = true;
    if (fen) {
        struct record record = record_of_option("-f", fen);
        struct report report = {0};
        struct fk_epd epd;
        is_found =
            has_no_moves(&record, &report) && read_position(common, &record, &epd, root, &report);
        if (is_found)
            warn_of_override(common, root, record.place, &report);
        report_print(&report);
        report_free(&report);
    } else {
        fk_start(root, common->variant);
    }
    return is_found && (!turns || play_turns(root, turns));
}

void json_position(struct buffer *json, const struct fk_position *position)
{
    json_string(json, "variant", fk_facts_of(position->variant)->name);
    json_fen(json, "fen", position);
}
