/* Right and Left Pawns capture diagonally forward on their own hand, and sideways on the other. */
#include "options/en_passant.h"

#define AS_A_PAWN "It has a pawn's double step, en passant and promotion."

static squares near_the_crossing(const struct board *board, enum side side, int kind)
{
    return board->en_passant == FK_NO_SQUARE
               ? NO_SQUARES
               : pieces(board, side, kind) & within(1, board->en_passant);
}

static bool capture_in_passing(struct generator *gen, int kind, int from)
{
    return fk_offer_en_passant(gen, kind, from,
                               attacks_of(gen->board, gen->us, kind, from, gen->blockers));
}

static const struct piece_hooks hooks = {.steps = capture_in_passing, .actors = near_the_crossing};

/* A move with no letter names a Right Pawn, which is an easy slip. */
static bool objects(const struct fk_setup *setup, struct fk_step step, struct fk_error *error)
{
    struct fk_position position;
    const struct board *board = fk_board_for(&position, setup);
    if (!is_move_by(step, PAWN) ||
        has(leaps(1, 1, step.from) & enemies_of(board, setup->side), step.to))
        return false;
    FOR_EACH_SQUARE (from, pieces(board, setup->side, second_kind(board, PAWN)))
        if (has(fk_gait_destinations(board, setup->side, second_kind(board, PAWN), from), step.to))
            return fk_object(
                error, "a move with no letter is a Right Pawn's: that of %s to %s takes an L",
                fk_occupant_on(setup, (fk_square)from).text, fk_square_text(step.to).text);
    return false;
}

static void alternate(struct fk_setup *start)
{
    for (int square = 0; square < SQUARES; square++)
        if (cell_holds(start->cells[square], file_of(square) % 2 ? WHITE : BLACK, PAWN))
            start->cells[square].kind = rules_of_setup(start)->pieces[PAWN].second_kind;
}

const struct option fk_option_left_right_pawns = {
    .name = "left-right-pawns",
    .summary = "each captures diagonally on one hand and sideways on the other",
    .slot = PAWN,
    .pieces = {{.facts.name = "Right Pawn",
                .piece.gaits = {{QUIET_STEP(NORTH)},
                                {DOUBLE_STEP(NORTH)},
                                {STEPS(NORTH_EAST | WEST), .use = CAPTURES_ONLY}},
                .piece.promotes = true,
                .piece.hooks = &hooks,
                .piece.also = AS_A_PAWN,
                .piece.goes =
                    "steps ahead, and captures ahead to its right or beside it to its left"},
               {.facts = {'L', "Left Pawn", false},
                .piece.gaits = {{QUIET_STEP(NORTH)},
                                {DOUBLE_STEP(NORTH)},
                                {STEPS(NORTH_WEST | EAST), .use = CAPTURES_ONLY}},
                .piece.promotes = true,
                .piece.hooks = &hooks,
                .piece.also = AS_A_PAWN,
                .piece.goes =
                    "steps ahead, and captures ahead to its left or beside it to its right"}},
    .referee = &(const struct referee){.objects = objects},
    .amend = fk_allow_en_passant,
    .arrange = alternate,
};
