/* How steps travel from the code that finds them to the code that counts, lists or plays them. */
#ifndef FK_KERNEL_GENERATOR_H
#define FK_KERNEL_GENERATOR_H

#include "kernel/play.h"

/* Steps that differ only in their destination. They share an origin or, if parallel, the offset
 * `from` between each destination and its origin. */
struct steps {
    squares to;
    int from;
    bool is_parallel;
    uint8_t type, piece;
    uint32_t detail;
};

INLINE struct fk_step step_to(struct steps steps, int to)
{
    int from = steps.is_parallel ? to + steps.from : steps.from;
    return (struct fk_step){(fk_square)from, (fk_square)to, steps.type, steps.piece, steps.detail};
}

/* `steps.to` may be empty. False stops the generator. */
typedef bool step_sink(void *context, struct steps steps);

enum legality {
    BY_MASKS,
    BY_LOOKING, /* play each step, and look at the king */
    UNCHECKED,
};

enum { EVERY_KIND = 0xffff };

struct generator {
    const struct board *board;
    enum side us;
    enum legality legality;

    /* Only steps by these kinds of piece, and to these squares, are wanted. */
    unsigned kinds;
    squares targets;

    step_sink *sink; /* NULL only counts */
    void *context;
    uint64_t count;

    /* Worked out by generate. */
    squares blockers;
    struct guard guard;
};

INLINE struct generator generator_for(const struct board *board, enum side us, step_sink *sink,
                                      void *context)
{
    enum legality legality = !has_check(board)                ? UNCHECKED
                             : rules_of(board)->looks_at_king ? BY_LOOKING
                                                              : BY_MASKS;
    return (struct generator){.board = board,
                              .us = us,
                              .legality = legality,
                              .kinds = EVERY_KIND,
                              .targets = ALL_SQUARES,
                              .sink = sink,
                              .context = context};
}

INLINE bool wants(const struct generator *gen, int kind)
{
    return gen->kinds == EVERY_KIND || gen->kinds >> kind & 1;
}

/* Code that is not inlined borrows a copy of the generator. Were the original's address to escape,
 * the compiler would no longer know its sink and side. Passes the borrower's result on. */
INLINE bool repay(struct generator *gen, const struct generator *loan, bool goes_on)
{
    gen->count = loan->count;
    return goes_on;
}

OUT_OF_LINE squares safe_by_looking(const struct board *board, struct steps steps)
{
    squares safe = NO_SQUARES;
    FOR_EACH_SQUARE (to, steps.to)
        if (leaves_king_safe(board, step_to(steps, to)))
            safe |= only(to);
    return safe;
}

INLINE bool deliver(struct generator *gen, struct steps steps)
{
    if (gen->sink)
        return gen->sink(gen->context, steps);
    gen->count += (uint64_t)size_of(steps.to);
    return true;
}

/* The destinations that are wanted, and that no rule forbids. */
INLINE squares admitted(const struct generator *gen, struct steps steps)
{
    steps.to &= gen->targets;
    FOR_EACH_HOOK(gen->board, permits, permits,
                  if (steps.to) steps.to = permits(gen->board, steps));
    return steps.to;
}

/* For steps that the caller has held against the guard. */
INLINE bool emit(struct generator *gen, struct steps steps)
{
    steps.to = admitted(gen, steps);
    if (gen->legality == BY_LOOKING && steps.to)
        steps.to = safe_by_looking(gen->board, steps);
    return deliver(gen, steps);
}

/* For steps that masks cannot judge, such as those that take a piece off their destination. */
INLINE bool emit_irregular(struct generator *gen, struct steps steps)
{
    steps.to = admitted(gen, steps);
    if (gen->legality != UNCHECKED && steps.to)
        steps.to = safe_by_looking(gen->board, steps);
    return deliver(gen, steps);
}

/* For plain moves of a piece other than the king. */
INLINE bool emit_moves(struct generator *gen, int kind, int from, squares to)
{
    to &= safe_landings(&gen->guard, from);
    return emit(gen, (struct steps){.to = to, .from = from, .piece = (uint8_t)kind});
}

#endif
