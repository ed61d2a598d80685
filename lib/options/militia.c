/* Militia advance as pawns, and shoot any enemy that is next to two of them. */
#include "options/en_passant.h"

static void spell_shot(struct pen *pen, struct fk_step step)
{
    fk_pen_actor(pen, step.piece);
    fk_pen_either(pen, "x", fk_square_text(step.to).text);
    fk_pen_square(pen, step.to);
    fk_pen_either(pen, "", "x");
}

static const struct step_type shot = {.spell = spell_shot};

static squares riflemen_on(const struct board *board, enum side side, int target)
{
    squares men = pieces(board, side, PAWN) & neighbours_of(only(target));
    men &= several(men) ? ~frozen_pieces(board, side) : NO_SQUARES;
    return several(men) ? men : NO_SQUARES;
}

static squares doubts(const struct board *board, enum side side, int target)
{
    return if_so(several(pieces(board, side, PAWN) & within(1, target)), ALL_SQUARES);
}

static bool offer_shots(struct generator *gen)
{
    const struct board *board = gen->board;
    squares targets = NO_SQUARES;
    FOR_EACH_SQUARE (square,
                     enemies_of(board, gen->us) & neighbours_of(pieces(board, gen->us, PAWN)))
        if (riflemen_on(board, gen->us, square))
            targets |= only(square);
    return fk_offer(gen, steps_on(targets, type_of(board, &shot), PAWN));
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
    .pieces =
        {{.facts.name = "Militia",
          .piece.gaits = {{QUIET_STEP(NORTH)}, {DOUBLE_STEP(NORTH)}},
          .piece.promotes = true,
          .piece.goes = "steps straight ahead",
          .piece.also =
              "In place of a move, a side may shoot any enemy that is next to two of its Militia, "
              "and they capture in no other way. They have a pawn's double step and promotion."}},
    .module = &(const struct rule_hooks){.attackers = riflemen_on,
                                         .doubts = doubts,
                                         .posts = fk_posts_beside,
                                         .steps = offer_shots},
    .referee = &(const struct referee){.objects = objects},
    .steps = {&shot},
};
