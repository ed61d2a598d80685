#include "search/help/finales.h"

#include <stdlib.h>

size_t fk_bytes_per_finale(const struct cast *cast, int plies)
{
    return (size_t)cast->count * sizeof(place) + (size_t)(plies + 1) * sizeof(struct lead);
}

bool fk_open_finales(struct finales *finales, const struct cast *cast,
                     const struct distances *distances, size_t capacity, int plies)
{
    *finales = (struct finales){cast, distances, .capacity = capacity};
    finales->goals = malloc(capacity * (size_t)cast->count * sizeof(place));
    finales->leads = malloc(capacity * (size_t)(plies + 1) * sizeof(struct lead));
    return finales->goals && finales->leads;
}

void fk_close_finales(struct finales *finales)
{
    free(finales->goals);
    free(finales->leads);
}

void fk_add_finale(struct finales *finales, const place goals[])
{
    struct lead lead = {.finale = (uint16_t)finales->count};
    for (int i = 0; i < finales->cast->count; i++) {
        struct man man = finales->cast->men[i];
        place origin = place_of(finales->distances, man.kind, man.square);
        struct distance way = distances_from(finales->distances, man.side, origin)[goals[i]];
        bool is_spare = goals[i] < FIRST_PLACE && man.kind != KING;
        lead.moves[man.side] += way.moves;
        lead.spare[man.side] = (int8_t)(lead.spare[man.side] + is_spare);
        lead.spare[!man.side] = (int8_t)(lead.spare[!man.side] - way.captures);
        lead.doomed = (uint16_t)(lead.doomed + (goals[i] == CAPTURED));
        goals_of(finales, i)[finales->count] = goals[i];
    }
    finales->leads[finales->count++] = lead;
}

void fk_copy_finale(struct finales *to, const struct finales *from, size_t index)
{
    place goals[MOST_MEN] = {ANYWHERE};
    for (int man = 0; man < from->cast->count; man++)
        goals[man] = goals_of(from, man)[index];
    fk_add_finale(to, goals);
}

static int more_captures(struct gauge gauge, int finale)
{
    return gauge.after[gauge.goals[finale]].captures - gauge.before[gauge.goals[finale]].captures;
}

size_t fk_follow_leads(const struct finales *finales, struct leads *leads,
                       const struct scene *scene, const struct motion *motion,
                       const struct allowance *left, struct lead *out, size_t most)
{
    const enum side us = motion->side;
    const struct gauge mover =
        gauge_of(finales, scene, us, motion->shifts[0].man, motion->shifts[0].to);
    const bool captures = motion->victim != NOBODY;
    const place *fates = goals_of(finales, captures ? motion->victim : 0);
    const struct lead *next = leads->first;
    size_t kept = 0;
    for (; next < leads->end && kept < most; next++) {
        int moves = next->moves[us] + more_moves(mover, next->finale);
        if (motion->movers > 1)
            moves += more_moves(
                gauge_of(finales, scene, us, motion->shifts[1].man, motion->shifts[1].to),
                next->finale);
        if (moves > left->moves[us] || next->moves[!us] > left->moves[!us])
            continue;
        place fate = captures ? fates[next->finale] : ANYWHERE;
        int spare = next->spare[!us] - more_captures(mover, next->finale) - captures;
        int doomed = next->doomed - (fate == CAPTURED);
        out[kept] = *next;
        out[kept].moves[us] = (uint8_t)moves;
        out[kept].spare[!us] = (int8_t)spare;
        out[kept].doomed = (uint16_t)doomed;
        kept += fate < FIRST_PLACE && spare >= 0 && doomed <= left->moves[left->attacker];
    }
    leads->first += next - leads->first;
    return kept;
}
