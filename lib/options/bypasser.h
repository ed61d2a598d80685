/* The Diagonal Bypasser slides to an empty square, and takes the enemies beside its path. */
#ifndef FK_OPTIONS_BYPASSER_H
#define FK_OPTIONS_BYPASSER_H

#include "game/referee.h"
#include "kernel/generator.h"

/* `line` is what a move passes and lands on. Clear of both its ends are just the squares that touch
 * two passed squares: the corners beside each one with two more squares of the line ahead. */
INLINE squares bypassed_along(int way, squares line)
{
    squares inner = line & shifted(line, -2 * east_of(way), -2 * north_of(way));
    return shifted(inner, east_of(way), 0) | shifted(inner, 0, north_of(way));
}

INLINE squares bypassed(int from, squares lines)
{
    squares set = NO_SQUARES;
    REPEAT(i, 4, set |= bypassed_along(2 * i + 1, lines & ray(2 * i + 1, from)));
    return set;
}

static inline squares bypasser_attacks(const struct board *board, enum side side, int from,
                                       squares blockers)
{
    (void)board;
    (void)side;
    return bypassed(from, slides(DIAGONAL, from, blockers) & ~blockers);
}

static inline squares bypasser_victims(const struct board *board, struct fk_step step)
{
    squares line = step.type == FK_MOVE ? between(step.from, step.to) | only(step.to) : NO_SQUARES;
    return bypassed(step.from, line) & board->sides[opponent(board->side)];
}

/* The shortest move that takes a target ends two squares past the first that touches it. */
static inline squares bypasser_path(const struct board *board, int from, int target)
{
    (void)board;
    squares beside = slides(DIAGONAL, from, NO_SQUARES) & leaps(1, 0, target);
    if (!several(beside) || has(leaps(1, 1, from) | leaps(1, 0, from), target))
        return ALL_SQUARES;
    int passed = target > from ? last_of(beside) : first_of(beside);
    squares end = slides(DIAGONAL, from, NO_SQUARES) & leaps(1, 1, passed) & ~beside;
    return end ? between(from, first_of(end)) | end : ALL_SQUARES;
}

/* The squares behind each two that touch the target, where those and the next one are free. */
INLINE squares bypassers_along(int way, int target, squares blockers)
{
    squares free = WHOLE_GRID & ~blockers;
    squares beside = leaps(1, 0, target) & free;
    squares firsts = beside & towards(beside & towards(free, opposite(way)), opposite(way));
    squares set = NO_SQUARES;
    FOR_EACH_SQUARE (first, firsts)
        set |= slide(opposite(way), first, blockers);
    return set;
}

static inline squares bypasser_origins(int target, squares blockers)
{
    squares set = NO_SQUARES;
    REPEAT(i, 4, set |= bypassers_along(2 * i + 1, target, blockers));
    return set;
}

static inline bool bypasser_steps(struct generator *gen, int kind, int from)
{
    const struct board *board = gen->board;
    struct steps steps = {.from = from, .piece = (uint8_t)kind};
    squares to = slides(DIAGONAL, from, gen->blockers) & empty_squares(board);
    if (!(bypassed(from, slides(DIAGONAL, from, gen->blockers) & ~gen->blockers) &
          board->sides[opponent(gen->us)]))
        return emit_moves(gen, kind, from, to);
    FOR_EACH_SQUARE (square, to & ~within(2, from))
        if (bypasser_victims(board, step_to(steps, square)))
            steps.to |= only(square);
    return emit_moves(gen, kind, from, to & ~steps.to) && emit_irregular(gen, steps);
}

static const struct piece_hooks bypasser_hooks = {
    .steps = bypasser_steps,
    .attacks = bypasser_attacks,
    .path = bypasser_path,
    .origins = bypasser_origins,
    .victims = bypasser_victims,
};

static inline bool objects_to_bypass(const struct fk_setup *setup, struct fk_step step,
                                     struct fk_error *error)
{
    if (step.piece != BISHOP || step.type != FK_MOVE ||
        !is_diagonal(fk_offset_between(game_of_setup(setup), step.from, step.to)))
        return false;
    return fk_line_is_blocked(setup, step.from, step.to, error) ||
           (setup->cells[step.to].occupant == FK_PIECE &&
            fk_object(error, "a Bypasser ends on an empty square, and takes only what stands "
                             "beside its path"));
}

static const struct referee bypasser_referee = {.objects = objects_to_bypass};

#endif
