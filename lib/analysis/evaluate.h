/* What a position is worth at a glance. Nothing here names a game. */
#ifndef FK_ANALYSIS_EVALUATE_H
#define FK_ANALYSIS_EVALUATE_H

#include "analysis/aim_terms.h"
#include "analysis/king_terms.h"
#include "analysis/pawn_terms.h"

enum { MOST_JUDGED = 20000, FULL_SHARE = 64 };

/* Material is summed apart from the rest, since a crowded board's would overflow a tapered score.
 */
struct balance {
    int full, bare;
};

INLINE void add_score(struct balance *balance, enum side side, tapered score, int times)
{
    balance->full += (side == WHITE ? times : -times) * when_full(score);
    balance->bare += (side == WHITE ? times : -times) * when_bare(score);
}

INLINE void muster(struct outlook *outlook, enum side us)
{
    const struct appraisal *appraisal = outlook->appraisal;
    struct army *army = &outlook->armies[us];
    squares royals = outlook->chart.royals[us];
    army->men = outlook->men->sides[us];
    army->pawns =
        if_so(appraisal->kinds[PAWN].role == ROLE_PAWN, army->men & outlook->men->kinds[PAWN]);
    army->king = royals ? first_of(royals) : NO_KING;
    army->from_king = appraisal->distances[army->king];
    army->zone = army->ring = royals ? within(1, army->king) : NO_SQUARES;
    army->zone |= royals && !appraisal->rank_band[us][army->king] ? ahead(army->zone, us) : 0;
    memset(army->attacks_by_role, 0, sizeof army->attacks_by_role);
    memset(army->attacks_by_kind, 0, sizeof army->attacks_by_kind);
    memset(army->by_role, 0, sizeof army->by_role);
    army->by_role[ROLE_PAWN] = army->pawns;
    army->colour_bound = NO_SQUARES;
    army->pawn_files = army->pawns | all_ahead(army->pawns, WHITE) | all_ahead(army->pawns, BLACK);

    squares fronts = ahead(army->pawns, us);
    army->attacks = army->attacks_by_role[ROLE_PAWN] = beside(fronts);
    army->attacks_twice = shifted(fronts, 1, 0) & shifted(fronts, -1, 0);
    army->pawn_reach = army->attacks | all_ahead(army->attacks, us);
    army->danger = 0;
    army->heft = 0;
}

/* What is the same for all of a side's men. */
struct ground {
    squares free, outposts, sheltered;
    int pawns_on_colour[2]; /* dark and light, beyond the usual */
};

INLINE struct ground ground_for(const struct outlook *outlook, enum side us)
{
    const struct appraisal *appraisal = outlook->appraisal;
    const struct army *ours = &outlook->armies[us], *theirs = &outlook->armies[other(us)];
    squares stuck = ours->pawns & ahead(outlook->occupied, other(us));
    return (struct ground){
        .free = ~(stuck | outlook->chart.royals[us] | theirs->attacks_by_role[ROLE_PAWN]),
        .outposts =
            appraisal->outposts[us] & ours->attacks_by_role[ROLE_PAWN] & ~theirs->pawn_reach,
        .sheltered = ahead(ours->pawns | theirs->pawns, other(us)),
        .pawns_on_colour = {size_of(ours->pawns & ~appraisal->light) - 2,
                            size_of(ours->pawns & appraisal->light) - 2}};
}

/* Notes what the man attacks, too. */
INLINE tapered man_terms(struct outlook *outlook, enum side us, const struct charted_man *man,
                         const struct ground *ground)
{
    const struct kind_terms *kind = &outlook->appraisal->kinds[man->kind];
    struct army *ours = &outlook->armies[us];
    const struct army *theirs = &outlook->armies[other(us)];
    squares attacks = man->attacks;
    int square = man->square;
    ours->attacks_twice |= ours->attacks & attacks;
    ours->attacks |= attacks;
    ours->attacks_by_kind[man->kind] |= attacks;
    ours->attacks_by_role[kind->role] |= attacks;
    ours->by_role[kind->role] |= only(square);
    ours->colour_bound |= if_so(kind->range.is_colour_bound, only(square));
    ours->heft += kind->heft;
    ours->danger += !!(attacks & theirs->zone) * kind->attacker +
                    outlook->weights[DANGER_ATTACK] * size_of(attacks & theirs->ring);
    tapered file = has(theirs->pawn_files, square) ? kind->half_open_file : kind->open_file;
    return kind->place[us][square] +
           kind->mobility[smaller(size_of(attacks & ground->free), MOST_MOBILITY)] +
           kind->outpost * has(ground->outposts, square) +
           kind->behind_pawn * has(ground->sheltered, square) +
           kind->from_own_king[ours->from_king[square]] +
           kind->from_enemy_king[theirs->from_king[square]] +
           file * !has(ours->pawn_files, square) +
           kind->pawn_on_colour * ground->pawns_on_colour[has(outlook->appraisal->light, square)];
}

INLINE void add_men(struct outlook *outlook, enum side us, struct balance *balance)
{
    const struct appraisal *appraisal = outlook->appraisal;
    const struct chart *chart = &outlook->chart;
    struct army *ours = &outlook->armies[us];
    const struct ground ground = ground_for(outlook, us);
    tapered score = 0;
    FOR_EACH_SQUARE (square, ours->pawns)
        score += appraisal->kinds[PAWN].place[us][square];
    add_score(balance, us, appraisal->kinds[PAWN].value, size_of(ours->pawns));
    for (int i = us == WHITE ? 0 : chart->ends[WHITE]; i < chart->ends[us]; i++) {
        score += man_terms(outlook, us, &chart->men[i], &ground);
        add_score(balance, us, appraisal->kinds[chart->men[i].kind].value, 1);
    }
    ours->officers =
        ours->men & ~(ours->pawns | ours->by_role[ROLE_FOOT] | ours->by_role[ROLE_ROYAL]);
    bool has_both =
        !!(ours->colour_bound & appraisal->light) & !!(ours->colour_bound & ~appraisal->light);
    add_score(balance, us, score + has_both * outlook->weights[BOTH_COLOURS], 1);
}

INLINE void add_holdings(struct outlook *outlook, enum side us, struct balance *balance)
{
    const struct appraisal *appraisal = outlook->appraisal;
    const struct chart *chart = &outlook->chart;
    const tapered *weights = outlook->weights;
    for (unsigned kinds = appraisal->rules->pocket_kinds; kinds; kinds &= kinds - 1) {
        int number = __builtin_ctz(kinds), held = chart->pocket[us][number];
        const struct kind_terms *kind = &appraisal->kinds[number];
        if (!held)
            continue;
        tapered bonus = weights[chart->drops[us][number] ? IN_POCKET + kind->role : WAITING];
        add_score(balance, us, kind->value + bonus, held);
        outlook->armies[us].heft += kind->heft * held;
    }
    add_score(balance, us, weights[STONE], chart->stones[us]);
    add_score(balance, us, weights[SPARE_STEP], chart->aims.spare_steps[us]);
}

INLINE tapered threats(const struct outlook *outlook, enum side us)
{
    const struct army *ours = &outlook->armies[us], *theirs = &outlook->armies[other(us)];
    const tapered *weights = outlook->weights;
    const squares *by = ours->attacks_by_role;
    squares held =
        theirs->attacks_by_role[ROLE_PAWN] | (theirs->attacks_twice & ~ours->attacks_twice);
    squares loose = ~theirs->attacks | (ours->attacks_twice & ~held);
    tapered score = 0;
#pragma GCC unroll 8
    for (enum role role = ROLE_PAWN; role < ROLE_ROYAL; role++) {
        squares victims = theirs->by_role[role] & ours->attacks;
        squares by_lesser = attacked_by_lesser(ours, role) & ~by[ROLE_PAWN];
        squares by_equal = role == ROLE_LEAPER  ? by[ROLE_RIDER]
                           : role == ROLE_RIDER ? by[ROLE_LEAPER]
                                                : by[role];
        score += weights[THREAT_BY_PAWN + role] * size_of(victims & by[ROLE_PAWN]) +
                 weights[THREAT_BY_LESSER + role] * size_of(victims & by_lesser) +
                 weights[THREAT_BY_EQUAL + role] * size_of(victims & by_equal) +
                 weights[HANGING + role] * size_of(victims & loose);
    }
    squares pushes = ahead(ours->pawns, us) & ~outlook->occupied &
                     ~theirs->attacks_by_role[ROLE_PAWN] & (ours->attacks | ~theirs->attacks);
    return score + weights[THREAT_BY_PUSH] * size_of(beside(ahead(pushes, us)) & theirs->officers) +
           weights[CONTESTED] * size_of(theirs->attacks & ours->attacks & ~held);
}

INLINE tapered position_terms(const struct outlook *outlook, enum side us)
{
    return pawn_structure(outlook, us) + passed_pawns(outlook, us) + space(outlook, us) +
           threats(outlook, us) + king_safety(outlook, us) +
           (outlook->appraisal->has_own_ending ? aim_terms(outlook, us) : 0);
}

/* A king with few men left is mated at the edge, with the other king's help. */
static int cornering(const struct outlook *outlook, enum side strong)
{
    const struct army *winner = &outlook->armies[strong], *loser = &outlook->armies[other(strong)];
    const struct fk_facts *game = &outlook->appraisal->rules->facts;
    if (outlook->chart.aims.flag_zone[strong] || loser->king == NO_KING ||
        winner->king == NO_KING || loser->pawns || several(loser->officers) ||
        winner->heft < loser->heft + 250)
        return 0;
    int from_centre = abs(2 * file_of(loser->king) - game->files + 1) +
                      abs(2 * rank_of(loser->king) - game->ranks + 1);
    return 10 * from_centre + 16 * (GRID - steps_between(winner->king, loser->king));
}

/* How much of a lead is likely to tell, in 64ths: little without pawns to promote. */
static int winning_share(const struct outlook *outlook, enum side strong)
{
    const struct appraisal *appraisal = outlook->appraisal;
    const struct army *winner = &outlook->armies[strong], *loser = &outlook->armies[other(strong)];
    if (!appraisal->is_won_by_mate || winner->by_role[ROLE_FOOT])
        return FULL_SHARE;
    if (!winner->pawns && winner->heft < loser->heft + 250)
        return several(winner->officers) ? 16 : loser->officers ? 8 : 2;
    squares riders = winner->by_role[ROLE_RIDER] | loser->by_role[ROLE_RIDER];
    bool never_meet = size_of(riders) == 2 && riders == (winner->officers | loser->officers) &&
                      size_of(riders & winner->men) == 1 &&
                      size_of(riders & appraisal->light) == 1 &&
                      (riders & outlook->men->kinds[BISHOP]) == riders &&
                      appraisal->kinds[BISHOP].range.is_colour_bound;
    int pawns = size_of(winner->pawns);
    return smaller(never_meet ? 20 + 5 * pawns : 46 + 5 * pawns, FULL_SHARE);
}

/* For the side to move. */
static int evaluate(const struct appraisal *appraisal, const struct fk_position *position,
                    struct outlook *outlook)
{
    const tapered *weights = outlook->weights = appraisal->weights;
    outlook->appraisal = appraisal;
    outlook->men = men_of(position);
    outlook->occupied = outlook->men->sides[WHITE] | outlook->men->sides[BLACK];
    appraisal->kernel->chart(position, &outlook->chart);

    struct balance balance = {0, 0};
    REPEAT(side, 2, muster(outlook, (enum side)side));
    REPEAT(side, 2, add_men(outlook, (enum side)side, &balance));
    REPEAT(side, 2, add_holdings(outlook, (enum side)side, &balance));
    REPEAT(side, 2,
           add_score(&balance, (enum side)side, position_terms(outlook, (enum side)side), 1));
    add_score(&balance, position->side,
              weights[TEMPO] + appraisal->aims.recycles * weights[DROP_TEMPO], 1);

    if (appraisal->aims.gives_away) {
        balance = (struct balance){0, 0};
        add_score(&balance, WHITE, giveaway_terms(outlook, WHITE) - giveaway_terms(outlook, BLACK),
                  1);
    }

    enum side strong = balance.bare >= 0 ? WHITE : BLACK;
    int bare = balance.bare + (strong == WHITE ? 1 : -1) * cornering(outlook, strong);
    int heft = outlook->armies[WHITE].heft + outlook->armies[BLACK].heft;
    int fullness = smaller(FULL_SHARE * heft / appraisal->full_heft, FULL_SHARE);
    int score = (balance.full * fullness +
                 bare * winning_share(outlook, strong) / FULL_SHARE * (FULL_SHARE - fullness)) /
                FULL_SHARE;
    return clamped(position->side == WHITE ? score : -score, -MOST_JUDGED, MOST_JUDGED);
}

static int evaluate_alone(const struct appraisal *appraisal, const struct fk_position *position)
{
    struct outlook outlook;
    return evaluate(appraisal, position, &outlook);
}

#endif
