/* What a search learns as it goes: which steps do well, and how the evaluation tends to err. */
#ifndef FK_ANALYSIS_HISTORY_H
#define FK_ANALYSIS_HISTORY_H

#include "analysis/node.h"

enum { MOST_HISTORY = 16384, CORRECTION_GRAIN = 128 };

/* The nearer a count is to its limit, the less it grows. */
INLINE void nudge(int16_t *count, int bonus)
{
    *count = (int16_t)(*count + bonus - *count * abs(bonus) / MOST_HISTORY);
}

INLINE int16_t *quiet_count(struct searcher *searcher, const struct node *node, struct fk_step step)
{
    enum side us = node->position.side;
    squares attacked = node->outlook.armies[other(us)].attacks;
    int from = step.from < SQUARES && step.from != step.to ? step.from : step.piece;
    return &searcher->quiet_history[us][2 * has(attacked, from) + has(attacked, step.to)][from]
                                   [step.to];
}

INLINE int16_t *capture_count(struct searcher *searcher, const struct node *node,
                              const struct move *move)
{
    return &searcher->capture_history[slot_of(node->position.side, move->step)][move->victim];
}

INLINE int quiet_merit(struct searcher *searcher, const struct node *node, struct fk_step step)
{
    int slot = slot_of(node->position.side, step);
    return *quiet_count(searcher, node, step) + node->sequels[WHITE][slot] +
           node->sequels[BLACK][slot];
}

static void reward(struct searcher *searcher, const struct node *node, const struct move *move,
                   int bonus)
{
    if (move->is_noisy) {
        nudge(capture_count(searcher, node, move), bonus);
    } else if (moves_a_piece(move->step)) {
        int slot = slot_of(node->position.side, move->step);
        nudge(quiet_count(searcher, node, move->step), bonus);
        nudge(&node->sequels[WHITE][slot], bonus);
        nudge(&node->sequels[BLACK][slot], bonus);
    }
}

INLINE int bonus_for(int depth)
{
    return smaller(300 * depth - 150, 2400);
}

INLINE int correction_index(squares first, squares second)
{
    uint64_t word = mixed((uint64_t)first + mixed(upper_half(first) + (uint64_t)second) +
                          3 * upper_half(second));
    return (int)((word >> 32) % CORRECTIONS);
}

/* Positions are alike in three ways: by their pawns, and by where each side's other men stand. */
INLINE void find_corrections(struct searcher *searcher, const struct node *node, int16_t *found[3])
{
    const struct men *men = men_of(&node->position);
    squares pawns = men->kinds[PAWN];
    enum side us = node->position.side;
    found[2] = &searcher->corrections[2][us][correction_index(pawns, pawns & men->sides[WHITE])];
    for (enum side side = WHITE; side <= BLACK; side++) {
        squares others = men->sides[side] & ~pawns;
        found[side] =
            &searcher->corrections[side][us][correction_index(others, others & men->kinds[KING])];
    }
}

static void correct_evaluation(struct searcher *searcher, const struct node *node, int score,
                               int depth)
{
    int16_t *corrections[3];
    find_corrections(searcher, node, corrections);
    int bonus = clamped((score - node->eval) * depth * 2, -MOST_HISTORY / 4, MOST_HISTORY / 4);
    for (int i = 0; i < 3; i++)
        nudge(corrections[i], bonus);
}

/* A lead fades as the clock runs towards a draw. */
static int corrected_evaluation(struct searcher *searcher, struct node *node)
{
    int16_t *corrections[3];
    find_corrections(searcher, node, corrections);
    int eval = evaluate(searcher->appraisal, &node->position, &node->outlook);
    int clock =
        node->position.halfmoves < FIFTY_MOVES ? (int)node->position.halfmoves : FIFTY_MOVES;
    int blur = searcher->seed ? (int)((mixed(node->key ^ searcher->seed) >> 32) % 5) - 2 : 0;
    return eval * (256 - clock) / 256 + blur +
           (*corrections[0] + *corrections[1] + *corrections[2]) / (2 * CORRECTION_GRAIN);
}

#endif
