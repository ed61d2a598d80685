/* The search for a proof: depth first, over steps, with a table of proved bounds. */
#ifndef FK_SEARCH_SOLVE_TREE_H
#define FK_SEARCH_SOLVE_TREE_H

#include "search/solve_mates.h"
#include "search/solve_order.h"

static bool holds(struct prover *prover, const struct board *board, int plies);

/* A position being searched. */
struct node {
    const struct board *board;
    int plies;
    bool sought;  /* the answer that the mover wants, and needs only one step for */
    uint64_t tag; /* for marking its steps busy; 0 where they are too quick to share */
    uint16_t hint;
};

INLINE bool settles(struct prover *prover, const struct node *node, const struct board *next)
{
    int plies = node->plies - (next->side != node->board->side);
    return holds(prover, next, plies) == node->sought || prover->halt != RUNNING;
}

/* Tries a step, unless it may be put off and another thread is inside it. */
OUT_OF_LINE bool settles_shared(struct prover *prover, const struct node *node,
                                const struct board *next, struct choice *choice)
{
    uint64_t mark = node->tag + key_of(next).low;
    _Atomic uint64_t *slot = &prover->shop->busy[mark % BUSY_SLOTS];
    (void)choice;
    atomic_store_explicit(slot, mark, memory_order_relaxed);
    bool settled = settles(prover, node, next);
    atomic_store_explicit(slot, 0, memory_order_relaxed);
    return settled;
}

INLINE bool is_busy(const struct prover *prover, const struct node *node, const struct board *next)
{
    uint64_t mark = node->tag + key_of(next).low;
    return atomic_load_explicit(&prover->shop->busy[mark % BUSY_SLOTS], memory_order_relaxed) ==
           mark;
}

/* Tries the steps from `first` to the top of the stack. */
INLINE bool any_choice_settles(struct prover *prover, struct node *node, size_t first, bool ranked)
{
    size_t end = prover->stack.top;
    size_t put_off = end; /* the steps from here on have waited once */
    for (size_t i = first; i < end; i++) {
        struct choice *choices = prover->stack.choices;
        if (ranked && i < first + MOST_RANKED && i < put_off)
            bring_best_forward(&choices[i], put_off - i);
        struct fk_step step = choices[i].step;
        struct board next = *node->board;
        play_as(&next, node->board->side, step);
        if (RARELY(node->tag) && i > first && i < put_off && is_busy(prover, node, &next)) {
            swap_choices(&choices[i--], &choices[--put_off]);
        } else if (RARELY(node->tag) ? settles_shared(prover, node, &next, NULL)
                                     : settles(prover, node, &next)) {
            note_killer(prover, node->board, node->plies, step);
            node->hint = hint_of(step);
            return true;
        }
    }
    return false;
}

INLINE bool any_killer_settles(struct prover *prover, const struct node *node)
{
    const struct fk_step *killers = killers_of(prover, node->board, node->plies);
    for (int i = 0; i < KILLERS; i++) {
        struct fk_step step = killers[i];
        struct board next;
        if (play_if_legal(prover, node->board, step, &next) && settles(prover, node, &next)) {
            note_killer(prover, node->board, node->plies, step);
            return true;
        }
    }
    return false;
}

/* What a position with no step comes to. */
INLINE bool holds_at_the_end(const struct prover *prover, const struct board *board, int plies)
{
    if (is_finishers_move(plies))
        return prover->aim == FK_AIM_MATE && !has_check(board) && !lacks_a_king(board);
    return is_aim_reached(prover, board);
}

static bool search_steps(struct prover *prover, struct node *node)
{
    const struct board *board = node->board;
    if (node->plies <= 2 && !lacks_a_king(board) && any_killer_settles(prover, node))
        return node->sought;
    size_t first = prover->stack.top;
    list_steps(prover, board, ALL_SQUARES);
    size_t count = prover->stack.top - first;
    if (!count)
        return holds_at_the_end(prover, board, node->plies);
    bool ranked = count > 1 && rank_choices(prover, board, node->plies, node->hint,
                                            &prover->stack.choices[first], count);
    bool settled = any_choice_settles(prover, node, first, ranked);
    prover->stack.top = first;
    return settled == node->sought;
}

/* The table keeps the claims of one position apart by genre, aim and whose move it is. */
INLINE struct fk_key claim_key(const struct prover *prover, const struct board *board, int plies)
{
    struct fk_key key = key_of(board);
    key.low ^= fk_salts[4 * prover->genre + 2 * prover->aim + is_finishers_move(plies)];
    return key;
}

OUT_OF_LINE bool search_with_table(struct prover *prover, const struct board *board, int plies)
{
    struct proof_table *table = &prover->shop->table;
    struct fk_key key = claim_key(prover, board, plies);
    struct bounds bounds = find_bounds(table, key);
    if (plies < bounds.at_least || plies >= bounds.at_most)
        return plies >= bounds.at_most;

    struct node node = {board, plies, is_willing(prover, plies), .hint = bounds.hint};
    if (node.sought && prover->genre != FK_HELP && board->phase == FK_BETWEEN_TURNS)
        node.plies = bounds.at_least ? bounds.at_least + 1 : 2 - plies % 2;
    bool proved = false;
    for (; !proved && node.plies <= plies; node.plies += 2) {
        node.tag = prover->shop->busy && node.plies >= 5 - may_prolong_turn(board)
                       ? (uint64_t)node.plies
                       : 0;
        proved = node.plies < 3 ? holds(prover, board, node.plies) : search_steps(prover, &node);
        if (prover->halt != RUNNING)
            return false;
        if (proved)
            bounds.at_most = (uint8_t)node.plies;
        else
            bounds.at_least = (uint8_t)(node.plies + 1);
    }
    bounds.hint = node.hint;
    prover->added += fk_store_bounds(table, key, bounds);
    return proved;
}

static bool holds(struct prover *prover, const struct board *board, int plies)
{
    if (plies >= 3)
        return search_with_table(prover, board, plies);
    if (plies == 0)
        return is_aim_reached(prover, board);
    bool willing = is_willing(prover, plies);
    if (plies == 1 && willing && prover->aim == FK_AIM_MATE && is_steady(prover, board) &&
        has_check(board)) {
        if (has_mating_step(board))
            return true;
        if (!may_prolong_turn(board))
            return false;
    }
    return search_steps(prover, &(struct node){board, plies, willing, 0, 0});
}

static bool solver_holds(struct prover *prover, const struct fk_position *position, int plies)
{
    prover->is_steady = has_steady_rules(board_of(position));
    return holds(prover, board_of(position), plies);
}

static const struct solver_engine solver_engine = {solver_holds};

#endif
