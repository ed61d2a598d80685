/* Every step that the side to move may make. */
#ifndef FK_KERNEL_GENERATE_H
#define FK_KERNEL_GENERATE_H

#include "kernel/king.h"
#include "kernel/pawns.h"

INLINE bool march(struct generator *gen, squares marchers, int way)
{
    squares to = towards(marchers, way) & landing_squares(gen->board, gen->us);
    int offset = -(north_of(way) * STRIDE + east_of(way));
    return emit(gen, (struct steps){to & gen->guard.evasions, offset, true, FK_MOVE, PAWN, 0});
}

INLINE bool gait_steps(struct generator *gen, int kind)
{
    const struct board *board = gen->board;
    if (!rules_of(board)->pieces[kind].gaits[0].directions)
        return true;
    squares origins = pieces(board, gen->us, kind);
    if (marching_ways(board, WHITE, kind)) {
        unsigned ways = marching_ways(board, gen->us, kind);
        squares unpinned = origins & ~gen->guard.pinned;
        REPEAT(way, WAYS, if (ways >> way & 1 && !march(gen, unpinned, way)) return false);
        origins &= ~unpinned;
    }
    FOR_EACH_SQUARE (from, origins) {
        struct reach reach = reach_of(board, gen->us, kind, from, gen->blockers, board->rights);
        squares to = destinations(board, gen->us, reach) & safe_landings(&gen->guard, from);
        struct steps steps = {.to = to, .from = from, .piece = (uint8_t)kind};
        if (!(rules_of(board)->pieces[kind].promotes ? emit_arrivals(gen, steps)
                                                     : emit(gen, steps)))
            return false;
    }
    return true;
}

INLINE bool hooked_steps(struct generator *gen, int kind)
{
    const struct piece_hooks *hooks = hooks_of(gen->board, kind);
    if (!hooks || !hooks->steps || !wants(gen, kind))
        return true;
    struct generator loan = *gen;
    FOR_EACH_SQUARE (from, pieces(gen->board, gen->us, kind))
        if (!hooks->steps(&loan, kind, from))
            return false;
    return repay(gen, &loan, true);
}

INLINE bool piece_steps(struct generator *gen, int kind)
{
    return kind == KING || !wants(gen, kind) || gait_steps(gen, kind);
}

/* Where the rules let a side drop a piece of this kind, were the square empty and its king safe. */
INLINE squares drop_zone(const struct board *board, enum side us, int kind)
{
    if (!(rules_of(board)->pocket_kinds >> kind & 1) || !board->pocket[us][kind])
        return NO_SQUARES;
    squares zone = (squares)board->rules->drop_zone[us];
    if (kind == PAWN)
        zone &= ~(squares)rules_of(board)->no_pawn_drop[us];
    FOR_EACH_HOOK(board, drop_squares, drop_squares, zone &= drop_squares(board, us, kind));
    return zone;
}

INLINE bool drop_steps(struct generator *gen, int kind)
{
    const struct board *board = gen->board;
    squares to = wants(gen, kind) ? drop_zone(board, gen->us, kind) : NO_SQUARES;
    if (!to || (rules_of(board)->no_drop_in_check && gen->legality != UNCHECKED &&
                in_check(board, gen->us)))
        return true;
    to &= empty_squares(board) & gen->guard.evasions;
    return emit(gen, (struct steps){to, 0, true, FK_DROP, (uint8_t)kind, 0});
}

INLINE bool rule_steps(struct generator *gen, bool (*steps)(struct generator *))
{
    struct generator loan = *gen;
    return repay(gen, &loan, steps(&loan));
}

/* No piece makes these two, so only a generator that wants every kind gets them. */
INLINE bool bird_steps(struct generator *gen)
{
    squares to = gen->kinds == EVERY_KIND ? empty_squares(gen->board) & gen->targets : NO_SQUARES;
    return deliver(gen, (struct steps){.to = to, .from = FK_NO_SQUARE, .type = FK_BIRD_MOVE});
}

INLINE bool stop_step(struct generator *gen)
{
    squares to = gen->kinds == EVERY_KIND ? only(0) & gen->targets : NO_SQUARES;
    return deliver(gen, (struct steps){.to = to, .type = FK_STOP});
}

INLINE bool has_rule_hooks(const struct board *board)
{
    return rules_of(board)->modules[0] != NULL;
}

INLINE bool lacks_a_king(const struct board *board)
{
    return !has_check(board) && !several(board->layers[KING]);
}

INLINE bool steps_on_the_board(struct generator *gen)
{
    const struct board *board = gen->board;
    if (rules_of(board)->pieces[PAWN].is_pawn && wants(gen, PAWN) && !pawn_steps(gen))
        return false;
    FOR_EACH_KIND(board, kind, if (!piece_steps(gen, kind)) return false);
    FOR_EACH_KIND(board, kind, if (!hooked_steps(gen, kind)) return false);
    return !wants(gen, KING) || king_steps(gen);
}

INLINE bool steps_from_elsewhere(struct generator *gen)
{
    if (rules_of(gen->board)->pocket_kinds)
        FOR_EACH_KIND(gen->board, kind, if (!drop_steps(gen, kind)) return false);
    FOR_EACH_HOOK(gen->board, steps, steps, if (!rule_steps(gen, steps)) return false);
    return true;
}

INLINE void survey(struct generator *gen, squares *leashes)
{
    const struct guard unguarded = {.evasions = ALL_SQUARES, .leashes = leashes};
    gen->blockers = blockers_for(gen->board, gen->us);
    gen->guard = gen->legality == BY_MASKS ? guard_of(gen->board, gen->us, leashes) : unguarded;
    if (AT_RUN_TIME && RARELY(gen->guard.is_unsure)) {
        gen->legality = BY_LOOKING;
        gen->guard = unguarded;
    }
}

/* Hands each batch of steps to the sink. False if the sink stopped it. */
INLINE bool generate(struct generator *gen)
{
    const struct board *board = gen->board;
    if (has_bird(board) && board->phase == FK_MUST_CONTINUE)
        return bird_steps(gen);
    if (lacks_a_king(board))
        return true;
    if (has_rule_hooks(board) && board->phase == FK_MAY_CONTINUE && !stop_step(gen))
        return false;

    squares leashes[SQUARES];
    survey(gen, leashes);
    return steps_on_the_board(gen) && steps_from_elsewhere(gen);
}

/* The one copy of the generator for callers that can afford a call for each batch. */
OUT_OF_LINE bool generate_any(struct generator *gen)
{
    return generate(gen);
}

INLINE bool each_batch(const struct board *board, step_sink *sink, void *context)
{
    struct generator gen = generator_for(board, board->side, sink, context);
    return generate_any(&gen);
}

INLINE uint64_t count_steps_as(const struct board *board, enum side us)
{
    struct generator gen = generator_for(board, us, NULL, NULL);
    generate(&gen);
    return gen.count;
}

OUT_OF_LINE uint64_t count_steps(const struct board *board)
{
    return board->side == WHITE ? count_steps_as(board, WHITE) : count_steps_as(board, BLACK);
}

static bool stop_at_any_step(void *context, struct steps steps)
{
    (void)context;
    return !steps.to;
}

INLINE bool has_step(const struct board *board)
{
    return !each_batch(board, stop_at_any_step, NULL);
}

#endif
