/* The Kamikaze is a knight that may explode, which is a move to its own square. The Terminator's
 * explosion destroys the squares too. */
#include "options/support.h"

/* Empty where its own king is too near. */
static squares blast(const struct board *board, enum side side, int from, squares blockers)
{
    (void)blockers;
    return within(1, from) & pieces(board, side, KING) ? NO_SQUARES : within(1, from);
}

static squares doubts(const struct board *board, enum side side, int target)
{
    return if_so(pieces(board, side, KNIGHT) & within(1, target), ALL_SQUARES);
}

static squares suspects(const struct board *board, int target, squares blockers)
{
    (void)board, (void)blockers;
    return within(1, target);
}

static bool is_explosion(struct fk_step step)
{
    return step.type == FK_MOVE && step.from == step.to;
}

static bool offer_explosion(struct generator *gen, int kind, int from)
{
    squares area = blast(gen->board, gen->us, from, NO_SQUARES);
    struct steps explosion = steps_on(area & only(from) & gen->targets, FK_MOVE, kind);
    return !explosion.to ||
           fk_offer_knowing(gen, explosion, if_so(!(area & fk_sensitive_squares(gen)), area));
}

static squares enemies_in_blast(const struct board *board, struct fk_step step)
{
    return is_explosion(step) ? within(1, step.from) & enemies_of(board, board->side) : NO_SQUARES;
}

static bool explode(struct board *board, struct fk_step step)
{
    if (!is_explosion(step))
        return false;
    remove_pieces(board, within(1, step.from) & board->sides[board->side]);
    return true;
}

static bool explode_and_destroy(struct board *board, struct fk_step step)
{
    if (!explode(board, step))
        return false;
    board->obstacles |= within(1, step.from) & empty_squares(board);
    return true;
}

#define EXPLODES                                                                        \
    .steps = offer_explosion, .attacks = blast, .doubts = doubts, .suspects = suspects, \
    .victims = enemies_in_blast
#define BLAST_WORDS                                                                             \
    "It then leaves the board with every piece next to it, of either side. It may not explode " \
    "next to its own king."

static bool objects(const struct fk_setup *setup, struct fk_step step, struct fk_error *error)
{
    struct fk_position position;
    return is_move_by(step, KNIGHT) && is_explosion(step) &&
           !blast(fk_board_for(&position, setup), setup->side, step.from, 0) &&
           fk_object(error, "%s may not explode next to its own king",
                     fk_occupant_on(setup, step.from).text);
}

static const struct referee referee = {.objects = objects};

const struct option fk_option_kamikaze = {
    .name = "kamikaze",
    .summary = "a knight that may explode, with everything next to it",
    .slot = KNIGHT,
    .pieces = {{.facts.name = "Kamikaze",
                .betza = "N",
                .piece.hooks = &(const struct piece_hooks){EXPLODES, .play = explode},
                .piece.also = BLAST_WORDS,
                .piece.goes = "leaps as a knight, or explodes where it stands"}},
    .referee = &referee,
};

static void let_squares_be_lost(struct rules *rules)
{
    rules->loses_squares = true;
}

const struct option fk_option_terminator = {
    .name = "terminator",
    .summary = "a Kamikaze that destroys the nine squares too",
    .slot = KNIGHT,
    .pieces = {{.facts.name = "Terminator",
                .betza = "N",
                .piece.hooks = &(const struct piece_hooks){EXPLODES, .play = explode_and_destroy},
                .piece.also = BLAST_WORDS
                " The nine squares are destroyed: nothing lands on them or slides across them.",
                .piece.goes = "leaps as a knight, or explodes where it stands"}},
    .referee = &referee,
    .needs = HAS_NO_BIRD,
    .amend = let_squares_be_lost,
};
