/* Flanking: a pawn between two pieces of one kind, of either colour, may become one itself. */
#ifndef FK_OPTIONS_FLANKING_H
#define FK_OPTIONS_FLANKING_H

#include "kernel/generator.h"

INLINE squares flanked_by(squares flankers)
{
    squares set = NO_SQUARES;
    REPEAT(way, WAYS / 2, set |= towards(flankers, way) & towards(flankers, opposite(way)));
    return set;
}

/* No piece moves, so the step is legal unless the king is in check. */
INLINE bool flank_into(struct generator *gen, int kind)
{
    if (kind == PAWN || kind == KING)
        return true;
    squares to = pieces(gen->board, gen->us, PAWN) & flanked_by(gen->board->layers[kind]);
    return emit(gen,
                (struct steps){to & gen->guard.evasions, 0, true, FK_CHANGE, PAWN, (uint32_t)kind});
}

static inline bool flanking_steps(struct generator *gen)
{
    if (wants(gen, PAWN))
        FOR_EACH_KIND(gen->board, kind, if (!flank_into(gen, kind)) return false);
    return true;
}

static const struct rule_hooks flanking_hooks = {.is_steady = true, .steps = flanking_steps};

#endif
