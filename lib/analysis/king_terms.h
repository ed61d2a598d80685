/* How safe a royal piece is. */
#ifndef FK_ANALYSIS_KING_TERMS_H
#define FK_ANALYSIS_KING_TERMS_H

#include "analysis/outlook.h"

enum { MOST_DANGER = 1000, DANGER_SCALE = 512 };

/* On which of three rows the nearest of these stands; 0 for none. */
INLINE int shelter_band(squares set, const squares rows[SHELTER_BANDS - 1])
{
    static const uint8_t nearest[] = {0, 1, 2, 1, 3, 1, 2, 1};
    return nearest[!!(set & rows[0]) + 2 * !!(set & rows[1]) + 4 * !!(set & rows[2])];
}

/* Of three files around the king. Each that has no shield adds to the danger. */
INLINE tapered shelter(const struct outlook *outlook, enum side us, tapered *danger)
{
    const struct army *ours = &outlook->armies[us], *theirs = &outlook->armies[other(us)];
    const tapered *weights = outlook->weights;
    int king = ours->king;
    int middle = larger(smaller(file_of(king), outlook->appraisal->rules->facts.files - 2), 1);
    squares rank = RANK(rank_of(king)), next = ahead(rank, us), second = ahead(next, us);
    const squares rows[] = {rank | next, second, ahead(second, us)};
    squares shields = ours->pawns | ours->by_role[ROLE_FOOT];
    tapered score = 0;
    for (int file = middle - 1; file <= middle + 1; file++) {
        int own = shelter_band(shields & FIRST_FILE << file, rows);
        int enemy = shelter_band(theirs->pawns & FIRST_FILE << file, rows);
        score += weights[SHELTER + (file == file_of(king)) * SHELTER_BANDS + own] +
                 weights[STORM + ((own > 0) & (enemy == own + 1)) * SHELTER_BANDS + enemy];
        *danger += !own * weights[DANGER_BARE_FILE];
    }
    return score;
}

/* `safe` are the squares on which the enemy would not simply lose a man. */
INLINE tapered danger_of_checks(const struct outlook *outlook, enum side them, squares safe)
{
    const struct appraisal *appraisal = outlook->appraisal;
    const struct army *theirs = &outlook->armies[them];
    const struct chart *chart = &outlook->chart;
    tapered danger = 0;
    squares unsafe = NO_SQUARES;
    for (int i = 0; i < appraisal->kind_count; i++) {
        int kind = appraisal->by_worth[i];
        squares checks = chart->checks[them][kind] & theirs->attacks_by_kind[kind] & ~theirs->men;
        danger +=
            !!(checks & safe) * outlook->weights[DANGER_SAFE_CHECK + appraisal->kinds[kind].role];
        unsafe |= checks & ~safe;
    }
    return danger + outlook->weights[DANGER_UNSAFE_CHECK] * size_of(unsafe);
}

INLINE tapered danger_of_drops(const struct outlook *outlook, enum side them, squares weak)
{
    const struct appraisal *appraisal = outlook->appraisal;
    const struct army *ours = &outlook->armies[other(them)];
    const struct chart *chart = &outlook->chart;
    squares safe = ~ours->attacks | weak;
    tapered danger = 0;
    if (appraisal->aims.recycles)
        danger +=
            outlook->weights[DANGER_DROP_HOLE] * size_of(weak & ours->zone) -
            (outlook->armies[them].by_role[ROLE_QUEEN] ? 0 : outlook->weights[DANGER_NO_QUEEN]);
    for (unsigned kinds = appraisal->rules->pocket_kinds; kinds; kinds &= kinds - 1) {
        int kind = __builtin_ctz(kinds);
        enum role role = appraisal->kinds[kind].role;
        if (!chart->pocket[them][kind] || !(chart->drops[them][kind] & within(2, ours->king)))
            continue;
        danger += outlook->weights[DANGER_IN_POCKET + role] * smaller(chart->pocket[them][kind], 2);
        if (chart->checks[them][kind] & chart->drops[them][kind] & safe)
            danger += outlook->weights[DANGER_DROP_CHECK + role];
    }
    return danger;
}

INLINE tapered king_safety(const struct outlook *outlook, enum side us)
{
    const struct army *ours = &outlook->armies[us], *theirs = &outlook->armies[other(us)];
    const tapered *weights = outlook->weights;
    const squares *defence = ours->attacks_by_role;
    int checks_left = outlook->chart.aims.checks_left[other(us)];
    if (ours->king == NO_KING || outlook->chart.aims.forbids_checks)
        return 0;
    squares weak = theirs->attacks & ~ours->attacks_twice &
                   (~ours->attacks | defence[ROLE_ROYAL] | defence[ROLE_QUEEN]);
    squares safe = ~ours->attacks | (weak & theirs->attacks_twice);
    tapered danger = theirs->danger + weights[DANGER_BASE] +
                     danger_of_checks(outlook, other(us), safe) +
                     weights[DANGER_WEAK_SQUARE] * size_of(weak & ours->zone) +
                     weights[DANGER_DEFENDER] *
                         size_of(ours->zone & (defence[ROLE_LEAPER] | defence[ROLE_RIDER])) +
                     (theirs->by_role[ROLE_QUEEN] ? 0 : weights[DANGER_NO_QUEEN]) +
                     (outlook->appraisal->has_bird ? weights[DANGER_WITH_BIRD] : 0);
    if (checks_left > 0)
        danger += weights[DANGER_CHECKS_LEFT + smaller(checks_left, LAST_CHECKS) - 1];
    if (outlook->appraisal->rules->pocket_kinds)
        danger += danger_of_drops(outlook, other(us), weak);
    tapered score = shelter(outlook, us, &danger);
    int full = clamped(when_full(danger), 0, MOST_DANGER);
    return score - TAPERED(full * full / DANGER_SCALE, clamped(when_bare(danger), 0, MOST_DANGER));
}

#endif
