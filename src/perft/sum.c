/* Adds up the counted parts of a split, and makes sure that each is there once. */
#include <stdlib.h>

#include "json.h"
#include "perft/part.h"

enum { MOST_NAMED = 10 };

struct sum {
    struct part first;
    bool *is_seen; /* by the part's number; NULL before the first part */
    size_t seen;
    fk_count lines;
    struct report report;
};

/* Returns what is wrong with the part, or NULL. */
static const char *add_up(struct sum *sum, const struct part *part)
{
    if (!sum->is_seen) {
        sum->first = *part;
        sum->is_seen = allocated(calloc(part->total + 1, sizeof *sum->is_seen));
    }
    if (part->job != sum->first.job || part->total != sum->first.total)
        return "belongs to another split than the first line does";
    if (!part->is_counted)
        return "has no count: pass it through --work";
    if (sum->is_seen[part->number])
        return "is repeated";
    sum->is_seen[part->number] = true;
    sum->seen++;
    sum->lines = sum_of(sum->lines, product_of(part->times, part->lines));
    return NULL;
}

static void add_record(struct sum *sum, const struct record *record)
{
    struct fk_epd epd;
    struct part part;
    fk_split_epd(&epd, record->text);
    if (!read_part(record, &epd, &part, &sum->report))
        return;
    const char *fault = add_up(sum, &part);
    if (fault)
        diagnose(&sum->report, record->place, SEVERITY_ERROR, "part %zu %s", part.number, fault);
}

static void report_missing(struct sum *sum)
{
    size_t missing = sum->first.total - sum->seen;
    struct buffer list = {0};
    for (size_t number = 1, named = 0; named < missing && named < MOST_NAMED; number++)
        if (!sum->is_seen[number])
            buffer_printf(&list, "%s%zu", named++ > 0 ? ", " : "", number);
    diagnose(&sum->report, NO_PLACE, SEVERITY_ERROR, "%zu of the %zu parts %s missing: %s%s",
             missing, sum->first.total, missing == 1 ? "is" : "are", buffer_string(&list),
             missing > MOST_NAMED ? ", ..." : "");
    buffer_free(&list);
}

static void conclude(struct sum *sum, bool as_json)
{
    struct buffer *out = &sum->report.results;
    if (!sum->is_seen) {
        diagnose(&sum->report, NO_PLACE, SEVERITY_ERROR, "there are no parts to add up");
    } else if (sum->seen < sum->first.total) {
        report_missing(sum);
    } else if (exit_status() != STATUS_OK) {
        return;
    } else if (as_json) {
        json_open(out, NULL, '{');
        json_number(out, "parts", sum->seen);
        json_number(out, "nodes", sum->lines);
        buffer_add_string(out, "}\n");
    } else {
        buffer_add_number(out, sum->lines);
        buffer_add_char(out, '\n');
    }
}

void run_sum(const struct perft_settings *settings)
{
    struct input *input =
        input_open(&(struct input_plan){.common = &settings->common, .format = INPUT_EPD});
    struct batch batch = {0};
    struct sum sum = {0};
    while (input_take(input, &batch, &sum.report) != TOOK_NOTHING) {
        for (size_t i = 0; i < batch.count; i++)
            add_record(&sum, &batch.records[i]);
        report_print(&sum.report);
    }
    conclude(&sum, settings->common.json);
    report_print(&sum.report);
    report_free(&sum.report);
    free(sum.is_seen);
    batch_free(&batch);
    input_close(input);
}
