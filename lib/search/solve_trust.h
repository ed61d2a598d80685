/* What the solver's shortcuts may take for granted in a game. Each asks for just what it needs. */
#ifndef FK_SEARCH_SOLVE_TRUST_H
#define FK_SEARCH_SOLVE_TRUST_H

#include "kernel/movers.h"
#include "search/solve_prover.h"

#define FOR_EACH_MODULE(board, module, ...)                                          \
    FOR_EACH_LISTED(nth, MOST_MODULES, !DATA_ONLY && rules_of(board)->modules[nth],  \
                    const struct rule_hooks *module = rules_of(board)->modules[nth]; \
                    __VA_ARGS__)

INLINE bool keeps(unsigned kept, unsigned wanted)
{
    return (kept & wanted) == wanted;
}

/* Whether the net can tell where such a piece attacks. */
INLINE bool has_known_attacks(const struct board *board, int kind)
{
    const struct piece_hooks *hooks = hooks_of(board, kind);
    return !hooks || (hooks->origins && hooks->path && kind != KING);
}

INLINE bool has_orthodox_king(const struct board *board)
{
    const struct gait *step = &rules_of(board)->pieces[KING].gaits[0];
    bool is_so = step->ahead == 1 && !step->aside && step->directions == EVERY_WAY &&
                 !step->is_lame && !step->files && step->use == MOVES_AND_CAPTURES &&
                 step->need == ALWAYS && !step->rides && !step->hop && !step->heading;
    FOR_EACH_GAIT(board, KING, gait, is_so &= nth == 0 || gait->use == MOVES_ONLY);
    return is_so && !rules_of(board)->pieces[KING].barred[WHITE] &&
           !rules_of(board)->pieces[KING].barred[BLACK];
}

/* A module that only weighs steps leaves one of them legal. */
INLINE bool may_forbid_every_step(const struct rule_hooks *module)
{
    return module->frozen || module->immune || module->permits || module->allows ||
           module->replaces || module->changes;
}

INLINE void consider_module(struct trust *trust, const struct rule_hooks *module)
{
    unsigned kept = promises_of_module(module);
    if (!module->surprises)
        trust->unsurprising &= module->royals ? kept & ~(unsigned)ADDS_NO_ATTACK : kept;
    if (!module->concerns)
        trust->unconcerned &= kept;
    if (!module->assures)
        trust->has_sure_moves &= keeps(kept, PLAIN_QUIET_MOVES | ADDS_NO_ATTACK) &&
                                 !may_forbid_every_step(module) && !module->royals;
    trust->has_sure_captures &= keeps(kept, PLAIN_CAPTURES) && !module->assures && !module->extends;
    trust->has_only_own_steps &= !module->steps && !module->variations && !module->changes;
}

INLINE struct trust find_trust(const struct board *board)
{
    struct trust trust = {.unsurprising = promises_of_endings(rules_of(board)),
                          .unconcerned = EVERY_PROMISE,
                          .has_known_attacks = true,
                          .has_sure_moves = true,
                          .has_sure_captures = true,
                          .has_only_own_steps = true};
    trust.is_steady = moves_steadily(board) && has_orthodox_king(board) &&
                      has_check(board) != has_bird(board) && promises(board, ENDS_AS_USUAL);
    FOR_EACH_KIND(board, kind, {
        trust.has_known_attacks &= has_known_attacks(board, kind);
        trust.is_steady &= !rules_of(board)->pieces[kind].promotes;
    });
    int meddlers = 0;
    FOR_EACH_MODULE(board, module, {
        consider_module(&trust, module);
        meddlers += !keeps(promises_of_module(module), PLAIN_MOVES | ADDS_NO_ATTACK);
    });
    if (meddlers > 1) /* two may together spring a surprise that neither would alone */
        trust.unsurprising &= promises_of(board) | ENDS_AS_USUAL;
    trust.is_steady &= trust.has_known_attacks;
    trust.has_sure_moves &= trust.has_known_attacks;
    return trust;
}

/* A constant in a compiled game. */
INLINE struct trust trust_in(const struct prover *prover, const struct board *board)
{
    return AT_RUN_TIME ? prover->trust : find_trust(board);
}

INLINE bool is_steady(const struct prover *prover, const struct board *board)
{
    return trust_in(prover, board).is_steady;
}

/* Where the modules will let the piece make a quiet move: see `assures` in kernel/hooks.h. */
INLINE squares assured_squares(const struct prover *prover, const struct board *board,
                               enum side side, int kind, int from, bool for_good)
{
    squares set = if_so(trust_in(prover, board).has_sure_moves, ALL_SQUARES);
    FOR_EACH_MODULE(board, module,
                    if (set && module->assures) set &=
                    module->assures(board, side, kind, from, for_good));
    return set;
}

/* The destinations that these promises do not cover. */
INLINE squares unpromised_among(const struct board *board, struct steps steps, unsigned kept)
{
    squares captures =
        takes_aside(board, steps.type) ? ALL_SQUARES : board->sides[opponent(board->side)];
    return steps.to & (if_so(!keeps(kept, PLAIN_QUIET_MOVES), ~captures) |
                       if_so(!keeps(kept, PLAIN_CAPTURES), captures));
}

/* The destinations at which a module may do more than a move does. */
INLINE squares altered_among(const struct prover *prover, const struct board *board,
                             struct steps steps)
{
    squares set = unpromised_among(board, steps, trust_in(prover, board).unconcerned);
    FOR_EACH_MODULE(board, module,
                    if (module->concerns && module->after_step) set |=
                    module->concerns(board, steps));
    return set & steps.to;
}

INLINE squares surprises_among(const struct board *board, struct steps steps)
{
    squares set = NO_SQUARES;
    FOR_EACH_MODULE(board, module, if (module->surprises) set |= module->surprises(board, steps));
    return set & steps.to;
}

#endif
