#include "check.h"

struct draw {
    size_t seen;
    struct fk_step chosen;
};

static bool consider_step(void *context, struct fk_step step)
{
    struct draw *draw = context;
    if (random_below(++draw->seen) == 0)
        draw->chosen = step;
    return true;
}

bool play_random_step(struct fk_position *position, struct fk_step *step)
{
    struct draw draw = {0};
    fk_each_step(position, consider_step, &draw);
    if (draw.seen == 0)
        return false;
    fk_play_step_unchecked(position, draw.chosen);
    if (step)
        *step = draw.chosen;
    return true;
}

/* Step by step, since a position may have tens of thousands of turns. A first step may lead
 * nowhere, so the whole turn is tried again until one ends. */
bool play_random_turn(struct fk_position *position, struct fk_turn *turn)
{
    if (fk_ending_of(position) != FK_PLAYING)
        return false;
    const struct fk_position before = *position;
    struct fk_turn made = {0};
    do {
        if (made.count < FK_TURN_STEPS && play_random_step(position, &made.steps[made.count])) {
            made.count++;
        } else {
            *position = before;
            made.count = 0;
        }
    } while (made.count == 0 || position->phase != FK_BETWEEN_TURNS);
    if (turn)
        *turn = made;
    return true;
}
