/* The Foundation is a rook, and a knight too unless a Mule attacks or defends it. */
#include "options/support.h"

/* A Mule's moves are the same both ways, so those from the Foundation's square find it. */
static squares mules_on(const struct board *board, int square)
{
    squares mules = board->layers[KNIGHT] & attacks_of(board, WHITE, KNIGHT, square, NO_SQUARES);
    FOR_EACH_SQUARE (mule, HAS_STAGE(board, lends) ? board->layers[KNIGHT] : NO_SQUARES)
        if (has(lent_attacks(board, has(board->sides[BLACK], mule), mule), square))
            mules |= only(mule);
    return mules ? mules & ~frozen_pieces(board, WHITE) & ~frozen_pieces(board, BLACK) : mules;
}

static squares knight_leaps(const struct board *board, enum side side, int from, squares blockers)
{
    (void)side;
    (void)blockers;
    return mules_on(board, from) ? NO_SQUARES : leaps(2, 1, from);
}

static squares doubts(const struct board *board, enum side side, int target)
{
    return if_so(pieces(board, side, ROOK) & leaps(2, 1, target), ALL_SQUARES);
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

static const struct referee referee = {.objects = objects};

/* In a game without Mules it is data alone. */
static void mind_the_mules(struct rules *rules)
{
    static const struct piece_hooks hooks = {
        .steps = offer_leaps, .attacks = knight_leaps, .doubts = doubts};
    struct piece *foundation = &rules->pieces[ROOK];
    if (!rules->facts.pieces[KNIGHT].letter ||
        strcmp(rules->facts.pieces[KNIGHT].name, "Mule") != 0)
        return;
    foundation->gaits[1] = (struct gait){0};
    foundation->hooks = &hooks;
    foundation->also = "It has no knight's leap while a Mule of either side attacks or defends it.";
    add_referee(rules, &referee);
}

const struct option fk_option_foundation = {
    .name = "foundation",
    .summary = "rook and knight, but only a rook while a Mule attacks or defends it",
    .slot = ROOK,
    .pieces = {{.facts.name = "Foundation",
                .piece.gaits = {{SLIDES(STRAIGHT)}, {LEAPS(2, 1)}},
                .piece.goes = "slides as a rook, or leaps as a knight"}},
    .amend = mind_the_mules,
};
