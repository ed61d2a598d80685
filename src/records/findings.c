#include "records/findings.h"

#include <inttypes.h>

#include "json.h"

enum { SHOWN_TURN_BYTES = 60 };

void findings_clear(struct findings *findings)
{
    findings->count = findings->errors = findings->warnings = findings->words.length = 0;
}

static void add_turn(struct buffer *words, const struct fk_item *turn)
{
    bool is_cut = turn->text.length > SHOWN_TURN_BYTES;
    buffer_printf(words, "%" PRIu32 "%s ", turn->number, turn->side == FK_WHITE ? "." : "...");
    for (size_t i = 0; i < (is_cut ? SHOWN_TURN_BYTES : turn->text.length); i++) {
        if (turn->text.start[i] == '\0')
            buffer_add_string(words, "\\x00");
        else
            buffer_add_char(words, turn->text.start[i]);
    }
    buffer_add_string(words, is_cut ? "..." : "");
}

void findings_add(struct findings *findings, enum severity severity, size_t offset,
                  const struct fk_item *turn, const char *message)
{
    bool is_error = severity >= SEVERITY_ERROR;
    findings->errors += is_error;
    findings->warnings += !is_error;
    /* The last place is kept for an error, so that no record is refused without a reason. */
    if (findings->count >= MOST_FINDINGS - (size_t)!is_error)
        return;

    size_t index = findings->count++;
    for (; index > 0 && findings->list[index - 1].offset > offset; index--)
        findings->list[index] = findings->list[index - 1];
    struct finding *finding = &findings->list[index];
    *finding = (struct finding){offset, severity, findings->words.length, 0};
    if (turn)
        add_turn(&findings->words, turn);
    buffer_add_char(&findings->words, '\0');
    finding->message = findings->words.length;
    buffer_add(&findings->words, message, strlen(message) + 1);
}

/* Goes on from the last place, since the findings are in order. */
struct places {
    const struct record *record;
    struct place place;
    size_t offset;
};

static struct place next_place(struct places *places, size_t offset)
{
    struct fk_text text = places->record->text;
    offset = offset < text.length ? offset : text.length;
    struct fk_text passed = {text.start + places->offset, offset - places->offset};
    places->offset = offset;
    return places->place = place_after(places->place, passed);
}

const char *record_noun(const struct record *record)
{
    if (record->format == INPUT_POPEYE)
        return "problem";
    return record->format == INPUT_EPD ? "position" : "game";
}

void findings_report(const struct findings *findings, const struct record *record,
                     struct report *report)
{
    struct places places = {record, record->place, 0};
    for (size_t i = 0; i < findings->count; i++) {
        const struct finding *finding = &findings->list[i];
        const char *turn = findings->words.bytes + finding->turn;
        diagnose(report, next_place(&places, finding->offset), finding->severity,
                 "%s %" PRIu64 "%s%s: %s", record_noun(record), record->number, *turn ? ", " : "",
                 turn, findings->words.bytes + finding->message);
    }
    size_t unlisted = findings->errors + findings->warnings - findings->count;
    if (unlisted > 0)
        diagnose(report, places.place, SEVERITY_NOTE, "%s %" PRIu64 ": %zu more are not shown",
                 record_noun(record), record->number, unlisted);
}

void findings_json(const struct findings *findings, const struct record *record,
                   struct buffer *json)
{
    struct places places = {record, record->place, 0};
    json_open(json, "diagnostics", '[');
    for (size_t i = 0; i < findings->count; i++) {
        const struct finding *finding = &findings->list[i];
        const char *turn = findings->words.bytes + finding->turn;
        struct place place = next_place(&places, finding->offset);
        json_open(json, NULL, '{');
        json_string(json, "severity", finding->severity >= SEVERITY_ERROR ? "error" : "warning");
        json_number(json, "line", place.line);
        json_number(json, "column", place.column);
        json_string(json, "turn", *turn ? turn : NULL);
        json_string(json, "message", findings->words.bytes + finding->message);
        json_close(json, '}');
    }
    json_close(json, ']');
}
