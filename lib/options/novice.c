/* The Novice captures diagonally forward, and moves that way while the square ahead is empty. */
#include "options/support.h"

static squares free_novices(const struct board *board, enum side side)
{
    return pieces(board, side, PAWN) & ~advanced(occupied(board), opponent(side), 0);
}

static bool offer_moves(struct generator *gen)
{
    squares novices = if_so(wants(gen, PAWN), free_novices(gen->board, gen->us));
    return fk_offer_diagonals(gen, novices, empty_squares(gen->board));
}

static bool objects(const struct fk_setup *setup, struct fk_step step, struct fk_error *error)
{
    struct fk_position position;
    const struct board *board = fk_board_for(&position, setup);
    return is_move_by(step, PAWN) && !has(free_novices(board, setup->side), step.from) &&
           has(pawn_attacks(only(step.from), setup->side) & empty_squares(board), step.to) &&
           fk_object(error, "a Novice that captures nothing needs the square ahead of it empty");
}

const struct option fk_option_novice = {
    .name = "novice",
    .summary = "captures diagonally forward, and moves so while the square ahead is empty",
    .slot = PAWN,
    .pieces = {{.facts.name = "Novice",
                .betza = "fcF",
                .piece.promotes = true,
                .piece.goes = "steps one square diagonally forward",
                .piece.also =
                    "Unless it captures, the square straight ahead must be empty. It promotes."}},
    .module = &(const struct rule_hooks){.steps = offer_moves},
    .referee = &(const struct referee){.objects = objects},
};
