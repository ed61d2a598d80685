/* Steps, turns and endings, over whichever kernel a position's game has. */
#include <assert.h>
#include <string.h>

#include "kernel/variant.h"

const struct fk_facts *fk_facts_of(const struct fk_variant *variant)
{
    return &variant->rules->facts;
}

void fk_copy(struct fk_position *to, const struct fk_position *from)
{
    memcpy(to, from, offsetof(struct fk_position, board) + from->variant->engine->board_bytes);
}

struct fk_key fk_key_of(const struct fk_position *position)
{
    return position->variant->engine->key(position);
}

bool fk_each_step(const struct fk_position *position, fk_step_visitor *visit, void *context)
{
    return position->variant->engine->each_step(position, visit, context);
}

void fk_play_step_unchecked(struct fk_position *position, struct fk_step step)
{
    position->variant->engine->play(position, step);
}

void fk_play_unchecked(struct fk_position *position, const struct fk_turn *turn)
{
    for (int i = 0; i < turn->count; i++)
        fk_play_step_unchecked(position, turn->steps[i]);
}

struct turn_walk {
    const struct fk_position *position;
    struct fk_turn *turn;
    fk_turn_visitor *visit;
    void *context;
};

static bool extend_turn(void *context, struct fk_step step)
{
    struct turn_walk walk = *(const struct turn_walk *)context;
    struct fk_position next;
    fk_copy(&next, walk.position);
    fk_play_step_unchecked(&next, step);
    walk.position = &next;

    assert(walk.turn->count < FK_TURN_STEPS);
    walk.turn->steps[walk.turn->count++] = step;
    bool goes_on = next.phase == FK_BETWEEN_TURNS ? walk.visit(walk.context, walk.turn, &next)
                                                  : fk_each_step(&next, extend_turn, &walk);
    walk.turn->count--;
    return goes_on;
}

bool fk_each_turn(const struct fk_position *position, fk_turn_visitor *visit, void *context)
{
    struct fk_turn turn = {0};
    return fk_each_step(position, extend_turn,
                        &(struct turn_walk){position, &turn, visit, context});
}

bool fk_pass(struct fk_position *position)
{
    if (position->in_check)
        return false;
    fk_play_step_unchecked(position, (struct fk_step){.type = FK_NULL_MOVE});
    return true;
}

struct fk_outcome fk_outcome_of(const struct fk_position *position)
{
    struct outcome outcome = position->variant->engine->outcome(position);
    const struct ending *ending = outcome.ending;
    if (!ending)
        return (struct fk_outcome){.result = FK_UNDECIDED, .ending = FK_PLAYING};
    enum worth worth = worth_to(WHITE, outcome);
    enum fk_result result = worth == DRAW ? FK_DRAWN : worth == WIN ? FK_WHITE_WINS : FK_BLACK_WINS;
    return (struct fk_outcome){result, ending->sort, ending->name, (enum fk_side)outcome.side,
                               ending->clause};
}
