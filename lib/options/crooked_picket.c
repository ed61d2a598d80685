/* The Crooked Picket slides in a zigzag, and cannot stop on its first square. */
#include "options/support.h"

static squares zigzag(int from, int first_way, int second_way, squares blockers)
{
    squares reach = NO_SQUARES;
    squares at = towards(only(from), first_way);
    for (int steps = 1; at & ~blockers; steps++) {
        at = towards(at, steps % 2 ? second_way : first_way);
        reach |= at;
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
                .piece.hooks =
                    &(const struct piece_hooks){.steps = picket_steps, .attacks = zigzags},
                .piece.goes = "slides two or more diagonal steps that turn left and right by turns",
                .piece.also = "It cannot stop on the first square, but is blocked there."}},
    .referee = &(const struct referee){.objects = objects},
};
