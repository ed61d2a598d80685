#include "records/load.h"

#include "pgn4/pgn4.h"
#include "popeye/popeye.h"
#include "records/checks.h"
#include "text.h"

void loader_free(struct loader *loader)
{
    fk_free_game(&loader->game);
    buffer_free(&loader->findings.words);
    buffer_free(&loader->variant_name);
    buffer_free(&loader->scratch);
    buffer_free(&loader->translation);
}

bool note_fault(struct loader *loader, enum fault fault, size_t offset, const struct fk_item *turn,
                const char *message)
{
    static const enum rigour error_from[] = {
        [FAULT_FATAL] = RIGOUR_CONVERT,   [FAULT_RIGHT] = RIGOUR_SOLVE,
        [FAULT_RESULT] = RIGOUR_VALIDATE, [FAULT_DOUBT] = RIGOUR_STRICT,
        [FAULT_MINOR] = RIGOUR_STRICT,
    };
    enum rigour rigour = loader->plan->rigour;
    bool is_error = rigour >= error_from[fault];
    if (fault != FAULT_MINOR || rigour >= RIGOUR_VALIDATE)
        findings_add(&loader->findings, is_error ? SEVERITY_ERROR : SEVERITY_WARNING, offset, turn,
                     message);
    return !is_error;
}

static bool refuse(struct loader *loader, size_t offset, const char *message)
{
    return note_fault(loader, FAULT_FATAL, offset, NULL, message);
}

static void hear(void *context, const struct fk_remark *remark)
{
    struct loader *loader = context;
    note_fault(loader, remark->is_error ? FAULT_FATAL : FAULT_MINOR, loader->base + remark->offset,
               remark->turn, remark->message);
}

static struct fk_listener listener_of(struct loader *loader)
{
    return (struct fk_listener){hear, loader, loader->plan->rigour >= RIGOUR_VALIDATE};
}

/* How far a record could be read. After a fault in its syntax, the turns before are still played.
 */
enum reading { READ_NOTHING, READ_PART, READ_ALL };

static enum reading read_movetext(struct loader *loader, struct fk_text text)
{
    struct fk_listener listener = listener_of(loader);
    return fk_read_pgn(&loader->game, text, &listener) ? READ_ALL : READ_PART;
}

static enum reading read_pgn(struct loader *loader, struct fk_text text)
{
    enum reading reading = read_movetext(loader, text);
    bool has_start = reading == READ_ALL || loader->game.item_count > 0;
    return has_start && start_from_tags(loader) ? reading : READ_NOTHING;
}

/* The main line's first move number, if it is later than the game's start allows; or NULL. */
static const struct fk_item *late_start(const struct fk_game *game)
{
    uint64_t plies = game->start.side;
    for (size_t i = 0; i < game->item_count && game->items[i].type != FK_ITEM_OPEN; i++) {
        const struct fk_item *item = &game->items[i];
        if (item->type == FK_ITEM_TURN && item->number != 0)
            return item->number > game->start.move_number + plies / 2 ? item : NULL;
        plies += item->type == FK_ITEM_TURN;
    }
    return NULL;
}

/* A result that comes too early ends its game, and what is left must not pass for another. */
static enum reading read_game(struct loader *loader, const struct record *record)
{
    const struct fk_game *game = &loader->game;
    enum reading reading = read_pgn(loader, record->text);
    bool may_be_tail = reading != READ_NOTHING && record->number > 1 && game->tag_count == 0 &&
                       game->has_usual_start;
    const struct fk_item *late = may_be_tail ? late_start(game) : NULL;
    if (!late)
        return reading;
    refuse(loader, late->offset,
           "these turns have no tags and are numbered from past the start, so they seem to follow "
           "the result of the game before");
    return READ_NOTHING;
}

/* The lines before may have been the start of this game, and only had nothing to show it. */
static enum reading read_bare_turns(struct loader *loader, const struct record *record)
{
    enum reading reading = read_pgn(loader, record->text);
    if (!record->is_guessed || (loader->game.result == FK_NO_RESULT && loader->game.tag_count == 0))
        return reading;
    refuse(loader, 0,
           "this line is PGN, but those before it were read as a game each: name the format, with "
           "--from pgn or --from san");
    return READ_NOTHING;
}

/* Takes a word, and the space after it, off the front of `text`. */
static bool take_word(struct fk_text *text, const char *word)
{
    if (!text_starts_with(*text, word))
        return false;
    struct fk_text rest = text_after(*text, strlen(word));
    size_t space = fk_count_space(rest);
    if (space > 0 || rest.length == 0)
        *text = text_after(rest, space);
    return space > 0 || rest.length == 0;
}

/* A line of turns, which may come as the UCI protocol's position command. */
static enum reading read_turns(struct loader *loader, const struct record *record)
{
    struct fk_text line = record->text;
    struct fk_text rest = line;
    if (!take_word(&rest, "position"))
        return read_bare_turns(loader, record);
    bool has_fen = take_word(&rest, "fen");
    struct fk_text fen = rest;
    const char *moves = memmem(rest.start, rest.length, "moves", strlen("moves"));
    if (has_fen) {
        fen.length = moves ? (size_t)(moves - rest.start) : rest.length;
        rest = text_after(rest, fen.length);
    }
    if ((!has_fen && !take_word(&rest, "startpos")) ||
        (!take_word(&rest, "moves") && rest.length)) {
        refuse(loader, (size_t)(rest.start - line.start),
               "\"position\" takes \"startpos\" or \"fen FEN\", and then \"moves\"");
        return READ_NOTHING;
    }

    loader->base = (size_t)(rest.start - line.start);
    enum reading reading = read_movetext(loader, rest);
    const struct fk_variant *variant = loader->plan->common->variant;
    struct fen_source source = {(size_t)(fen.start - line.start), true, ""};
    bool has_start =
        has_fen ? start_from_fen(loader, variant, fen, source) : start_as_usual(loader, variant);
    return has_start ? reading : READ_NOTHING;
}

static bool read_popeye(struct loader *loader, const struct record *record)
{
    struct fk_error error;
    struct fk_error warning = {0};
    loader->translation.length = 0;
    if (!popeye_to_epd(record->text, record->part, loader->plan->common->variant,
                       &loader->translation, &error, &warning))
        return refuse(loader, error.offset, error.message);
    if (*warning.message)
        note_fault(loader, FAULT_DOUBT, warning.offset, NULL, warning.message);
    return start_from_epd(loader, buffer_text(&loader->translation),
                          (struct fen_source){0, false, ""});
}

static bool read_pgn4(struct loader *loader, struct fk_text text)
{
    struct fk_error error;
    if (!pgn4_read(&loader->game, text, &error))
        return refuse(loader, error.offset, error.message);
    return start_from_tags(loader);
}

static enum reading read_record(struct loader *loader, const struct record *record)
{
    bool is_read = false;
    size_t decoded = loader->plan->common->encoding ? utf8_prefix_length(record->text) : SIZE_MAX;
    if (record->is_too_long)
        refuse(loader, 0, RECORD_TOO_LONG);
    else if (decoded < record->text.length)
        refuse(loader, decoded, RECORD_MISENCODED);
    else if (record->format == INPUT_PGN)
        return read_game(loader, record);
    else if (record->format == INPUT_TURNS)
        return read_turns(loader, record);
    else if (record->format == INPUT_EPD)
        is_read = start_from_epd(loader, record->text, (struct fen_source){0, true, ""});
    else if (record->format == INPUT_POPEYE)
        is_read = read_popeye(loader, record);
    else
        is_read = read_pgn4(loader, record->text);
    return is_read ? READ_ALL : READ_NOTHING;
}

bool load_record(struct loader *loader, const struct record *record)
{
    struct fk_game *game = &loader->game;
    findings_clear(&loader->findings);
    fk_clear_game(game);
    game->result = FK_NO_RESULT;
    loader->variant = NULL;
    loader->outcome = (struct fk_outcome){0};
    loader->overrides_variant = loader->is_played_out = false;
    loader->base = 0;

    enum reading reading = read_record(loader, record);
    if (reading == READ_NOTHING)
        return false;
    struct fk_replay replay = {.spelling = loader->plan->spelling,
                               .letters = loader->plan->out_letters,
                               .expects_numbers = record->format == INPUT_PGN,
                               .listener = listener_of(loader)};
    /* PGN4 owes nothing to PGN's export format. */
    replay.listener.wants_warnings &= record->format != INPUT_PGN4;
    game->letters = record->format == INPUT_PGN4 ? NULL : loader->plan->letters;
    loader->is_played_out = fk_play_game(game, &replay) && reading == READ_ALL;
    if (reading == READ_ALL)
        settle_result(loader, record);
    return loader->findings.errors == 0;
}
