/* Perft with its last turns sorted into captures, checks and the like. */
#ifndef FK_SEARCH_PERFT_TALLY_H
#define FK_SEARCH_PERFT_TALLY_H

#include "kernel/checks.h"
#include "kernel/movers.h"
#include "kernel/outcome.h"
#include "search/perft.h"

struct tally_node {
    const struct perft_table *table;
    const struct board *board;
    int depth;
    unsigned types; /* a bit for each type of step in the turn so far */
    bool captured;
    struct fk_tally *tally;
};

static void tally_lines(const struct perft_table *table, const struct board *board, int depth,
                        struct fk_tally *tally);

/* In a game with a bird, the piece's step stands for a turn for each square of the bird. */
INLINE void add_turns(const struct tally_node *last, uint64_t steps, int perches, bool captured)
{
    struct fk_tally *tally = last->tally;
    uint64_t turns = has_bird(last->board) ? steps * (uint64_t)perches : steps;
    tally->lines += turns;
    tally->captures += captured ? turns : 0;
    if (last->types == 1U << FK_MOVE)
        return;
    tally->en_passant += last->types & 1U << FK_EN_PASSANT ? turns : 0;
    tally->castles += last->types & 1U << FK_CASTLING ? turns : 0;
    tally->promotions += last->types & (1U << FK_PROMOTION | 1U << FK_CHANGE) ? turns : 0;
    tally->drops += last->types & 1U << FK_DROP ? turns : 0;
}

/* A mate is any turn that wins at once, but for leaving the other side without a step. */
static void tally_turn(const struct tally_node *last, enum side mover)
{
    const struct board *board = last->board;
    int perches = has_bird(board) ? size_of(empty_squares(board)) : 1;
    bool checks = in_check(board, board->side);
    bool is_over = is_ended(board) || (checks && !king_can_flee(board) && !has_step(board));
    add_turns(last, 1, perches, last->captured);
    last->tally->checks += checks ? (unsigned)perches : 0;
    last->tally->mates +=
        is_over && worth_to(mover, final_outcome(board)) == WIN ? (unsigned)perches : 0;
}

static bool tally_by_playing(void *context, struct steps steps)
{
    const struct tally_node *node = context;
    FOR_EACH_SQUARE (to, steps.to) {
        struct board next;
        struct tally_node child = *node;
        child.board = &next;
        child.captured |= play_from(&next, node->board, step_to(steps, to)) != NO_SQUARES;
        child.types |= steps.type < FK_OPTION_STEP ? 1U << steps.type : 0;
        bool ends_turn = next.side != node->board->side;
        if (node->depth == 1 && (ends_turn || has_bird(&next)))
            tally_turn(&child, node->board->side);
        else if (ends_turn)
            tally_lines(node->table, &next, node->depth - 1, node->tally);
        else
            each_batch(&next, tally_by_playing, &child);
    }
    return true;
}

/* A plain step that neither leaves nor lands on these ends no game, other than by check. */
INLINE squares decisive_squares(const struct board *board)
{
    squares watched = pieces(board, opponent(board->side), KING);
    if (!promises(board, ENDS_AS_USUAL) && !rules_of(board)->counts_in_lanes)
        return ALL_SQUARES;
    FOR_EACH_HOOK(board, watches, watches, watched |= watches(board, board->side));
    return watched;
}

/* The last turn's moves that need not be played. */
struct leaves {
    struct tally_node *node;
    struct check_squares checks;
    squares decisive;
    uint64_t moves, captures;
};

OUT_OF_LINE void tally_other_steps(const struct leaves *leaves, struct steps steps)
{
    struct tally_node node = *leaves->node;
    const struct board *board = node.board;
    squares idle =
        steps.type == FK_DROP && !has_bird(board)
            ? plain_among(board, steps) & ~leaves->checks.posts[steps.piece] & ~leaves->decisive
            : NO_SQUARES;
    node.types = 1U << FK_DROP;
    add_turns(&node, (uint64_t)size_of(idle), 1, false);
    steps.to &= ~idle;
    tally_by_playing(leaves->node, steps);
}

INLINE bool tally_last_steps(void *context, struct steps steps)
{
    struct leaves *leaves = context;
    const struct board *board = leaves->node->board;
    squares eventful = leaves->checks.posts[steps.piece] | leaves->decisive |
                       destinations_from(steps, leaves->checks.screens | leaves->decisive);
    squares idle = if_so(steps.type == FK_MOVE, plain_among(board, steps) & ~eventful);
    leaves->moves += (uint64_t)size_of(idle);
    leaves->captures += (uint64_t)size_of(idle & all_pieces(board));
    steps.to &= ~idle;
    if (steps.to)
        tally_other_steps(leaves, steps);
    return true;
}

/* Where each step is a line's whole last turn, the bird apart. */
INLINE void tally_leaves(struct tally_node *node)
{
    const struct board *board = node->board;
    int perches = has_bird(board) ? size_of(empty_squares(board)) : 1;
    struct leaves leaves = {.node = node, .decisive = decisive_squares(board)};
    find_check_squares(&leaves.checks, board);
    if (!AT_RUN_TIME && rules_of(board)->counts_in_lanes) {
        struct generator gen = generator_for(board, board->side, tally_last_steps, &leaves);
        generate(&gen);
    } else {
        each_batch(board, tally_last_steps, &leaves);
    }
    node->types = 1U << FK_MOVE;
    add_turns(node, leaves.moves - leaves.captures, perches, false);
    add_turns(node, leaves.captures, perches + 1, true);
}

static void tally_lines(const struct perft_table *table, const struct board *board, int depth,
                        struct fk_tally *tally)
{
    struct tally_node node = {table, board, depth, 0, false, tally};
    if (depth == 1 && !board->phase && (has_bird(board) || !may_prolong_turn(board))) {
        tally_leaves(&node);
        return;
    }
    if (depth == 1 || !table) {
        each_batch(board, tally_by_playing, &node);
        return;
    }
    struct fk_tally own = {0};
    struct fk_key key = key_of(board);
    if (!fk_recall_tally(table, key, depth, &own)) {
        node.tally = &own;
        each_batch(board, tally_by_playing, &node);
        fk_keep_tally(table, key, depth, &own);
    }
    fk_add_tally(tally, &own);
}

static void perft_tally(const struct perft_table *table, const struct fk_position *position,
                        int depth, struct fk_tally *tally)
{
    tally_lines(table, board_of(position), depth, tally);
}

#endif
