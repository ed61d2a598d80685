/* The king's steps, castling among them. */
#ifndef FK_KERNEL_KING_H
#define FK_KERNEL_KING_H

#include "kernel/generator.h"

INLINE squares destinations(const struct board *board, enum side us, struct reach reach)
{
    if (__builtin_constant_p(reach.moves == reach.captures) && reach.moves == reach.captures)
        return reach.moves & landing_squares(board, us);
    return (reach.moves & empty_squares(board)) | (reach.captures & board->sides[opponent(us)]);
}

/* One way to castle, and what it needs of the board. */
struct castling {
    int king_to, rook_to;
    squares vacant;   /* must be empty */
    squares passable; /* must not block the rook */
    squares crossed;  /* must not be attacked */
};

INLINE struct castling castling_with(const struct board *board, int king, int rook)
{
    enum wing wing = rook > king ? KING_SIDE : QUEEN_SIDE;
    int king_to = king - file_of(king) + rules_of(board)->castling.king_to[wing];
    int rook_to = castled_rook_square(board, king, rook);
    squares others = ~(only(king) | only(rook));
    squares crossed = between(king, king_to);
    return (struct castling){king_to, rook_to, (crossed | only(king_to) | only(rook_to)) & others,
                             between(rook, rook_to) & others, crossed};
}

INLINE squares castling_rooks(const struct board *board, enum side us)
{
    return rules_of(board)->castling.is_allowed ? board->rights & pieces(board, us, ROOK) : 0;
}

/* The attacked squares among `candidates`, were the king off the board. */
OUT_OF_LINE squares unsafe_for_king(const struct board *board, enum side us, squares candidates)
{
    enum side them = opponent(us);
    squares blockers = blockers_for(board, them) & ~pieces(board, us, KING);
    if (several(candidates))
        return candidates & attacked_by(board, them, blockers);
    return attackers(board, them, first_of(candidates), blockers) ? candidates : NO_SQUARES;
}

/* Whether the king, moved alone, is safe on each of these squares. */
OUT_OF_LINE bool is_safe_way(const struct board *board, enum side us, int king, squares way)
{
    FOR_EACH_SQUARE (square, way) {
        struct board next = *board;
        remove_pieces(&next, only(square));
        move_piece(&next, us, KING, king, square);
        if (in_check(&next, us))
            return false;
    }
    return true;
}

OUT_OF_LINE bool castling_is_safe(const struct board *board, enum side us, int king, int rook)
{
    struct castling way = castling_with(board, king, rook);
    enum side them = opponent(us);
    bool in_place = rules_of(board)->castling.is_judged_in_place;
    if (rules_of(board)->looks_at_king && !in_place)
        return is_safe_way(board, us, king, way.crossed);
    squares blockers = blockers_for(board, them) & ~only(king);
    FOR_EACH_SQUARE (square, way.crossed | (in_place ? only(way.king_to) : NO_SQUARES))
        if (attackers(board, them, square, blockers | (in_place ? only(king) : NO_SQUARES)))
            return false;
    return !attackers(board, them, way.king_to, (blockers & ~only(rook)) | only(way.rook_to));
}

/* The king is out of check. */
INLINE bool castling_steps(struct generator *gen, int king)
{
    const struct board *board = gen->board;
    FOR_EACH_SQUARE (rook, castling_rooks(board, gen->us)) {
        struct castling way = castling_with(board, king, rook);
        squares to = only(way.king_to) & gen->targets;
        if (!to || (way.vacant & occupied(board)) || (way.passable & gen->blockers))
            continue;
        if (gen->legality != UNCHECKED && !castling_is_safe(board, gen->us, king, rook))
            continue;
        if (!emit(gen, (struct steps){to, king, false, FK_CASTLING, KING, (uint32_t)rook}))
            return false;
    }
    return true;
}

INLINE bool king_steps(struct generator *gen)
{
    const struct board *board = gen->board;
    enum side us = gen->us;
    int king = king_square(board, us);
    bool checked = gen->legality == BY_LOOKING ? in_check(board, us) : is_checked(&gen->guard);
    squares rights = checked ? NO_SQUARES : board->rights;
    squares to = destinations(board, us, reach_of(board, us, KING, king, gen->blockers, rights));
    to &= gen->targets;
    if (gen->legality == BY_MASKS && to)
        to &= ~unsafe_for_king(board, us, to);
    return emit(gen, (struct steps){.to = to, .from = king, .piece = KING}) &&
           (checked || castling_steps(gen, king));
}

#endif
