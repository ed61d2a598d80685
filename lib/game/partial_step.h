/* A step as someone asked for it, before it has been found among the legal ones. */
#ifndef FK_GAME_PARTIAL_STEP_H
#define FK_GAME_PARTIAL_STEP_H

#include "game/queries.h"

enum { UNSAID = -1 };

struct partial_step {
    uint8_t type; /* FK_PROMOTION stands for FK_CHANGE too, and FK_MOVE for FK_EN_PASSANT */
    fk_square to;
    int8_t kind, from_file, from_rank; /* each may be UNSAID */
    uint8_t detail;                    /* a new kind, a number of stones or a wing */
    bool captures;
};

static inline enum wing wing_of_castling(struct fk_step step)
{
    return step.detail > step.from ? KING_SIDE : QUEEN_SIDE;
}

/* What SAN says of a step, its origin and capture mark apart. */
static inline struct partial_step partial_of(struct fk_step step)
{
    struct partial_step asked = {step.type, step.to, (int8_t)step.piece, UNSAID, UNSAID, 0, false};
    if (step.type == FK_EN_PASSANT)
        asked.type = FK_MOVE;
    else if (step.type == FK_CHANGE)
        asked.type = FK_PROMOTION;
    if (asked.type == FK_PROMOTION || asked.type == FK_SPLIT)
        asked.detail = (uint8_t)step.detail;
    else if (asked.type == FK_CASTLING)
        asked.detail = (uint8_t)wing_of_castling(step);
    return asked;
}

static inline bool allows_origin(const struct fk_facts *game, const struct partial_step *asked,
                                 fk_square from)
{
    return (asked->from_file == UNSAID || asked->from_file == file_in(game, from)) &&
           (asked->from_rank == UNSAID || asked->from_rank == rank_in(game, from));
}

/* Whether the step is the one that was asked for, whatever it captures. */
static inline bool completes(const struct fk_facts *game, struct fk_step step,
                             const struct partial_step *asked)
{
    struct partial_step own = partial_of(step);
    return own.type == asked->type && own.detail == asked->detail && own.to == asked->to &&
           own.kind == asked->kind && allows_origin(game, asked, step.from);
}

#endif
