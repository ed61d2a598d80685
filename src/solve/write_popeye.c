/* --to popeye. The library lays out the problem and its solution; here is the frame around them. */
#include "solve/write.h"

#include "popeye.h"
#include "render/text.h"

void write_popeye_opening(struct buffer *out, const struct solve_settings *settings)
{
    buffer_printf(out, "Popeye's layout, by fairykit v" FK_VERSION " (%zu MB)\n",
                  settings->table_bytes >> 20);
}

/* What stands before the moves, and is neither a twin nor a board, would upset Popeye's readers. */
void write_popeye_heading(struct buffer *out, const struct problem *problem,
                          const struct solve_settings *settings)
{
    struct fk_printer printer = printer_to(out);
    const struct fk_position *position = &problem->posed.problem.position;
    if (problem->record->format == INPUT_POPEYE) {
        fk_print_popeye_heading(problem->record->text, problem->record->part, &printer);
    } else if (settings->wants_diagram || settings->scans) {
        buffer_add_text(out, buffer_text(&problem->id));
        buffer_add_char(out, '\n');
        write_text_board(out, position);
    }
}

static void print_to_results(void *context, struct fk_text text)
{
    struct work *work = context;
    buffer_add_text(&work->report->results, text);
    mind_results(work);
}

const struct fk_answer *solve_as_popeye(struct work *work, const struct problem *problem,
                                        const struct fk_request *request)
{
    write_popeye_heading(&work->report->results, problem, work->settings);
    return fk_print_popeye_solution(work->study, &problem->posed, request,
                                    &(struct fk_printer){print_to_results, work});
}

void write_popeye_closing(struct buffer *out, enum fk_language language,
                          enum completeness completeness, double seconds)
{
    static const char *const endings[][FK_LANGUAGES] = {
        [COMPLETE] = {"\nsolution finished.", "\nLoesung beendet.", "\nsolution terminee."},
        [CONTENT_WITH_SOME] = {"Partial solution", "Partielle Loesung", "solution partielle"},
        [CUT_SHORT] = {"solving interrupted.", "Bearbeitung abgebrochen.", "solution interrompue."},
    };
    static const char *const times[FK_LANGUAGES] = {"Time", "Zeit", "Temps"};
    buffer_printf(out, "%s %s = %.3f s\n\n\n", endings[completeness][language], times[language],
                  seconds);
}
