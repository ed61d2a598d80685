/* A Samurai that could capture a piece other than a pawn, and does not, leaves the board. */
#include "options/support.h"

static squares honourable(const struct board *board)
{
    return enemies_of(board, board->side) & ~all_pawns(board) & ~board->layers[KING];
}

static bool is_safe_capture(const struct board *board, int from, int to)
{
    struct board next = *board;
    remove_pieces(&next, only(to));
    move_piece(&next, board->side, KNIGHT, from, to);
    return !fk_in_check(&next, board->side);
}

static squares foes_of(const struct board *board, int from)
{
    squares reach = leaps(2, 1, from) | within(1, from) | lent_attacks(board, board->side, from);
    return reach & honourable(board);
}

static bool is_bound(const struct board *board, int from)
{
    enum side us = board->side;
    squares foes = foes_of(board, from);
    if (!foes || has(frozen_pieces(board, us), from) || fk_in_check(board, us))
        return false;
    FOR_EACH_SQUARE (foe, prey_among(board, us, foes))
        if (is_safe_capture(board, from, foe))
            return true;
    return false;
}

static void commit_seppuku(struct board *board, const struct event *event)
{
    if (!is_move(event->step))
        return;
    FOR_EACH_SQUARE (from, pieces(event->before, board->side, KNIGHT)) {
        bool has_moved = from == event->step.from;
        bool has_served = has_moved && (event->victims & honourable(event->before));
        if (!has_served && is_bound(event->before, from))
            remove_pieces(board, only(has_moved ? event->step.to : from));
    }
}

/* A Samurai that may die leaves a gap, where it stands or where it goes. */
static squares doubts(const struct board *board, enum side side, int target)
{
    squares dying = NO_SQUARES;
    FOR_EACH_SQUARE (from, pieces(board, opponent(side), KNIGHT))
        dying |= if_so(foes_of(board, from), only(from));
    if (!dying)
        return NO_SQUARES;
    squares lines = fk_lines_to(board, side, target);
    FOR_EACH_HOOK(board, doubts, other, lines |= other != doubts ? other(board, side, target) : 0);
    FOR_EACH_HOOKED_KIND(board, kind,
                         if (hooks_of(board, kind)->doubts) lines |=
                         hooks_of(board, kind)->doubts(board, side, target));
    return lines & dying ? ALL_SQUARES : lines;
}

const struct option fk_option_samurai = {
    .name = "samurai",
    .summary = "knight and king, and dies if it spares any piece but a pawn",
    .slot = KNIGHT,
    .pieces = {{.facts.name = "Samurai",
                .betza = "NK",
                .piece.goes = "leaps as a knight, or steps as a king",
                .piece.also = "If it could capture a piece other than a pawn, and does not, it "
                              "leaves the board with its side's move. It has no such duty while "
                              "its king is in check, or would be."}},
    .module = &(const struct rule_hooks){.after_step = commit_seppuku, .doubts = doubts},
};
