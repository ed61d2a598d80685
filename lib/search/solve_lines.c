/* Every line of keys, in the order of the turns' coordinates. */
#include <stdlib.h>
#include <string.h>

#include "fairykit/notation.h"
#include "search/help/help.h"
#include "search/solve.h"
#include "search/solve_series.h"

struct named_turn {
    struct fk_turn turn;
    char name[FK_TURN_SIZE];
};

struct line_walk {
    struct fk_solver *solver;
    const struct series_graph *graph; /* or NULL */
    struct expedition *expedition;    /* likewise */
    fk_line_visitor *visit;
    void *context;
    size_t lines;
    bool is_ended, is_cut_short;
    bool is_partly_charted;

    /* The turns to be tried in each position of the line, in a stack that may move as it grows. */
    struct named_turn *stack;
    size_t top, capacity;
    struct fk_turn line[FK_MOST_PLIES];
};

struct line_end {
    struct line_walk *walk;
    const struct fk_position *position;
    struct fk_claim claim;
    int length;
    bool is_on_chart; /* of the expedition */
};

static enum fk_proof look_ahead(const struct line_end *end, const struct fk_position *after,
                                struct fk_claim rest)
{
    const struct line_walk *walk = end->walk;
    if (walk->expedition)
        return end->is_on_chart ? fk_look_up_line(walk->expedition, after, rest) : FK_PROVED;
    return walk->graph && fk_is_charted(&rest) ? fk_look_up_series(walk->graph, after, &rest)
                                               : fk_prove(walk->solver, after, rest);
}

static bool may_lead_on(const struct line_end *end, const struct fk_position *after,
                        struct fk_claim rest)
{
    enum fk_proof proof = look_ahead(end, after, rest);
    end->walk->is_cut_short |= proof == FK_CUT_SHORT;
    return proof == FK_PROVED;
}

static bool push_turn(struct line_walk *walk, const struct fk_variant *variant,
                      const struct fk_turn *turn)
{
    if (walk->top == walk->capacity) {
        size_t capacity = 2 * walk->capacity + FK_SQUARES;
        struct named_turn *stack = realloc(walk->stack, capacity * sizeof *stack);
        if (!stack)
            return false;
        walk->stack = stack;
        walk->capacity = capacity;
    }
    struct named_turn *named = &walk->stack[walk->top++];
    named->turn = *turn;
    named->name[fk_is_pass(turn) ? 0 : fk_write_coordinates(variant, turn, named->name)] = '\0';
    return true;
}

/* First turns are proved only as they come up, so that the first lines need not wait for all. */
static bool list_option(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    const struct line_end *end = context;
    struct line_walk *walk = end->walk;
    if (end->length == 0 ||
        may_lead_on(end, after, fk_claim_after(walk->solver, end->position, end->claim, turn)))
        walk->is_cut_short |= !push_turn(walk, after->variant, turn);
    return !walk->is_cut_short;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct named_turn *)a)->name, ((const struct named_turn *)b)->name);
}

static void extend_line(struct line_end end);

static void follow_turn(const struct line_end *end, const struct fk_turn *turn)
{
    struct line_walk *walk = end->walk;
    struct fk_claim rest = fk_claim_after(walk->solver, end->position, end->claim, turn);
    struct fk_position after;
    fk_copy(&after, end->position);
    fk_play_unchecked(&after, turn);
    if (fk_is_fulfilled(&after, rest)) {
        walk->lines++;
        walk->is_ended = !walk->visit(walk->context, walk->line, end->length + 1, &after);
    } else if (end->length > 0 || may_lead_on(end, &after, rest)) {
        extend_line((struct line_end){walk, &after, rest, end->length + 1, end->is_on_chart});
    }
}

static void follow_options(struct line_end end)
{
    struct line_walk *walk = end.walk;
    const struct fk_solver_options *options = &walk->solver->commons.options;
    const size_t first = walk->top;
    fk_each_option(end.position, end.claim, list_option, &end);
    if (walk->top > first)
        qsort(walk->stack + first, walk->top - first, sizeof *walk->stack, compare_names);
    for (size_t i = first; i < walk->top && !walk->is_ended && !walk->is_cut_short; i++) {
        size_t lines = walk->lines;
        walk->line[end.length] = walk->stack[i].turn;
        follow_turn(&end, &walk->line[end.length]);
        if (end.length == 0 && options->settle && !walk->is_ended && !walk->is_cut_short &&
            !walk->is_partly_charted)
            options->settle(options->context, &walk->line[0], walk->lines > lines);
    }
    walk->top = first;
}

static void extend_line(struct line_end end)
{
    struct line_walk *walk = end.walk;
    if (!walk->expedition || end.is_on_chart) {
        follow_options(end);
        return;
    }
    enum charting charting = fk_chart_lines(walk->expedition, end.position, end.claim);
    end.is_on_chart = charting != TOO_MANY_LINES;
    walk->is_partly_charted = charting == PARTLY_CHARTED;
    follow_options(end);
    walk->is_cut_short |= walk->is_partly_charted;
}

enum fk_proof fk_each_line_by(struct fk_solver *solver, const struct fk_position *position,
                              struct fk_claim claim, bool by_finales, fk_line_visitor *visit,
                              void *context)
{
    struct line_walk *walk = claim.plies <= MOST_PLIES ? calloc(1, sizeof *walk) : NULL;
    if (!walk)
        return FK_CUT_SHORT;
    if (by_finales) {
        fk_vacate_solver(solver);
        walk->expedition = fk_start_expedition(&solver->commons.options, position, claim);
    }
    struct series_graph *graph =
        walk->expedition ? NULL : fk_chart_series(solver, position, &claim);
    walk->solver = solver;
    walk->graph = graph;
    walk->visit = visit;
    walk->context = context;
    extend_line((struct line_end){walk, position, claim, 0, false});
    enum fk_proof proof = walk->is_cut_short ? FK_CUT_SHORT : walk->lines ? FK_PROVED : FK_REFUTED;
    fk_end_expedition(walk->expedition);
    fk_free_series(graph);
    free(walk->stack);
    free(walk);
    return proof;
}

enum fk_proof fk_each_line(struct fk_solver *solver, const struct fk_position *position,
                           struct fk_claim claim, fk_line_visitor *visit, void *context)
{
    return fk_each_line_by(solver, position, claim, fk_finales_pay(position, claim), visit,
                           context);
}
