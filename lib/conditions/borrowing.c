/* A man who goes as another kind would, or from another square. */
#include "conditions/condition.h"

struct reach fk_reach_as(const struct board *board, enum side side, int kind, int origin,
                         squares blockers)
{
    if (rules_of(board)->pieces[kind].is_pawn)
        return reach_of_pawn(board, side, origin, blockers);
    return reach_of(board, side, kind, origin, blockers, NO_SQUARES);
}

bool fk_attacks_as(const struct board *board, enum side side, int kind, int origin, int target,
                   squares blockers)
{
    return has(posts_against(board, side, kind, target), origin) &&
           has(fk_reach_as(board, side, kind, origin, blockers).captures |
                   overtaken_squares(board, side, kind, origin, blockers),
               target);
}

static bool offer_en_passant(struct generator *gen, struct steps mover, squares attacked)
{
    const struct board *board = gen->board;
    squares passer = fk_passer(board) & enemies_of(board, gen->us);
    if (!passer)
        return true;
    mover.to = only(board->en_passant) & attacked & empty_squares(board);
    mover.type = FK_EN_PASSANT;
    mover.detail = (uint32_t)first_of(passer);
    return fk_offer(gen, mover);
}

static bool offer_loan(struct generator *gen, struct loan loan, int kind)
{
    const struct board *board = gen->board;
    struct steps mover = {.from = loan.from, .piece = (uint8_t)kind};
    squares to = NO_SQUARES;
    squares as_pawn = NO_SQUARES;
    FOR_EACH_SQUARE (lender, loan.kinds) {
        struct reach reach =
            fk_reach_as(board, gen->us, lender, loan.origin, gen->blockers & ~only(loan.from));
        to |= destinations(board, gen->us, reach) & ~only(loan.from);
        as_pawn |= if_so(is_pawn_kind(board, lender), reach.captures);
        if (tables_of(board)->kinds[lender].overtakes &&
            !fk_offer_overtaking(gen, mover, lender, loan.origin))
            return false;
    }
    mover.to = loan.only_captures ? to & enemies_of(board, gen->us) : to;
    if (as_pawn && !offer_en_passant(gen, mover, as_pawn))
        return false;
    return !mover.to || (is_pawn_kind(board, kind) ? emit_arrivals(gen, mover) : emit(gen, mover));
}

bool fk_offer_loan(struct generator *gen, struct loan loan)
{
    int kind = kind_at(gen->board, loan.from);
    if (!wants(gen, kind))
        return true;
    struct reach replaced = gen->replaced;
    gen->replaced = (struct reach){NO_SQUARES, NO_SQUARES};
    bool goes_on = offer_loan(gen, loan, kind);
    gen->replaced = replaced;
    return goes_on;
}
