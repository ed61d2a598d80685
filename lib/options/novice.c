/* The Novice captures diagonally forward, and moves that way while the square ahead is empty. */
#include "options/support.h"

static bool is_held_back(const struct board *board, enum side side, int from)
{
    return advanced(only(from), side, 0) & occupied(board);
}

static bool novice_steps(struct generator *gen, int kind, int from)
{
    squares to = pawn_attacks(only(from), gen->us) & empty_squares(gen->board);
    return is_held_back(gen->board, gen->us, from) || fk_offer_moves(gen, kind, from, to);
}

static bool objects(const struct fk_setup *setup, struct fk_step step, struct fk_error *error)
{
    struct fk_position position;
    const struct board *board = fk_board_for(&position, setup);
    return is_move_by(step, PAWN) && is_held_back(board, setup->side, step.from) &&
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
                .piece.hooks = &(const struct piece_hooks){.steps = novice_steps},
                .piece.goes = "steps one square diagonally forward",
                .piece.also =
                    "Unless it captures, the square straight ahead must be empty. It promotes."}},
    .referee = &(const struct referee){.objects = objects},
};
