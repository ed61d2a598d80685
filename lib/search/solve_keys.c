/* Keys, and lines of them, from the verdicts on a position's options. */
#include <stdlib.h>

#include "fairykit/solver.h"

struct key_filter {
    fk_turn_visitor *visit;
    void *context;
};

static bool visit_if_key(void *context, const struct fk_turn *turn, const struct fk_position *after,
                         bool is_key)
{
    const struct key_filter *filter = context;
    return !is_key || filter->visit(filter->context, turn, after);
}

enum fk_proof fk_each_key(struct fk_solver *solver, const struct fk_position *position,
                          struct fk_claim claim, fk_turn_visitor *visit, void *context)
{
    return fk_each_verdict(solver, position, claim, visit_if_key,
                           &(struct key_filter){visit, context});
}

static bool keep_key(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    (void)after;
    *(struct fk_turn *)context = *turn;
    return false;
}

enum fk_proof fk_first_key(struct fk_solver *solver, const struct fk_position *position,
                           struct fk_claim claim, struct fk_turn *key)
{
    key->count = 0;
    enum fk_proof proof = fk_each_key(solver, position, claim, keep_key, key);
    return key->count ? FK_PROVED : proof;
}

struct line_walk {
    struct fk_solver *solver;
    fk_line_visitor *visit;
    void *context;
    struct fk_turn *turns;
    bool is_over, is_cut_short;
};

struct line_end {
    struct line_walk *walk;
    const struct fk_position *position;
    struct fk_claim claim;
    int length;
};

static enum fk_proof extend_line(struct line_end end);

static bool follow_key(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    const struct line_end *end = context;
    struct line_walk *walk = end->walk;
    struct fk_claim rest = fk_claim_after(walk->solver, end->position, end->claim, turn);
    walk->turns[end->length] = *turn;
    if (fk_is_fulfilled(after, rest))
        walk->is_over = !walk->visit(walk->context, walk->turns, end->length + 1, after);
    else
        extend_line((struct line_end){walk, after, rest, end->length + 1});
    return !walk->is_over && !walk->is_cut_short;
}

static enum fk_proof extend_line(struct line_end end)
{
    enum fk_proof proof = fk_each_key(end.walk->solver, end.position, end.claim, follow_key, &end);
    end.walk->is_cut_short |= proof == FK_CUT_SHORT;
    return end.walk->is_cut_short ? FK_CUT_SHORT : proof;
}

enum fk_proof fk_each_line(struct fk_solver *solver, const struct fk_position *position,
                           struct fk_claim claim, fk_line_visitor *visit, void *context)
{
    struct line_walk walk = {.solver = solver, .visit = visit, .context = context};
    walk.turns = malloc(FK_MOST_PLIES * sizeof *walk.turns);
    if (!walk.turns)
        return FK_CUT_SHORT;
    enum fk_proof proof = extend_line((struct line_end){&walk, position, claim, 0});
    free(walk.turns);
    return proof;
}
