/* The Tower of Hanoi: any k of its stones move up to k squares as a queen. Its mark is its height.
 */
#ifndef FK_OPTIONS_TOWER_H
#define FK_OPTIONS_TOWER_H

#include "kernel/generator.h"

enum { HIGHEST_TOWER = 16, HEIGHT_BITS = 31 };

INLINE int height_at(const struct board *board, int square)
{
    return (int)(mark_at(board, square) & HEIGHT_BITS);
}

static inline squares tower_attacks(const struct board *board, enum side side, int from,
                                    squares blockers)
{
    (void)side;
    return slides(EVERY_WAY, from, blockers) & within(height_at(board, from), from);
}

static inline squares tower_path(const struct board *board, int from, int target)
{
    bool reaches = has(slides(EVERY_WAY, from, NO_SQUARES), target) &&
                   has(within(height_at(board, from), from), target);
    return reaches ? between(from, target) : ALL_SQUARES;
}

static inline squares tower_origins(int target, squares blockers)
{
    return slides(EVERY_WAY, target, blockers);
}

/* The Towers with no room for so many more stones. */
INLINE squares too_high(const struct board *board, squares towers, int stones)
{
    squares full = NO_SQUARES;
    FOR_EACH_SQUARE (square, towers)
        if (height_at(board, square) + stones > HIGHEST_TOWER)
            full |= only(square);
    return full;
}

/* Stones that stay behind keep a pin closed, so a split has only a check to mind. */
static inline bool tower_steps(struct generator *gen, int kind, int from)
{
    const struct board *board = gen->board;
    int height = height_at(board, from);
    squares reach = slides(EVERY_WAY, from, gen->blockers) & within(height, from);
    squares friends = reach & pieces(board, gen->us, kind);
    reach &= landing_squares(board, gen->us) | friends;
    for (int stones = 1; stones < height; stones++) {
        squares to = reach & within(stones, from) & ~too_high(board, friends, stones);
        struct steps split = {to & gen->guard.evasions, from, false, FK_SPLIT, (uint8_t)kind,
                              (uint32_t)stones};
        if (!emit(gen, split))
            return false;
    }
    return emit_moves(gen, kind, from, reach & ~too_high(board, friends, height));
}

/* Any other signs in a mark go along with every part. */
static inline bool tower_play(struct board *board, struct fk_step step)
{
    if (step.type != FK_MOVE && step.type != FK_SPLIT)
        return false;
    unsigned mark = mark_at(board, step.from);
    unsigned height = mark & HEIGHT_BITS;
    unsigned stones = step.type == FK_SPLIT ? step.detail : height;
    set_mark(board, step.to, (mark_at(board, step.to) + stones) | (mark - height));
    put_piece(board, board->side, step.piece, step.to);
    if (stones < height)
        set_mark(board, step.from, mark - stones);
    else
        remove_pieces(board, only(step.from));
    return true;
}

static const struct piece_hooks tower_hooks = {
    .steps = tower_steps,
    .attacks = tower_attacks,
    .path = tower_path,
    .origins = tower_origins,
    .play = tower_play,
};

#endif
