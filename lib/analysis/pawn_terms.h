/* What a side's orthodox pawns are worth: their structure, and their way to promotion. */
#ifndef FK_ANALYSIS_PAWN_TERMS_H
#define FK_ANALYSIS_PAWN_TERMS_H

#include "analysis/outlook.h"

INLINE tapered by_rank(const struct outlook *outlook, enum side us, int term, squares pawns)
{
    tapered score = 0;
    FOR_EACH_SQUARE (square, pawns)
        score += outlook->weights[term + outlook->appraisal->rank_band[us][square]];
    return score;
}

INLINE tapered by_openness(const tapered weights[2], squares pawns, squares opposed)
{
    return weights[0] * size_of(pawns & opposed) + weights[1] * size_of(pawns & ~opposed);
}

INLINE tapered pawn_structure(const struct outlook *outlook, enum side us)
{
    const struct army *ours = &outlook->armies[us], *theirs = &outlook->armies[other(us)];
    const tapered *weights = outlook->weights;
    squares pawns = ours->pawns, front = all_ahead(pawns, us), rear = all_ahead(pawns, other(us));
    squares opposed = all_ahead(theirs->pawns, other(us));
    squares isolated = pawns & ~beside(ours->pawn_files);
    squares stopped = ahead(theirs->attacks_by_role[ROLE_PAWN] | theirs->pawns, other(us));
    squares backward = pawns & stopped & ~isolated & ~beside(pawns | front);
    return by_rank(outlook, us, SUPPORTED, pawns & ours->attacks_by_role[ROLE_PAWN]) +
           by_rank(outlook, us, ABREAST, pawns & beside(pawns)) +
           by_openness(&weights[ISOLATED], isolated, opposed) +
           by_openness(&weights[BACKWARD], backward, opposed) +
           weights[DOUBLED] * size_of(pawns & rear & ~ours->attacks_by_role[ROLE_PAWN]);
}

INLINE tapered passed_pawn(const struct outlook *outlook, enum side us, int square)
{
    const struct army *ours = &outlook->armies[us], *theirs = &outlook->armies[other(us)];
    const tapered *weights = outlook->weights + outlook->appraisal->rank_band[us][square];
    squares way = ray(us == WHITE ? 0 : 4, square) & outlook->appraisal->board;
    squares next = ahead(only(square), us) & way;
    if (!next)
        return 0;
    return weights[PASSED] + (next & outlook->occupied ? weights[PASSER_BLOCKED] : 0) +
           (next & (outlook->occupied | theirs->attacks) ? 0 : weights[PASSER_SAFE]) +
           (way & (theirs->men | theirs->attacks) ? 0 : weights[PASSER_FREE]) +
           weights[PASSER_FROM_OWN_KING] * (ours->from_king[first_of(next)] - 3) +
           weights[PASSER_FROM_ENEMY_KING] * (theirs->from_king[first_of(next)] - 3);
}

/* No pawn is passed for long where others may be dropped. */
INLINE tapered passed_pawns(const struct outlook *outlook, enum side us)
{
    const struct army *ours = &outlook->armies[us], *theirs = &outlook->armies[other(us)];
    squares barred = all_ahead(theirs->pawns | ours->pawns, other(us)) | theirs->pawn_reach;
    tapered score = 0;
    FOR_EACH_SQUARE (square, if_so(!outlook->appraisal->aims.recycles, ours->pawns & ~barred))
        score += passed_pawn(outlook, us, square);
    return score;
}

INLINE tapered space(const struct outlook *outlook, enum side us)
{
    const struct army *ours = &outlook->armies[us], *theirs = &outlook->armies[other(us)];
    squares room =
        outlook->appraisal->space[us] & ~ours->pawns & ~theirs->attacks_by_role[ROLE_PAWN];
    return outlook->weights[SPACE] *
           size_of(room & all_ahead(ours->pawns, other(us)) & ~theirs->attacks);
}

#endif
