/* Perft's last turn, counted without being played. */
#ifndef FK_SEARCH_PERFT_LEAVES_H
#define FK_SEARCH_PERFT_LEAVES_H

#include "kernel/generate.h"

struct bird_count {
    const struct board *board;
    squares prey;
    uint64_t steps, victims;
};

INLINE bool count_with_victims(void *context, struct steps steps)
{
    struct bird_count *count = context;
    count->steps += (uint64_t)size_of(steps.to);
    count->victims += (uint64_t)size_of(steps.to & count->prey);
    if (steps.type == FK_EN_PASSANT && steps.to)
        count->victims++;
    return true;
}

/* After a step the bird has the squares that are empty now, and one more for each victim. */
INLINE uint64_t count_bird_turns_as(const struct board *board, enum side us)
{
    struct bird_count count = {board, board->sides[opponent(us)], 0, 0};
    struct generator gen = generator_for(board, us, count_with_victims, &count);
    generate(&gen);
    return count.steps * (uint64_t)size_of(empty_squares(board)) + count.victims;
}

static bool count_perches_after(void *context, struct steps steps)
{
    struct bird_count *count = context;
    FOR_EACH_SQUARE (to, steps.to) {
        struct board next;
        play_from(&next, count->board, step_to(steps, to));
        count->steps += (uint64_t)size_of(empty_squares(&next));
    }
    return true;
}

OUT_OF_LINE uint64_t count_bird_turns(const struct board *board)
{
    if (AT_RUN_TIME && (has_piece_hooks(board) || rules_of(board)->pocket_kinds ||
                        !promises(board, PLAIN_MOVES | ADDS_NO_STEP))) {
        struct bird_count count = {.board = board};
        each_batch(board, count_perches_after, &count);
        return count.steps;
    }
    return board->side == WHITE ? count_bird_turns_as(board, WHITE)
                                : count_bird_turns_as(board, BLACK);
}

static bool gather_destinations(void *context, struct steps steps)
{
    *(squares *)context |= steps.to;
    return true;
}

/* The bird's move and the turn after it. In a compiled game an empty square that a step passes is
 * also a destination, so wherever the bird stands on none, the reply has the same steps. */
OUT_OF_LINE uint64_t count_after_bird(const struct board *board)
{
    squares perches = empty_squares(board);
    struct board next = *board;
    play(&next, (struct fk_step){.to = (fk_square)first_of(perches), .type = FK_BIRD_MOVE});
    const squares egg = next.obstacles & ~only(next.bird);

    squares in_the_way = NO_SQUARES;
    next.obstacles = egg;
    each_batch(&next, gather_destinations, &in_the_way);
    squares aside = perches & ~in_the_way;

    uint64_t lines = 0;
    FOR_EACH_SQUARE (perch, (perches & in_the_way) | (aside & -aside)) {
        next.bird = (fk_square)perch;
        next.obstacles = egg | only(perch);
        lines += count_bird_turns(&next) * (uint64_t)(has(aside, perch) ? size_of(aside) : 1);
    }
    return lines;
}

#endif
