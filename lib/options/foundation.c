/* The Foundation is a rook, and a knight too unless a Mule attacks or defends it. */
#include "options/ancestral_dragon.h"

/* A Mule's moves are the same both ways, so those from the Foundation's square find it. */
static squares mules_on(const struct board *board, int square)
{
    if (rules_of(board)->facts.pieces[KNIGHT].letter != 'M')
        return NO_SQUARES;
    squares mules = board->layers[KNIGHT] & attacks_of(board, WHITE, KNIGHT, square, NO_SQUARES);
    for (enum side side = WHITE; side <= BLACK; side++) {
        squares relayed = fk_borrowers(board, side) & board->layers[KNIGHT];
        if (relayed)
            mules |= relayed & attacks_of(board, side, QUEEN, square, blockers_for(board, side));
    }
    return mules ? mules & ~frozen_pieces(board, WHITE) & ~frozen_pieces(board, BLACK) : mules;
}

static squares knight_leaps(const struct board *board, enum side side, int from, squares blockers)
{
    (void)side;
    (void)blockers;
    return mules_on(board, from) ? NO_SQUARES : leaps(2, 1, from);
}

static bool offer_leaps(struct generator *gen, int kind, int from)
{
    squares to = knight_leaps(gen->board, gen->us, from, NO_SQUARES);
    return fk_offer_moves(gen, kind, from, to & landing_squares(gen->board, gen->us));
}

static bool objects(const struct fk_setup *setup, struct fk_step step, struct fk_error *error)
{
    struct fk_position position;
    if (!is_move_by(step, ROOK) || !has(leaps(2, 1, step.from), step.to))
        return false;
    squares mules = mules_on(fk_board_for(&position, setup), step.from);
    return mules && fk_object(error, "a Foundation has no knight's move while %s bears on it",
                              fk_occupant_on(setup, (fk_square)first_of(mules)).text);
}

const struct option fk_option_foundation = {
    .name = "foundation",
    .summary = "rook and knight, but only a rook while a Mule attacks or defends it",
    .slot = ROOK,
    .pieces = {{.facts.name = "Foundation",
                .betza = "R",
                .piece.hooks =
                    &(const struct piece_hooks){.steps = offer_leaps, .attacks = knight_leaps},
                .piece.goes = "slides as a rook, or leaps as a knight"}},
    .referee = &(const struct referee){.objects = objects},
};
