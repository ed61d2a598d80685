/* Fivefold repetition and the 75-move rule. */
#include "kernel/variant.h"

enum fk_draw fk_history_start(struct fk_history *history, const struct fk_position *position)
{
    history->count = 0;
    return fk_history_add(history, position);
}

enum fk_draw fk_history_add(struct fk_history *history, const struct fk_position *position)
{
    if (position->halfmoves >= FK_LONGEST_CLOCK)
        return FK_SEVENTY_FIVE_MOVES;
    uint64_t key = position->variant->engine->key(position).low;
    history->keys[history->count++ % FK_LONGEST_CLOCK] = key;
    int sightings = 0;
    for (uint32_t i = 0; i < history->count && i < FK_LONGEST_CLOCK; i++)
        sightings += history->keys[i] == key;
    return sightings >= REPETITIONS ? FK_FIVEFOLD : FK_NO_DRAW;
}
