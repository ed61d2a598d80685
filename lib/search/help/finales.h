/*
 * A finale is a part of a final position: for each man, the place where he must end, or ANYWHERE.
 * A lead is a finale that is still in reach at some point of the play, with what it yet takes.
 */
#ifndef FK_SEARCH_HELP_FINALES_H
#define FK_SEARCH_HELP_FINALES_H

#include "search/help/scene.h"

struct lead {
    uint16_t finale;
    uint8_t moves[2]; /* that each side needs */
    int8_t spare[2];  /* men that each side can lose, besides those that the enemy's routes take */
    uint16_t doomed;  /* the defender's men that must yet be CAPTURED */
};

struct leads {
    struct lead *first, *end;
};

/* The most moves that each side has left. Only the attacker's take doomed men. */
struct allowance {
    int moves[2];
    enum side attacker;
};

enum { MOST_FINALES = UINT16_MAX };

struct finales {
    const struct cast *cast;
    const struct distances *distances;
    size_t count, capacity;
    place *goals; /* by man, then by finale, as a step is held against one man's */

    /* One for each finale as the cast stands, and room for those of each later ply. */
    struct lead *leads;
};

size_t fk_bytes_per_finale(const struct cast *cast, int plies);

/* False where memory runs out. They may be closed either way. */
bool fk_open_finales(struct finales *finales, const struct cast *cast,
                     const struct distances *distances, size_t capacity, int plies);
void fk_close_finales(struct finales *finales);

/* There must be room, and each man's goal must be in his reach. */
void fk_add_finale(struct finales *finales, const place goals[]);
void fk_copy_finale(struct finales *to, const struct finales *from, size_t index);

static inline struct leads all_leads(const struct finales *finales)
{
    return (struct leads){finales->leads, finales->leads + finales->count};
}

static inline place *goals_of(const struct finales *finales, int man)
{
    return finales->goals + (size_t)man * finales->capacity;
}

/* One man's move, ready to be held against many finales. */
struct gauge {
    const place *goals;
    const struct distance *before, *after;
};

static inline struct gauge gauge_of(const struct finales *finales, const struct scene *scene,
                                    enum side side, int man, place to)
{
    return (struct gauge){goals_of(finales, man),
                          distances_from(finales->distances, side, scene->places[man]),
                          distances_from(finales->distances, side, to)};
}

static inline int more_moves(struct gauge gauge, int finale)
{
    return gauge.after[gauge.goals[finale]].moves - gauge.before[gauge.goals[finale]].moves;
}

/* Writes to `out` the first `most` leads that are in reach once the motion is made in the scene,
 * with the allowance that is then left. Passes over those that it has looked at. */
size_t fk_follow_leads(const struct finales *finales, struct leads *leads,
                       const struct scene *scene, const struct motion *motion,
                       const struct allowance *left, struct lead *out, size_t most);

#endif
