/* Perft's last two turns: nearly all steps are played in lanes, and the few others one by one. */
#ifndef FK_SEARCH_PERFT_LANES_H
#define FK_SEARCH_PERFT_LANES_H

#include "search/idle.h"
#include "search/lanes.h"

enum { LISTED_MOVES = 128, NO_DROP = -1 };

/* The moves that wait for a lane. A drop comes from FK_NO_SQUARE. */
struct move_list {
    const struct board *board;
    uint64_t lines;
    uint8_t from[LISTED_MOVES + 2 * LISTING_ROOM], to[LISTED_MOVES + 2 * LISTING_ROOM];

    /* Castling is listed first, as the king's move; these have the rook's in the same lane. */
    uint8_t rook_from[LANES], rook_to[LANES];
};

/* Plays a move in each lane. Where `dropped` is a kind, it is drops of that kind that are played.
 */
INLINE struct siblings siblings_after(const struct board *board, enum side mover, lanes from,
                                      lanes to, int dropped)
{
    struct siblings all = {.parent = board, .us = opponent(mover)};
    all.king = is_kingless(board, all.us) ? 0 : king_square(board, all.us);
    all.sides[mover] = in_every_lane(board->sides[mover]) ^ from ^ to;
    all.sides[all.us] = in_every_lane(board->sides[all.us]) & ~to;
    all.rights = in_every_lane(board->rights) & ~(from | to);
    FOR_EACH_KIND(board, kind, {
        lanes before = in_every_lane(board->layers[kind]);
        lanes movers = before & in_every_lane(board->sides[mover]);
        bool is_dropped = rules_of(board)->pocket_kinds >> kind & 1 && kind == dropped;
        all.pieces[mover][kind] =
            is_dropped ? movers | to : where_meeting(movers, from, movers ^ (from | to), movers);
        all.pieces[all.us][kind] = before & all.sides[all.us];
    });
    return all;
}

/* Adds the replies to the listed moves. With `pass` the last lane is sure to be spare, and so to
 * hold a pass; the replies to that are returned. */
INLINE uint64_t count_listed_as(struct move_list *list, int count, int dropped, bool pass,
                                enum side mover, bool sparse)
{
    const struct board *board = list->board;
    squares drop_zones[KINDS];
    FOR_EACH_KIND(board, kind, drop_zones[kind] = drop_zone(board, opponent(mover), kind));
    memset(&list->from[count], FK_NO_SQUARE, LANES);
    memset(&list->to[count], FK_NO_SQUARE, LANES);
    lanes rook_from = lanes_of(list->rook_from);
    lanes rook_to = lanes_of(list->rook_to);
    lanes lines = NO_LANES;
    lanes replies = NO_LANES;
    for (int i = 0; i < count + pass; i += LANES) {
        lanes to = lanes_of(&list->to[i]);
        struct siblings all = siblings_after(board, mover, lanes_of(&list->from[i]), to, dropped);
        all.is_sparse = sparse;
        if (rules_of(board)->castling.is_allowed) {
            all.sides[mover] ^= rook_from ^ rook_to;
            all.pieces[mover][ROOK] ^= rook_from ^ rook_to;
            rook_from = rook_to = NO_LANES;
        }
        replies = count_replies(&all, drop_zones);
        lines = where_meeting(to, to, lines + replies, lines);
    }
    list->lines += sum_of_lanes(lines);
    return last_lane(replies);
}

INLINE uint64_t count_listed_for(struct move_list *list, int count, int dropped, bool pass,
                                 bool sparse)
{
    return list->board->side == WHITE ? count_listed_as(list, count, dropped, pass, WHITE, sparse)
                                      : count_listed_as(list, count, dropped, pass, BLACK, sparse);
}

OUT_OF_LINE uint64_t count_listed(struct move_list *list, int count, int dropped, bool pass)
{
    uint64_t after_pass = dropped == NO_DROP && is_sparse(list->board)
                              ? count_listed_for(list, count, NO_DROP, pass, true)
                              : count_listed_for(list, count, dropped, pass, false);
    memset(list->rook_from, FK_NO_SQUARE, LANES);
    memset(list->rook_to, FK_NO_SQUARE, LANES);
    return after_pass;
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
    int count, castlings;
    enum side mover;
    squares watched;
    struct matters matters;
    uint64_t idle_moves;
};

INLINE void empty_list(struct lister *lister, int dropped)
{
    count_listed(lister->list, lister->count, dropped, false);
    lister->count = lister->castlings = 0;
}

/* The destinations of the steps that leave or land on a square of the set. */
INLINE squares touching(struct steps steps, squares set)
{
    return set | destinations_from(steps, set);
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

/* False where a rule watches, or where king and rook land on each other's squares or their own. */
INLINE bool list_castling(struct lister *lister, struct steps steps)
{
    struct move_list *list = lister->list;
    if (!steps.to)
        return true;
    int rook_to = castled_rook_square(list->board, steps.from, (int)steps.detail);
    squares involved = only(steps.from) | steps.to | only((int)steps.detail) | only(rook_to);
    if ((involved & lister->watched) || size_of(involved) < 4 || lister->castlings == LANES)
        return false;
    int lane = lister->castlings++;
    list->from[lister->count] = list->from[lane];
    list->to[lister->count++] = list->to[lane];
    list->from[lane] = (uint8_t)steps.from;
    list->to[lane] = (uint8_t)first_of(steps.to);
    list->rook_from[lane] = (uint8_t)steps.detail;
    list->rook_to[lane] = (uint8_t)rook_to;
    return true;
}

INLINE bool list_moves(void *context, struct steps steps)
{
    struct lister *lister = context;
    struct move_list *list = lister->list;
    if (steps.type == FK_CASTLING && list_castling(lister, steps))
        return true;
    bool is_drop = rules_of(list->board)->pocket_kinds && steps.type == FK_DROP;
    squares plain = steps.type == FK_MOVE || is_drop ? steps.to & ~eventful(lister, steps) : 0;
    if (RARELY(steps.to != plain)) {
        steps.to &= ~plain;
        list->lines += count_one_by_one(list->board, steps);
    }
    const struct matters *matters = &lister->matters;
    squares telling = plain & touching(steps, matters->to_all | matters->to_kind[steps.piece]);
    lister->idle_moves += (uint64_t)size_of(plain & ~telling);

    if (RARELY(lister->count > (is_drop ? 0 : LISTED_MOVES)))
        empty_list(lister, NO_DROP);
    list_squares(&list->to[lister->count], telling, true, 0);
    list_squares(&list->from[lister->count], telling, steps.is_parallel && !is_drop,
                 is_drop ? FK_NO_SQUARE : steps.from);
    lister->count += size_of(telling);
    if (is_drop)
        empty_list(lister, steps.piece);
    return true;
}

INLINE uint64_t count_two_turns_as(const struct board *board, enum side mover)
{
    struct move_list list;
    list.board = board;
    list.lines = 0;
    memset(list.rook_from, FK_NO_SQUARE, LANES);
    memset(list.rook_to, FK_NO_SQUARE, LANES);
    struct lister lister = {
        .list = &list, .mover = mover, .matters = matters_for(board, opponent(mover))};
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
