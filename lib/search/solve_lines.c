/* Every line of keys, in the order of the turns' coordinates. */
#include <stdlib.h>
#include <string.h>

#include "fairykit/notation.h"
#include "search/solve.h"
#include "search/solve_series.h"

struct named_turn {
    struct fk_turn turn;
    char name[FK_TURN_SIZE];
};

struct line_walk {
    struct fk_solver *solver;
    const struct series_graph *graph; /* or NULL */
    fk_line_visitor *visit;
    void *context;
    size_t lines;
    bool is_ended, is_cut_short;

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
};

static bool may_lead_on(struct line_walk *walk, const struct fk_position *position,
                        struct fk_claim claim)
{
    enum fk_proof proof = walk->graph && fk_is_charted(&claim)
                              ? fk_look_up_series(walk->graph, position, &claim)
                              : fk_prove(walk->solver, position, claim);
    walk->is_cut_short |= proof == FK_CUT_SHORT;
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
        may_lead_on(walk, after, fk_claim_after(walk->solver, end->position, end->claim, turn)))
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
    } else if (end->length > 0 || may_lead_on(walk, &after, rest)) {
        extend_line((struct line_end){walk, &after, rest, end->length + 1});
    }
}

static void extend_line(struct line_end end)
{
    struct line_walk *walk = end.walk;
    const struct fk_solver_options *options = &walk->solver->shop.options;
    const size_t first = walk->top;
    fk_each_option(end.position, end.claim, list_option, &end);
    if (walk->top > first)
        qsort(walk->stack + first, walk->top - first, sizeof *walk->stack, compare_names);
    for (size_t i = first; i < walk->top && !walk->is_ended && !walk->is_cut_short; i++) {
        size_t lines = walk->lines;
        walk->line[end.length] = walk->stack[i].turn;
        follow_turn(&end, &walk->line[end.length]);
        if (end.length == 0 && options->settle && !walk->is_ended && !walk->is_cut_short)
            options->settle(options->context, &walk->line[0], walk->lines > lines);
    }
    walk->top = first;
}

enum fk_proof fk_each_line(struct fk_solver *solver, const struct fk_position *position,
                           struct fk_claim claim, fk_line_visitor *visit, void *context)
{
    struct line_walk *walk = claim.plies <= MOST_PLIES ? calloc(1, sizeof *walk) : NULL;
    if (!walk)
        return FK_CUT_SHORT;
    struct series_graph *graph = fk_chart_series(solver, position, &claim);
    walk->solver = solver;
    walk->graph = graph;
    walk->visit = visit;
    walk->context = context;
    extend_line((struct line_end){walk, position, claim, 0});
    enum fk_proof proof = walk->is_cut_short ? FK_CUT_SHORT : walk->lines ? FK_PROVED : FK_REFUTED;
    fk_free_series(graph);
    free(walk->stack);
    free(walk);
    return proof;
}
