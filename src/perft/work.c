/* Counts the parts of a split. */
#include "perft/lines.h"
#include "perft/part.h"

static bool ask_part(const struct perft_settings *settings, struct line *line)
{
    (void)settings;
    struct part part;
    if (!read_part(line->record, &line->epd, &part, &line->report))
        return false;
    line->questions[line->question_count++] = (struct question){.depth = part.depth};
    return true;
}

static void answer_part(void *context, struct line *line, bool is_counted)
{
    (void)context;
    struct part part;
    if (!is_counted || !read_part(line->record, &line->epd, &part, &line->report))
        return;
    part.is_counted = true;
    part.lines = line->questions[0].lines;
    add_part(&line->report.results, line->epd.fen, line->position.variant, &part);
}

void run_work(const struct perft_settings *settings)
{
    count_each_line(&(struct line_plan){settings, NULL, ask_part, answer_part, false});
}
