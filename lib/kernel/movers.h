/* Who can make a plain move to one square: found backwards from it, with no masks to build. */
#ifndef FK_KERNEL_MOVERS_H
#define FK_KERNEL_MOVERS_H

#include "kernel/generate.h"

/* Whether no rule bears on a plain move but those of the piece that makes it, and check by lines.
 */
INLINE bool moves_steadily(const struct board *board)
{
    unsigned attacks = has_check(board) ? ADDS_NO_ATTACK | REMOVES_NO_ATTACK | PLAIN_MOVES : 0;
    return (has_one_king(board) || !has_check(board)) &&
           promises(board, attacks | FORBIDS_NO_STEP | ADDS_NO_STEP | CHECK_ENDS_THE_TURN);
}

/* Whether movers_of can tell which pieces of this kind get to the square. */
INLINE bool arrives_plainly(const struct board *board, enum side us, int kind, int to)
{
    const struct piece *piece = &rules_of(board)->pieces[kind];
    bool may_promote = piece->promotes || piece->is_pawn;
    bool is_special = has(promotion_zone(board, us), to) | (to == board->en_passant);
    return moves_steadily(board) && (!piece->hooks || piece->hooks->movers) &&
           !(may_promote && is_special) && !is_ended(board);
}

INLINE squares pawn_movers(const struct board *board, enum side us, int to, bool captures,
                           squares blockers)
{
    const struct pawn_rules *rule = &rules_of(board)->pawns;
    enum side them = opponent(us);
    squares first = advanced(only(to), them, 0);
    squares second = if_so(rule->first_stride >= 2, advanced(first & ~blockers, them, 0));
    squares third = if_so(rule->first_stride >= 3, advanced(second & ~blockers, them, 0));
    squares pushers = first | ((second | third) & (squares)rule->start[us]);
    return if_so(captures, pawn_attackers(board, us, to)) |
           if_so(!captures, pushers & orthodox_pawns(board, us));
}

INLINE squares gait_movers(const struct board *board, enum side us, int kind,
                           const struct gait *gait, int to, squares blockers, squares rights)
{
    squares set = pieces(board, us, kind) & gait_origins(board, us, gait, rights) &
                  sound_reach(gait, opponent(us), to, TRIES_RIDERS ? NO_SQUARES : blockers);
    if (gait->rides)
        set = unblocked(set, to, blockers);
    if (gait->use != MOVES_AND_CAPTURES)
        set = if_so((gait->use == CAPTURES_ONLY) == has(all_pieces(board), to), set);
    FOR_EACH_SQUARE (from, gait->is_lame ? set : NO_SQUARES)
        set &= lame_path(from, to) & blockers ? ~only(from) : ALL_SQUARES;
    return set;
}

/* Gaits given at run time are followed forwards, from each piece. */
INLINE squares movers_by_table(const struct board *board, enum side us, int kind, int to,
                               squares blockers, squares rights)
{
    squares found = NO_SQUARES;
    FOR_EACH_SQUARE (from, pieces(board, us, kind)) {
        struct reach reach = reach_of(board, us, kind, from, blockers, rights);
        found |= if_so(has(destinations(board, us, reach), to), only(from));
    }
    return found;
}

/* None where one of them would take anything off its destination. */
INLINE squares with_hooked_movers(const struct board *board, enum side us, struct fk_step step,
                                  squares found)
{
    const struct piece_hooks *hooks = hooks_of(board, step.piece);
    found |= hooks->movers(board, step);
    FOR_EACH_SQUARE (from, hooks->victims ? found : NO_SQUARES) {
        step.from = (fk_square)from;
        if (victims_of(board, us, step) & ~only(step.to))
            return NO_SQUARES;
    }
    return found;
}

INLINE squares movers_by_gait(const struct board *board, enum side us, int kind, int to,
                              squares rights)
{
    squares blockers = blockers_for(board, us);
    if (RARELY(!has(landing_squares(board, us), to)))
        return NO_SQUARES;
    if (rules_of(board)->pieces[kind].is_pawn)
        return pawn_movers(board, us, to, has(all_pieces(board), to), blockers);
    if (AT_RUN_TIME)
        return movers_by_table(board, us, kind, to, blockers, rights);
    squares found = NO_SQUARES;
    FOR_EACH_GAIT(board, kind, gait,
                  found |= gait_movers(board, us, kind, gait, to, blockers, rights));
    return found;
}

/* Every origin of this move or split, the king's safety aside; or none, where that is not plain. */
INLINE squares movers_of(const struct board *board, enum side us, int kind, struct fk_step step,
                         bool is_checked)
{
    squares rights = kind == KING && is_checked ? NO_SQUARES : board->rights;
    squares found = step.type == FK_MOVE ? movers_by_gait(board, us, kind, step.to, rights) : 0;
    return hooks_of(board, kind) ? with_hooked_movers(board, us, step, found) : found;
}

/* Of a plain move by the king, or by another piece. Several that leave at once expose it if any one
 * does, unless a hopper's hurdle is among them. */
INLINE bool exposes_king(const struct board *board, enum side us, bool is_king, squares leavers,
                         int to)
{
    enum side them = opponent(us);
    squares blockers = (blockers_for(board, them) & ~leavers) | only(to);
    return has_check(board) &&
           (attackers(board, them, is_king ? to : king_square(board, us), blockers) & ~only(to));
}

/* False only where none of these, going alone, would expose the king. */
INLINE bool may_expose_king(const struct board *board, enum side us, int kind, squares movers,
                            int to, bool is_checked)
{
    if (!has_check(board) || AT_RUN_TIME)
        return has_check(board);
    if (kind == KING || has_piece_hooks(board))
        return exposes_king(board, us, kind == KING, movers, to);
    enum side them = opponent(us);
    int king = king_square(board, us);
    squares blockers = blockers_for(board, them) & ~movers;
    return is_checked || bearers_on(board, them, king, NO_SQUARES).lame ||
           few_bearers_on(board, them, king, blockers).riders;
}

OUT_OF_LINE squares safe_movers(const struct board *board, squares movers, int to)
{
    bool is_king = movers & board->layers[KING];
    FOR_EACH_SQUARE (from, movers)
        movers &= ~if_so(exposes_king(board, board->side, is_king, only(from), to), only(from));
    return movers;
}

/* Most checks are answered this way, which is quicker to find than any other step. */
INLINE bool king_can_flee(const struct board *board)
{
    enum side us = board->side;
    if (!has_check(board) || board->phase != FK_BETWEEN_TURNS || !moves_steadily(board) ||
        hooks_of(board, KING) || is_ended(board))
        return false;
    int king = king_square(board, us);
    struct reach reach = reach_of(board, us, KING, king, blockers_for(board, us), NO_SQUARES);
    FOR_EACH_SQUARE (to, destinations(board, us, reach))
        if (!exposes_king(board, us, true, only(king), to))
            return true;
    return false;
}

#endif
