/* The Crooked Picket slides in a zigzag, and cannot stop on its first square. */
#include "options/support.h"

INLINE squares zigzag(int from, int first_way, int second_way, squares blockers)
{
    squares reach = NO_SQUARES;
    for (squares at = towards(only(from), first_way) & ~blockers; at; at &= ~blockers) {
        squares even = towards(at, second_way);
        at = towards(even & ~blockers, first_way);
        reach |= even | at;
    }
    return reach;
}

static squares zigzags(const struct board *board, enum side side, int from, squares blockers)
{
    (void)board;
    (void)side;
    squares reach = NO_SQUARES;
    REPEAT(i, 4,
           reach |= zigzag(from, 2 * i + 1, (2 * i + 3) % WAYS, blockers) |
                    zigzag(from, 2 * i + 1, (2 * i + 7) % WAYS, blockers));
    return reach;
}

/* A zigzag keeps within a square of a rank or file. */
static squares suspects(const struct board *board, int target, squares blockers)
{
    (void)board, (void)blockers;
    return spread(STRAIGHT, rays(STRAIGHT, target));
}

/* A zigzag is one backwards too. Any man on it keeps its Pickets out, and one of their own side
 * is the least likely to be disturbed. */
INLINE squares keeper(int target, int first_way, int second_way, squares pickets, squares blockers,
                      squares own)
{
    squares first = towards(only(target), first_way);
    squares path = zigzag(target, first_way, second_way, pickets & ~first) | first;
    if (!(path & pickets & ~first))
        return NO_SQUARES;
    squares men = path & blockers & (~pickets | first);
    men = men & own ? men & own : men;
    return men ? men & -men : ALL_SQUARES;
}

static squares doubts(const struct board *board, enum side side, int target)
{
    squares pickets = pieces(board, side, BISHOP) & suspects(board, target, NO_SQUARES);
    squares set = NO_SQUARES;
    if (!pickets)
        return set;
    squares blockers = blockers_for(board, side);
    REPEAT(i, 4,
           set |=
           keeper(target, 2 * i + 1, (2 * i + 3) % WAYS, pickets, blockers, board->sides[side]) |
           keeper(target, 2 * i + 1, (2 * i + 7) % WAYS, pickets, blockers, board->sides[side]));
    return set;
}

static bool picket_steps(struct generator *gen, int kind, int from)
{
    squares reach = zigzags(gen->board, gen->us, from, gen->blockers);
    return fk_offer_moves(gen, kind, from, reach & landing_squares(gen->board, gen->us));
}

static bool objects(const struct fk_setup *setup, struct fk_step step, struct fk_error *error)
{
    if (!is_move_by(step, BISHOP))
        return false;
    if (has(leaps(1, 1, step.from), step.to))
        return fk_object(error, "a Crooked Picket cannot stop on the first square of its zigzag");
    struct fk_position position;
    const struct board *board = fk_board_for(&position, setup);
    squares open = zigzags(board, setup->side, step.from, blockers_for(board, setup->side));
    return has(zigzags(board, setup->side, step.from, NO_SQUARES) & ~open, step.to) &&
           fk_object(error, "every zigzag from %s to %s is blocked", fk_square_text(step.from).text,
                     fk_square_text(step.to).text);
}

const struct option fk_option_crooked_picket = {
    .name = "crooked-picket",
    .summary = "slides in a diagonal zigzag, at least two squares",
    .slot = BISHOP,
    .pieces = {{.facts.name = "Crooked Picket",
                .piece.hooks = &(const struct piece_hooks){.steps = picket_steps,
                                                           .attacks = zigzags,
                                                           .suspects = suspects,
                                                           .doubts = doubts},
                .piece.goes = "slides two or more diagonal steps that turn left and right by turns",
                .piece.also = "It cannot stop on the first square, but is blocked there."}},
    .referee = &(const struct referee){.objects = objects},
};
