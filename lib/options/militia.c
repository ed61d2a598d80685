/* Militia advance as pawns, and shoot any enemy that is next to two of them. */
#include "options/en_passant.h"

static squares riflemen_on(const struct board *board, enum side side, int target)
{
    squares men = pieces(board, side, PAWN) & around(only(target));
    men &= several(men) ? ~frozen_pieces(board, side) : NO_SQUARES;
    return several(men) ? men : NO_SQUARES;
}

static bool offer_shots(struct generator *gen)
{
    const struct board *board = gen->board;
    squares targets = NO_SQUARES;
    FOR_EACH_SQUARE (square, enemies_of(board, gen->us) & around(pieces(board, gen->us, PAWN)))
        if (riflemen_on(board, gen->us, square))
            targets |= only(square);
    return fk_offer(gen, steps_on(targets, SHOT, PAWN));
}

static bool objects(const struct fk_setup *setup, struct fk_step step, struct fk_error *error)
{
    struct fk_position position;
    const struct board *board = fk_board_for(&position, setup);
    squares victim = enemies_of(board, setup->side) & only(step.to);
    return is_move_by(step, PAWN) && prey_among(board, setup->side, victim) &&
           fk_object(error, "Militia capture only by shooting an enemy that is next to two of "
                            "them, written as in Pxe5");
}

const struct option fk_option_militia = {
    .name = "militia",
    .summary = "advance as pawns, and shoot what is next to two of them",
    .slot = PAWN,
    .pieces = {{.facts.name = "Militia",
                .piece.gaits = {{QUIET_STEP(NORTH)}, {DOUBLE_STEP(NORTH)}},
                .piece.promotes = true,
                .piece.goes = "steps straight ahead"}},
    .module = &(const struct rule_hooks){.attackers = riflemen_on, .steps = offer_shots},
    .referee = &(const struct referee){.objects = objects},
    .needs = NEEDS_SPELLING,
};
