/* Fivefold repetition and the 75-move rule. */
#include "kernel/variant.h"

enum { REPETITIONS = 5, SHORTEST_CYCLE = 2 };

static bool is_fivefold(const struct fk_history *history)
{
    uint64_t last = history->keys[history->count - 1];
    int seen = 0;
    for (int i = (int)history->count - 1; i >= 0; i -= 2)
        seen += history->keys[i] == last;
    return seen >= REPETITIONS;
}

enum fk_draw fk_history_start(struct fk_history *history, const struct fk_position *position)
{
    history->count = 0;
    return fk_history_add(history, position);
}

enum fk_draw fk_history_add(struct fk_history *history, const struct fk_position *position)
{
    uint32_t count = history->count < position->halfmoves ? history->count : position->halfmoves;
    if (position->halfmoves >= FK_LONGEST_CLOCK)
        return FK_SEVENTY_FIVE_MOVES;
    history->keys[count] = position->variant->engine->key(position).low;
    history->count = count + 1;
    if (count >= (REPETITIONS - 1) * SHORTEST_CYCLE && is_fivefold(history))
        return FK_FIVEFOLD;
    return FK_NO_DRAW;
}
