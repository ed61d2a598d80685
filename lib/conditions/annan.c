/* Annan chess: a man goes as the friend who stands just behind him. */
#include "conditions/condition.h"

static const struct rule_hooks module;

static squares borrowers(const struct board *board, enum side side)
{
    return board->sides[side] & advanced(board->sides[side], side, 0);
}

squares fk_men_moving_as(const struct board *board, enum side side, int kind)
{
    squares men = pieces(board, side, kind);
    if (!HAS_STAGE(board, replaces) || !has_module(rules_of(board), &module))
        return men;
    return (men & ~borrowers(board, side)) | (advanced(men, side, 0) & board->sides[side]);
}

static int lender_of(const struct board *board, enum side side, int square)
{
    return kind_at(board, side == WHITE ? square - STRIDE : square + STRIDE);
}

static struct reach replaces(const struct board *board, enum side side)
{
    return (struct reach){borrowers(board, side), borrowers(board, side)};
}

static squares borrowed_attacks(const struct board *board, enum side side, int target)
{
    squares found = NO_SQUARES;
    FOR_EACH_SQUARE (from, borrowers(board, side))
        if (fk_attacks_as(board, side, lender_of(board, side, from), from, target, occupied(board)))
            found |= only(from);
    return found;
}

static bool offer_borrowed_moves(struct generator *gen)
{
    FOR_EACH_SQUARE (from, borrowers(gen->board, gen->us))
        if (!fk_offer_loan(
                gen, (struct loan){from, from, 1U << lender_of(gen->board, gen->us, from), false}))
            return false;
    return true;
}

/* A pawn that goes two squares as a rook has made no double step. */
static void deny_en_passant(struct board *board, const struct event *event)
{
    if (board->en_passant != FK_NO_SQUARE && is_a_move(board, event->step) &&
        !has(fk_men_moving_as(event->before, board->side, event->step.piece), event->step.from))
        board->en_passant = FK_NO_SQUARE;
}

/* The mover may borrow a power, lend his own, give a friend back his, or uncover a borrower. */
static squares borrowed_checks(const struct board *board, struct steps steps)
{
    enum side us = board->side;
    int moved = steps.type == FK_PROMOTION ? (uint8_t)steps.detail : steps.piece;
    squares ahead = advanced(only(steps.from), us, 0);
    squares set =
        advanced(board->sides[us] & posts_against_royals(board, us, moved), opponent(us), 0);
    FOR_EACH_KIND(board, kind, {
        squares men = pieces(board, us, kind);
        squares posts = men ? posts_against_royals(board, us, kind) : NO_SQUARES;
        if (posts & ((men & ahead) | (advanced(men, us, 0) & board->sides[us])))
            return ALL_SQUARES;
        set |= posts & advanced(men, us, 0);
    });
    return set;
}

static const struct rule_hooks module = {
    .surprises = borrowed_checks,
    .replaces = replaces,
    .attackers = borrowed_attacks,
    .steps = offer_borrowed_moves,
    .after_step = deny_en_passant,
    .promises = PLAIN_MOVES,
};

const struct option fk_option_annan = {
    CONDITION("annan"),
    .summary = "a man moves as the friend just behind him",
    .words =
        "A man who stands just ahead of another of his side moves and captures as that one does, "
        "and not as himself.",
    .module = &module,
    .decides = {WHOSE_MOVES_KINGS_BORROW},
    .amend = fk_unsettle_men,
};
