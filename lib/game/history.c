/* Repetition, and the rules of 50 and 75 moves. */
#include "fairykit/draws.h"
#include "kernel/variant.h"

int fk_repetitions(const struct fk_history *history)
{
    uint64_t key = history->keys[(history->count - 1) % FK_LONGEST_CLOCK];
    int sightings = 0;
    for (uint32_t i = 0; i < history->count && i < FK_LONGEST_CLOCK; i++)
        sightings += history->keys[i] == key;
    return sightings;
}

enum fk_draw fk_history_start(struct fk_history *history, const struct fk_position *position)
{
    history->count = 0;
    return fk_history_add(history, position);
}

enum fk_draw fk_history_add(struct fk_history *history, const struct fk_position *position)
{
    history->keys[history->count++ % FK_LONGEST_CLOCK] = fk_key_of(position).low;
    if (position->halfmoves >= FK_LONGEST_CLOCK)
        return FK_SEVENTY_FIVE_MOVES;
    return fk_repetitions(history) >= REPETITIONS ? FK_FIVEFOLD : FK_NO_DRAW;
}

enum fk_draw_claim fk_draw_claim_of(const struct fk_history *history,
                                    const struct fk_position *position)
{
    if (fk_is_dead(position))
        return FK_DEAD_MATERIAL;
    if (fk_repetitions(history) >= 3)
        return FK_THREEFOLD;
    return position->halfmoves >= FK_FIFTY_MOVE_CLOCK ? FK_FIFTY_MOVES : FK_NO_CLAIM;
}

const char *fk_name_of_draw_claim(enum fk_draw_claim claim)
{
    static const char *const names[] = {[FK_DEAD_MATERIAL] = "dead",
                                        [FK_THREEFOLD] = "repetition",
                                        [FK_FIFTY_MOVES] = "fifty-moves"};
    return names[claim];
}
