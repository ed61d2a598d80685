#include "report.h"

#include <stdatomic.h>

#include "output.h"
#include "text.h"

static const struct {
    const char *label, *colour;
    enum status status;
} severities[] = {
    [SEVERITY_NOTE] = {"note:", "1;36", STATUS_OK},
    [SEVERITY_WARNING] = {"warning:", "1;35", STATUS_OK},
    [SEVERITY_ERROR] = {"error:", "1;31", STATUS_FINDING},
    [SEVERITY_TROUBLE] = {"error:", "1;31", STATUS_TROUBLE},
};

static atomic_bool has_printed[STATUS_TROUBLE + 1];

static void add_place(struct buffer *line, struct place place)
{
    buffer_add_printable(line, fk_text_of(place.file ? place.file : program_name()));
    if (place.line > 0) {
        buffer_add_char(line, ':');
        buffer_add_number(line, place.line);
    }
    if (place.line > 0 && place.column > 0) {
        buffer_add_char(line, ':');
        buffer_add_number(line, place.column);
    }
    buffer_add_string(line, ": ");
}

void vdiagnose(struct report *report, struct place place, enum severity severity,
               const char *format, va_list arguments)
{
    struct buffer *line = &report->diagnostics;
    add_place(line, place);
    if (diagnostics_have_colour())
        buffer_printf(line, "\033[%sm%s\033[m", severities[severity].colour,
                      severities[severity].label);
    else
        buffer_add_string(line, severities[severity].label);
    buffer_add_char(line, ' ');

    struct buffer message = {0};
    buffer_vprintf(&message, format, arguments);
    buffer_add_printable(line, buffer_text(&message));
    buffer_free(&message);
    buffer_add_char(line, '\n');

    if (report->status < severities[severity].status)
        report->status = severities[severity].status;
}

void diagnose(struct report *report, struct place place, enum severity severity, const char *format,
              ...)
{
    va_list arguments;
    va_start(arguments, format);
    vdiagnose(report, place, severity, format, arguments);
    va_end(arguments);
}

void diagnose_now(struct place place, enum severity severity, const char *format, ...)
{
    struct report report = {0};
    va_list arguments;
    va_start(arguments, format);
    vdiagnose(&report, place, severity, format, arguments);
    va_end(arguments);
    report_print(&report);
    report_free(&report);
}

void report_print(struct report *report)
{
    write_results(buffer_text(&report->results));
    write_diagnostics(buffer_text(&report->diagnostics));
    has_printed[report->status] = true;
    report->results.length = report->diagnostics.length = 0;
    report->status = STATUS_OK;
}

void report_free(struct report *report)
{
    buffer_free(&report->results);
    buffer_free(&report->diagnostics);
}

enum status exit_status(void)
{
    if (has_printed[STATUS_TROUBLE])
        return STATUS_TROUBLE;
    return has_printed[STATUS_FINDING] ? STATUS_FINDING : STATUS_OK;
}
