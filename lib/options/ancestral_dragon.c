/* The Ancestral Dragon lends its move to the pieces orthogonally next to it, of either side. */
#include "options/support.h"

static squares eligible(const struct board *board, enum side side)
{
    return board->sides[side] & ~(board->layers[KING] | board->layers[PAWN] | all_pawns(board));
}

static squares borrowers(const struct board *board, enum side side)
{
    return eligible(board, side) & spread(STRAIGHT, board->layers[QUEEN]);
}

static squares lent_to(const struct board *board, enum side side, int from)
{
    return has(borrowers(board, side), from)
               ? attacks_of(board, side, QUEEN, from, blockers_for(board, side))
               : NO_SQUARES;
}

static bool never_captures(const struct board *board, int kind)
{
    FOR_EACH_GAIT(board, kind, gait, if (gait->use != MOVES_ONLY) return false);
    return !hooks_of(board, kind);
}

/* The Dragon's moves are the same both ways, so those from the target find the attackers. */
static squares borrowers_on(const struct board *board, enum side side, int target)
{
    squares found = borrowers(board, side);
    found &= found ? attacks_of(board, side, QUEEN, target, blockers_for(board, side)) : NO_SQUARES;
    FOR_EACH_SQUARE (from, found)
        if (never_captures(board, kind_at(board, from)))
            found &= ~only(from);
    return found;
}

/* A man in line with the target matters if it is a borrower, or once a Dragon comes next to it. */
static squares doubts(const struct board *board, enum side side, int target)
{
    squares set = NO_SQUARES;
    squares in_line = rays(STRAIGHT, target) | leaps(1, 1, target);
    FOR_EACH_SQUARE (from, eligible(board, side) & in_line) {
        squares shields = between(from, target) & blockers_for(board, side);
        if (shields)
            set |= shields & -shields;
        else
            set |= has(borrowers(board, side), from) ? ALL_SQUARES : leaps(1, 0, from);
    }
    return set;
}

/* A new Dragon that lends its move to a man in line stands on a square that is doubted. */
static squares posts(const struct board *board, enum side side, int kind, int target)
{
    squares in_line = attacks_of(board, side, QUEEN, target, blockers_for(board, side));
    return if_so(kind != PAWN, in_line);
}

static bool gather_moves(void *context, struct steps steps)
{
    *(squares *)context |= steps.type == FK_MOVE ? steps.to : NO_SQUARES;
    return true;
}

static squares own_destinations(const struct generator *gen, int kind, int from)
{
    squares to = fk_gait_destinations(gen->board, gen->us, kind, from);
    const struct piece_hooks *hooks = hooks_of(gen->board, kind);
    struct generator own = *gen;
    own.legality = UNCHECKED;
    own.kinds = 1U << kind;
    own.sink = gather_moves;
    own.context = &to;
    if (hooks && hooks->steps)
        hooks->steps(&own, kind, from);
    return to;
}

static bool offer_borrowed_moves(struct generator *gen)
{
    const struct board *board = gen->board;
    FOR_EACH_SQUARE (from, borrowers(board, gen->us)) {
        int kind = kind_at(board, from);
        squares to = wants(gen, kind) ? fk_gait_destinations(board, gen->us, QUEEN, from) : 0;
        if (never_captures(board, kind))
            to &= empty_squares(board);
        if (to && !fk_offer_moves(gen, kind, from, to & ~own_destinations(gen, kind, from)))
            return false;
    }
    return true;
}

const struct option fk_option_ancestral_dragon = {
    .name = "ancestral-dragon",
    .summary = "rook and ferz, and lends that move to the pieces beside it",
    .slot = QUEEN,
    .pieces = {{.facts.name = "Ancestral Dragon",
                .betza = "RF",
                .piece.goes = "slides as a rook, or steps one square diagonally",
                .piece.also = "It lends both moves to every piece next to it along a rank or file, "
                              "of either side, except kings and pawns."}},
    .module = &(const struct rule_hooks){.attackers = borrowers_on,
                                         .lends = lent_to,
                                         .doubts = doubts,
                                         .posts = posts,
                                         .steps = offer_borrowed_moves},
};
