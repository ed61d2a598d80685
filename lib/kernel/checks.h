/* Which steps may give check, found without playing them. It errs towards "this one may". */
#ifndef FK_KERNEL_CHECKS_H
#define FK_KERNEL_CHECKS_H

#include "kernel/legality.h"

/* A trail counts whatever stands on it. */
INLINE squares origins_by_table(const struct board *board, enum side us, int kind, int target,
                                squares blockers)
{
    squares set = tables_of(board)->on[us][target].riders[kind];
    set = set ? set & slides(EVERY_WAY, target, blockers) : NO_SQUARES;
    FOR_EACH_TRAIL_OF (board, kind, trail)
        set |= trail->origins[us][target] & gait_origins(board, us, &trail->gait, NO_SQUARES);
    return set | tables_of(board)->on[us][target].leapers[kind];
}

/* The squares from which a piece of this kind that has moved might capture on the target. */
INLINE squares origins_of(const struct board *board, enum side us, int kind, int target,
                          squares blockers)
{
    if (rules_of(board)->pieces[kind].is_pawn)
        return pawn_attacks(only(target), opponent(us));
    const struct piece_hooks *hooks = hooks_of(board, kind);
    squares set = hooks && hooks->origins ? hooks->origins(target, blockers) : NO_SQUARES;
    if (AT_RUN_TIME)
        return set | origins_by_table(board, us, kind, target, blockers);
    FOR_EACH_GAIT(board, kind, gait, {
        if (gait->use != MOVES_ONLY)
            set |= sound_reach(gait, opponent(us), target, blockers) &
                   gait_origins(board, us, gait, NO_SQUARES);
    });
    return set;
}

/* Whether the side has a piece that any move at all might let attack the target. */
INLINE bool has_erratic_attacker(const struct board *board, enum side us, int target)
{
    bool found = false;
    FOR_EACH_TRAIL (board, trail)
        found |= trail_bearers(board, trail, us, target) != NO_SQUARES;
    FOR_EACH_HOOKED_KIND(board, kind, {
        const struct piece_hooks *hooks = hooks_of(board, kind);
        found |= hooks && hooks->attacks && !hooks->origins;
    });
    return found;
}

/* Of moves or drops that are plain, against one royal piece. */
INLINE squares checks_among_plain(const struct board *board, struct steps steps, int king)
{
    enum side us = board->side;
    squares leaving = steps.type == FK_DROP ? NO_SQUARES : origins_among(steps);
    squares blockers = blockers_for(board, us) & ~leaving;
    if (RARELY(piece_attackers(board, us, king, blockers) || has_erratic_attacker(board, us, king)))
        return steps.to;
    WITH_KIND(board, steps.piece, kind, steps.to &= origins_of(board, us, kind, king, blockers));
    return steps.to;
}

/* At least the destinations on which these steps give check. */
INLINE squares may_give_check(const struct board *board, struct steps steps)
{
    squares king = royals(board, opponent(board->side));
    if (!has_check(board) || !steps.to)
        return NO_SQUARES;
    if (!promises(board, ADDS_NO_ATTACK) || several(king) || HAS_STAGE(board, royals) ||
        steps.type == FK_PROMOTION)
        return steps.to;
    struct steps plain = steps;
    plain.to = plain_among(board, steps);
    return (steps.to & ~plain.to) |
           (king && plain.to ? checks_among_plain(board, plain, first_of(king)) : NO_SQUARES);
}

#endif
