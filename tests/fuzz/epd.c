/* An EPD line, as validate and convert read it and as solve does. */
#include "fuzz.h"

#include "solve/problem.h"

static void read_as_problem(struct fk_catalog *catalog, const struct record *record)
{
    struct solve_settings settings = {
        .common = {.catalog = catalog, .variant = fk_builtin_variant(0)}};
    struct problem problem = {0};
    struct report report = {0};
    if (read_problem(&problem, record, &settings, &report))
        exercise_position(&problem.posed.problem.position, record->text);
    else
        require(report.status == STATUS_FINDING, "a problem is refused without an error");
    report_free(&report);
    problem_free(&problem);
}

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    struct record record = {.text = cut_line(&text), .place = {"-", 1, 1}, .format = INPUT_EPD};
    exercise_record(catalog, fk_builtin_variant(0), &record);
    read_as_problem(catalog, &record);
}
