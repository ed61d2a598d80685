/* A step as someone asked for it, before it has been found among the legal ones. */
#ifndef FK_GAME_WISH_H
#define FK_GAME_WISH_H

#include "game/survey.h"

enum { UNSAID = -1 };

struct wish {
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
static inline struct wish wish_for(struct fk_step step)
{
    struct wish wish = {step.type, step.to, (int8_t)step.piece, UNSAID, UNSAID, 0, false};
    if (step.type == FK_EN_PASSANT)
        wish.type = FK_MOVE;
    else if (step.type == FK_CHANGE)
        wish.type = FK_PROMOTION;
    if (wish.type == FK_PROMOTION || wish.type == FK_SPLIT)
        wish.detail = (uint8_t)step.detail;
    else if (wish.type == FK_CASTLING)
        wish.detail = (uint8_t)wing_of_castling(step);
    return wish;
}

static inline bool allows_origin(const struct fk_facts *game, const struct wish *wish,
                                 fk_square from)
{
    return (wish->from_file == UNSAID || wish->from_file == file_in(game, from)) &&
           (wish->from_rank == UNSAID || wish->from_rank == rank_in(game, from));
}

/* Whether the step is as wished for, whatever it captures. */
static inline bool grants(const struct fk_facts *game, struct fk_step step, const struct wish *wish)
{
    struct wish own = wish_for(step);
    return own.type == wish->type && own.detail == wish->detail && own.to == wish->to &&
           own.kind == wish->kind && allows_origin(game, wish, step.from);
}

#endif
