/* Perft's last two turns: plain moves and drops are played in lanes, and the few others one by one.
 */
#ifndef FK_SEARCH_PERFT_LANES_H
#define FK_SEARCH_PERFT_LANES_H

#include "search/idle.h"
#include "search/lanes.h"

enum { LISTED_MOVES = 128, NO_DROP = -1 };

struct move_list {
    const struct board *board;
    uint64_t lines;
    _Alignas(lanes) squares from[LISTED_MOVES + SQUARES + LANES];
    _Alignas(lanes) squares to[LISTED_MOVES + SQUARES + LANES];
};

/* A move of no piece is a drop of kind `dropped`. */
INLINE struct siblings siblings_after(const struct board *board, enum side mover, lanes from,
                                      lanes to, int dropped)
{
    struct siblings all = {.parent = board, .us = opponent(mover)};
    all.king = king_square(board, all.us);
    all.sides[mover] = in_every_lane(board->sides[mover]) ^ from ^ to;
    all.sides[all.us] = in_every_lane(board->sides[all.us]) & ~to;
    all.rights = in_every_lane(board->rights) & ~(from | to);
    all.empty = in_every_lane((squares)rules_of(board)->board) & ~(all.sides[0] | all.sides[1]);
    FOR_EACH_KIND(board, kind, {
        lanes before = in_every_lane(board->layers[kind]);
        bool is_dropped = rules_of(board)->pocket_kinds >> kind & 1 && kind == dropped;
        all.kinds[kind] = (before & ~to) | (is_dropped ? to : to & ~where_none(before & from));
    });
    return all;
}

/* Adds the replies to the listed moves. With `pass` the last lane is sure to be spare, and so to
 * hold a pass; the replies to that are returned. */
INLINE uint64_t count_listed_as(struct move_list *list, int count, int dropped, bool pass,
                                enum side mover)
{
    const struct board *board = list->board;
    squares drop_zones[KINDS];
    FOR_EACH_KIND(board, kind, drop_zones[kind] = drop_zone(board, opponent(mover), kind));
    memset(&list->from[count], 0, sizeof(lanes));
    memset(&list->to[count], 0, sizeof(lanes));
    lanes lines = NO_LANES;
    lanes replies = NO_LANES;
    for (int i = 0; i < count + pass; i += LANES) {
        lanes to = load_lanes(&list->to[i]);
        struct siblings all = siblings_after(board, mover, load_lanes(&list->from[i]), to, dropped);
        replies = count_replies(&all, drop_zones);
        lines += replies & ~where_none(to);
    }
    list->lines += sum_of_lanes(lines);
    return last_lane(replies);
}

OUT_OF_LINE uint64_t count_listed(struct move_list *list, int count, int dropped, bool pass)
{
    return list->board->side == WHITE ? count_listed_as(list, count, dropped, pass, WHITE)
                                      : count_listed_as(list, count, dropped, pass, BLACK);
}

OUT_OF_LINE uint64_t count_one_by_one(const struct board *board, struct steps steps)
{
    uint64_t lines = 0;
    FOR_EACH_SQUARE (to, steps.to) {
        struct board next = *board;
        play_as(&next, board->side, step_to(steps, to));
        lines += count_steps(&next);
    }
    return lines;
}

struct lister {
    struct move_list *list;
    int count;
    enum side mover;
    squares watched;
    struct matters matters;
    uint64_t idle_moves;
};

/* The destinations of the steps that leave or land on a square of the set. */
INLINE squares touching(struct steps steps, squares set)
{
    if (!steps.is_parallel)
        return has(set, steps.from) ? ALL_SQUARES : set;
    return set | (steps.from > 0 ? set >> steps.from : set << -steps.from);
}

/* The destinations, of moves or drops, after which the reply is not a matter of the board alone. */
INLINE squares eventful(const struct lister *lister, struct steps steps)
{
    const struct board *board = lister->list->board;
    squares set = touching(steps, lister->watched);
    if (rules_of(board)->pawns.en_passant && steps.is_parallel &&
        (steps.from == 2 * STRIDE || steps.from == -2 * STRIDE))
        set |= spread(EAST | WEST, orthodox_pawns(board, opponent(lister->mover)));
    return set;
}

INLINE bool list_moves(void *context, struct steps steps)
{
    struct lister *lister = context;
    struct move_list *list = lister->list;
    bool is_drop = rules_of(list->board)->pocket_kinds && steps.type == FK_DROP;
    squares plain = steps.type == FK_MOVE || is_drop ? steps.to & ~eventful(lister, steps) : 0;
    if (RARELY(steps.to != plain)) {
        steps.to &= ~plain;
        list->lines += count_one_by_one(list->board, steps);
    }
    squares telling =
        touching(steps, lister->matters.to_all | lister->matters.to_kind[steps.piece]);
    lister->idle_moves += (uint64_t)size_of(plain & ~telling);
    plain &= telling;
    if (RARELY(lister->count > (is_drop ? 0 : LISTED_MOVES))) {
        count_listed(list, lister->count, NO_DROP, false);
        lister->count = 0;
    }
    for (; plain; plain &= plain - 1) {
        squares to = plain & -plain;
        list->to[lister->count] = to;
        list->from[lister->count++] = is_drop              ? NO_SQUARES
                                      : !steps.is_parallel ? only(steps.from)
                                      : steps.from > 0     ? to << steps.from
                                                           : to >> -steps.from;
    }
    if (is_drop) {
        count_listed(list, lister->count, steps.piece, false);
        lister->count = 0;
    }
    return true;
}

INLINE uint64_t count_two_turns_as(const struct board *board, enum side mover)
{
    struct move_list list;
    list.board = board;
    list.lines = 0;
    struct lister lister = {&list, 0, mover, NO_SQUARES, matters_for(board, opponent(mover)), 0};
    FOR_EACH_HOOK(board, watches, watches, lister.watched |= watches(board, mover));
    struct generator gen = generator_for(board, mover, list_moves, &lister);
    generate(&gen);
    uint64_t after_pass = count_listed(&list, lister.count, NO_DROP, true);
    return list.lines + lister.idle_moves * after_pass;
}

OUT_OF_LINE uint64_t count_two_turns(const struct board *board)
{
    return board->side == WHITE ? count_two_turns_as(board, WHITE)
                                : count_two_turns_as(board, BLACK);
}

#endif
