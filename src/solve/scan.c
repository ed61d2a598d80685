#include "solve/scan.h"

#include <stdlib.h>

#include "records/load.h"
#include "render/caption.h"

struct scan {
    struct work *work;
    struct problem *problem;
    size_t title_length; /* of the problem's id, before the move */
    bool is_good;
};

static void try_position(struct scan *scan, const struct fk_position *position)
{
    struct work *work = scan->work;
    struct problem *problem = scan->problem;
    if (!scan->is_good || work->stop == OUTGROWN || work->stop == INTERRUPTED)
        return;
    fk_copy(&problem->posed.problem.position, position);
    problem->id.length = scan->title_length;
    buffer_add_string(&problem->id, scan->title_length > 0 ? ", move " : "Move ");
    buffer_add_number(&problem->id, position->move_number);
    scan->is_good = check_problem(problem, work->settings, work->report);
    if (scan->is_good)
        answer_problem(work, problem);
}

static void visit_item(void *scan, const struct fk_visit *visit)
{
    if (visit->turn && visit->depth == 0)
        try_position(scan, visit->position);
}

void scan_game(struct work *work, struct problem *problem)
{
    struct load_plan plan = {.common = &work->settings->common, .rigour = RIGOUR_SOLVE};
    struct loader *loader = allocated(calloc(1, sizeof *loader));
    loader->plan = &plan;
    struct scan scan = {work, problem, 0, load_record(loader, problem->record)};
    findings_report(&loader->findings, problem->record, work->report);
    if (scan.is_good) {
        problem->game = &loader->game;
        problem->id.length = 0;
        write_title(&problem->id, problem->game);
        if (known_tag(problem->game, "White").length + known_tag(problem->game, "Black").length)
            add_phrase(&problem->id, 0, known_tag(problem->game, "Event"));
        add_phrase(&problem->id, 0, known_tag(problem->game, "Date"));
        scan.title_length = problem->id.length;
        try_position(&scan, &problem->game->start);
        if (!fk_walk_game(problem->game, visit_item, &scan))
            fail_for_memory();
    }
    problem->game = NULL;
    loader_free(loader);
    free(loader);
}
