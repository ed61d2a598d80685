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

static bool is_bound(const struct board *board, int from)
{
    enum side us = board->side;
    squares reach = fk_gait_destinations(board, us, KNIGHT, from);
    squares foes = (reach | lent_attacks(board, us, from)) & honourable(board);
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
    .module = &(const struct rule_hooks){.after_step = commit_seppuku},
};
