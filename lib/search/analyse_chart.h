/* What the analysis asks of each game's kernel. The including file defines SET_BITS. */
#ifndef FK_SEARCH_ANALYSE_CHART_H
#define FK_SEARCH_ANALYSE_CHART_H

#include "board/attacks.h"
#include "kernel/aims.h"
#include "kernel/variant.h"

/* How every game's board begins. Only the game's own kinds are there. */
struct __attribute__((may_alias)) men {
    squares sides[2];
    squares kinds[FK_KINDS];
};

INLINE const struct men *men_of(const struct fk_position *position)
{
    return (const struct men *)position->board;
}

struct charted_man {
    squares attacks;
    int square, kind;
};

/* All that the evaluation knows of a position besides its men. The bird blocks nothing here, since
 * it moves with every turn. */
struct chart {
    squares royals[2], bird;
    squares checks[2][FK_KINDS]; /* from where a side's kind would attack the first enemy royal */
    squares drops[2][FK_KINDS];  /* where a kind that is in the pocket may go */
    const uint8_t *pocket[2];
    struct aims aims;
    int stones[2]; /* in stacks, beyond the first of each */
    int ends[2];   /* of each side's part of `men`, where White's come first */
    struct charted_man men[2 * SQUARES]; /* all but the orthodox pawns; a neutral twice */
};

/* A step, with what the search has found out about it. */
struct move {
    struct fk_step step;
    int32_t order;
    int16_t gain; /* the material that it wins at once */
    uint8_t victim;
    bool is_noisy; /* it captures or promotes */
};

/* The noisy moves come first. */
struct scored_moves {
    struct move *moves;
    int count, noisy_count, room;
    bool wants_quiet;
    const int16_t *worth; /* of each kind, and then of a stone */
    const struct fk_position *position;
};

/* Where a man might go, and whom it might take. */
struct range {
    squares moves, captures;
};

/* The search and the evaluation are compiled once for each width of set, over these few calls. */
struct analysis_kernel {
    void (*list)(struct scored_moves *list);

    /* Copies and plays, and returns the new position's key. */
    uint64_t (*advance)(struct fk_position *to, const struct fk_position *from,
                        struct fk_step step);

    squares (*vacancies)(const struct fk_position *position);

    void (*chart)(const struct fk_position *position, struct chart *chart);

    /* The men of `side` that could capture on `target`, were the bird and those on `gone` away. */
    squares (*attackers)(const struct fk_position *position, enum side side, int target,
                         squares gone);

    /* Of a white man among black ones on `crowd`, with the other state of this position. */
    struct range (*range)(const struct fk_position *position, int kind, int from, squares crowd);
};

#if SET_BITS == 128
#define ANALYST fk_wide_analyst
#else
#define ANALYST fk_narrow_analyst
#endif

extern const struct analyst ANALYST;

#endif
