/* --keys: one line for each problem. */
#include "solve/write.h"

struct listing {
    struct work *work;
    bool has_written;
};

static bool write_line(void *context, const struct fk_turn *turns, int count,
                       const struct fk_position *end)
{
    struct listing *listing = context;
    struct buffer *out = &listing->work->report->results;
    buffer_add_string(out, listing->has_written ? " | " : "");
    for (int i = 0; i < count; i++) {
        if (fk_is_pass(&turns[i]))
            continue;
        buffer_add_string(out, i > 0 ? " " : "");
        out->length +=
            fk_write_coordinates(end->variant, &turns[i], buffer_room(out, FK_TURN_SIZE));
    }
    listing->has_written = true;
    mind_results(listing->work);
    return true;
}

const struct fk_answer *solve_as_keys(struct work *work, const struct fk_problem *problem,
                                      struct fk_request *request)
{
    struct buffer *out = &work->report->results;
    size_t start = out->length;
    request->visit_line = write_line;
    request->line_context = &(struct listing){work, false};
    work->has_spilt = false;
    const struct fk_answer *found = fk_solve(work->study, problem, request);
    if (found->limit != FK_NO_LIMIT) {
        /* Solutions that have been printed cannot be taken back. */
        out->length = work->has_spilt ? out->length : start;
        buffer_add_string(out, work->has_spilt ? " | ?" : "?");
    } else if (found->solutions == 0) {
        buffer_add_char(out, '-');
    } else if (!fk_is_solved_by_lines(problem->stipulation)) {
        for (const struct fk_turn_list *key = found->keys; key; key = key->next)
            buffer_printf(out, "%s%s", key->coordinates, key->next ? " " : "");
    }
    buffer_add_char(out, '\n');
    return found;
}
