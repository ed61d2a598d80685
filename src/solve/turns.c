#include "solve/turns.h"

#include <stdlib.h>

struct turn *pack_turn(struct arena *arena, const struct fk_turn *turn)
{
    size_t step_bytes = (size_t)turn->count * sizeof *turn->steps;
    struct turn *packed = arena_take(arena, sizeof *packed + step_bytes);
    packed->count = turn->count;
    memcpy(packed->steps, turn->steps, step_bytes);
    return packed;
}

void unpack_turn(const struct turn *turn, struct fk_turn *unpacked)
{
    unpacked->count = turn->count;
    memcpy(unpacked->steps, turn->steps, (size_t)turn->count * sizeof *turn->steps);
}

struct turn *copy_turn(struct arena *arena, const struct turn *turn)
{
    struct fk_turn unpacked;
    unpack_turn(turn, &unpacked);
    return pack_turn(arena, &unpacked);
}

struct listing {
    struct work *work;
    struct turn **end;
    bool with_coordinates;
};

static bool list_turn(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    struct listing *listing = context;
    struct arena *scratch = &listing->work->scratch;
    struct turn *packed = pack_turn(scratch, turn);
    if (listing->with_coordinates) {
        char text[FK_TURN_SIZE];
        size_t length = fk_write_coordinates(after->variant, turn, text);
        packed->coordinates = arena_copy(scratch, (struct fk_text){text, length});
    }
    *listing->end = packed;
    listing->end = &packed->next;
    return goes_on(listing->work);
}

struct turn *list_turns(struct work *work, const struct fk_position *position)
{
    struct turn *list = NULL;
    fk_each_turn(position, list_turn, &(struct listing){work, &list, false});
    return list;
}

static int by_coordinates(const void *a, const void *b)
{
    return strcmp((*(struct turn *const *)a)->coordinates, (*(struct turn *const *)b)->coordinates);
}

static struct turn *sort_turns(struct arena *scratch, struct turn *list)
{
    size_t count = count_turns(list), mark = scratch->used;
    if (count < 2)
        return list;
    struct turn **order = (struct turn **)arena_take(scratch, count * sizeof(struct turn *));
    for (size_t i = 0; list; list = list->next)
        order[i++] = list;
    qsort((void *)order, count, sizeof(struct turn *), by_coordinates);
    while (count-- > 0) {
        order[count]->next = list;
        list = order[count];
    }
    arena_rewind(scratch, mark);
    return list;
}

struct turn *list_keys(struct work *work, const struct fk_position *position, int plies)
{
    struct turn *list = NULL;
    struct listing listing = {work, &list, true};
    if (plies > 0 && goes_on(work))
        is_proved(work,
                  fk_each_key(work->solver, position, claim_in(work, plies), list_turn, &listing));
    return sort_turns(&work->scratch, list);
}

struct turn *take_family(struct turn **list)
{
    struct turn *family = *list, *last = family;
    while (last->next && same_head(family, last->next))
        last = last->next;
    *list = last->next;
    last->next = NULL;
    return family;
}

size_t count_turns(const struct turn *list)
{
    size_t count = 0;
    for (; list; list = list->next)
        count++;
    return count;
}

size_t count_ideas(const struct turn *list)
{
    size_t count = 0;
    for (; list; list = list->next)
        count += !list->next || !same_idea(list, list->next);
    return count;
}

static enum fk_step_type last_type(const struct turn *turn)
{
    return turn->steps[turn->count - 1].type;
}

bool is_compound(const struct turn *turn)
{
    return turn->count > 1 && last_type(turn) != FK_STOP;
}

/* Where the bird comes from is no part of the choice. */
bool same_step(struct fk_step a, struct fk_step b)
{
    if (a.type != b.type || a.to != b.to)
        return false;
    return a.type == FK_BIRD_MOVE ||
           (a.from == b.from && a.piece == b.piece && a.detail == b.detail);
}

static bool same_steps(const struct turn *a, const struct turn *b, int count)
{
    for (int i = 0; i < count; i++)
        if (!same_step(a->steps[i], b->steps[i]))
            return false;
    return true;
}

bool same_head(const struct turn *a, const struct turn *b)
{
    return is_compound(a) && is_compound(b) && a->count == b->count &&
           same_steps(a, b, a->count - 1);
}

static int steps_of_idea(const struct turn *turn)
{
    return turn->count - (last_type(turn) == FK_BIRD_MOVE || last_type(turn) == FK_STOP);
}

bool same_idea(const struct turn *a, const struct turn *b)
{
    return steps_of_idea(a) == steps_of_idea(b) && same_steps(a, b, steps_of_idea(a));
}

uint64_t digest_idea(uint64_t digest, const struct turn *turn)
{
    for (int i = 0; i < steps_of_idea(turn); i++) {
        uint64_t step;
        _Static_assert(sizeof step == sizeof turn->steps[i], "a step fills one word");
        memcpy(&step, &turn->steps[i], sizeof step);
        digest = (digest + step + 1) * 0x9e3779b97f4a7c15;
        digest ^= digest >> 32;
    }
    return digest;
}

void play_turn(struct fk_position *after, const struct fk_position *before, const struct turn *turn)
{
    fk_copy(after, before);
    for (int i = 0; i < turn->count; i++)
        fk_play_step_unchecked(after, turn->steps[i]);
}

static bool passes_over(void *context, struct fk_step step)
{
    struct fk_step *sought = context;
    if (!same_step(*sought, step))
        return true;
    *sought = step;
    return false;
}

int try_turn(struct fk_position *after, const struct fk_position *before, const struct turn *turn)
{
    fk_copy(after, before);
    for (int i = 0; i < turn->count; i++) {
        struct fk_step step = turn->steps[i];
        if (fk_each_step(after, passes_over, &step))
            return 0;
        fk_play_step_unchecked(after, step);
        if (after->phase == FK_BETWEEN_TURNS)
            return i + 1;
    }
    return 0;
}
