#include "problem/turns.h"

#include <stdlib.h>
#include <string.h>

struct fk_turn_list *fk_pack_turn(struct arena *arena, const struct fk_turn *turn)
{
    size_t step_bytes = (size_t)turn->count * sizeof *turn->steps;
    struct fk_turn_list *packed = fk_arena_take(arena, sizeof *packed + step_bytes);
    packed->count = turn->count;
    memcpy(packed->steps, turn->steps, step_bytes);
    return packed;
}

void fk_unpack_turn(const struct fk_turn_list *turn, struct fk_turn *unpacked)
{
    unpacked->count = turn->count;
    memcpy(unpacked->steps, turn->steps, (size_t)turn->count * sizeof *turn->steps);
}

struct fk_turn_list *fk_pack_with_coordinates(struct arena *arena, const struct fk_variant *variant,
                                              const struct fk_turn *turn)
{
    char text[FK_TURN_SIZE];
    size_t length = fk_write_coordinates(variant, turn, text);
    struct fk_turn_list *packed = fk_pack_turn(arena, turn);
    packed->coordinates = fk_arena_copy(arena, (struct fk_text){text, length});
    return packed;
}

struct listing {
    struct fk_study *study;
    struct fk_turn_list **end;
    bool with_coordinates, may_stop;
};

static bool list_turn(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    struct listing *listing = context;
    struct arena *scratch = &listing->study->scratch;
    if (!fk_make_room(listing->study, scratch, PACKED_TURN_BYTES))
        return false;
    *listing->end = listing->with_coordinates
                        ? fk_pack_with_coordinates(scratch, after->variant, turn)
                        : fk_pack_turn(scratch, turn);
    listing->end = &(*listing->end)->next;
    return !listing->may_stop || fk_goes_on(listing->study);
}

struct fk_turn_list *fk_list_options(struct fk_study *study, const struct situation *situation)
{
    struct fk_turn_list *list = NULL;
    struct listing listing = {study, &list, .may_stop = true};
    fk_each_option(&situation->position, situation->claim, list_turn, &listing);
    return list;
}

struct fk_turn_list *fk_list_sorted_options(struct fk_study *study,
                                            const struct situation *situation)
{
    struct fk_turn_list *list = NULL;
    struct listing listing = {study, &list, .with_coordinates = true};
    fk_each_option(&situation->position, situation->claim, list_turn, &listing);
    return fk_sort_turns(&study->scratch, list);
}

static int by_coordinates(const void *a, const void *b)
{
    return strcmp((*(struct fk_turn_list *const *)a)->coordinates,
                  (*(struct fk_turn_list *const *)b)->coordinates);
}

struct fk_turn_list *fk_sort_turns(struct arena *scratch, struct fk_turn_list *list)
{
    size_t count = fk_count_turns(list), mark = scratch->used;
    if (count < 2)
        return list;
    struct fk_turn_list **order =
        (struct fk_turn_list **)fk_arena_take(scratch, count * sizeof(struct fk_turn_list *));
    for (size_t i = 0; list; list = list->next)
        order[i++] = list;
    qsort((void *)order, count, sizeof(struct fk_turn_list *), by_coordinates);
    while (count-- > 0) {
        order[count]->next = list;
        list = order[count];
    }
    fk_arena_rewind(scratch, mark);
    return list;
}

struct fk_turn_list *fk_list_keys(struct fk_study *study, const struct situation *situation)
{
    const struct fk_position *position = &situation->position;
    struct fk_turn_list *list = NULL;
    struct listing listing = {study, &list, true, true};
    struct fk_turn key;
    if (situation->claim.plies < 1 || !fk_goes_on(study))
        return NULL;
    if (!study->is_hasty || situation->claim.plies <= HASTY_PLIES)
        fk_is_proved(study,
                     fk_each_key(study->solver, position, situation->claim, list_turn, &listing));
    else if (fk_is_proved(study, fk_first_key(study->solver, position, situation->claim, &key)))
        list_turn(&listing, &key, position);
    return fk_sort_turns(&study->scratch, list);
}

struct fk_turn_list *fk_take_family(struct fk_turn_list **list)
{
    struct fk_turn_list *family = *list, *last = family;
    while (last->next && fk_same_head(family, last->next))
        last = last->next;
    *list = last->next;
    last->next = NULL;
    return family;
}

size_t fk_count_turns(const struct fk_turn_list *list)
{
    size_t count = 0;
    for (; list; list = list->next)
        count++;
    return count;
}

size_t fk_count_ideas(const struct fk_turn_list *list)
{
    size_t count = 0;
    for (; list; list = list->next)
        count += !list->next || !fk_same_idea(list, list->next);
    return count;
}

bool fk_is_compound(const struct fk_turn_list *turn)
{
    return turn->count > 1 && turn->steps[turn->count - 1].type != FK_STOP;
}

/* Where the bird comes from is no part of the choice. */
bool fk_same_step(struct fk_step a, struct fk_step b)
{
    if (a.type != b.type || a.to != b.to)
        return false;
    return a.type == FK_BIRD_MOVE || memcmp(&a, &b, sizeof a) == 0;
}

static bool same_steps(const struct fk_turn_list *a, const struct fk_turn_list *b, int count)
{
    for (int i = 0; i < count; i++)
        if (!fk_same_step(a->steps[i], b->steps[i]))
            return false;
    return true;
}

bool fk_same_head(const struct fk_turn_list *a, const struct fk_turn_list *b)
{
    return fk_is_compound(a) && fk_is_compound(b) && a->count == b->count &&
           same_steps(a, b, a->count - 1);
}

static int steps_of_idea(const struct fk_step *steps, int count)
{
    return count - (steps[count - 1].type == FK_BIRD_MOVE || steps[count - 1].type == FK_STOP);
}

bool fk_same_idea(const struct fk_turn_list *a, const struct fk_turn_list *b)
{
    int count = steps_of_idea(a->steps, a->count);
    return count == steps_of_idea(b->steps, b->count) && same_steps(a, b, count);
}

uint64_t fk_digest_idea(uint64_t digest, const struct fk_step *steps, int count)
{
    for (int i = 0; i < steps_of_idea(steps, count); i++) {
        uint64_t step;
        _Static_assert(sizeof step == sizeof *steps, "a step fills one word");
        memcpy(&step, &steps[i], sizeof step);
        digest = (digest + step + 1) * 0x9e3779b97f4a7c15;
        digest ^= digest >> 32;
    }
    return digest;
}

void fk_follow(struct fk_study *study, struct situation *after, const struct situation *before,
               const struct fk_turn_list *turn)
{
    struct fk_turn unpacked;
    fk_unpack_turn(turn, &unpacked);
    fk_advance(study, after, before, &unpacked);
}

static bool passes_over(void *context, struct fk_step step)
{
    struct fk_step *sought = context;
    if (!fk_same_step(*sought, step))
        return true;
    *sought = step;
    return false;
}

int fk_try_turn(struct fk_study *study, struct situation *after, const struct situation *before,
                const struct fk_turn_list *turn)
{
    struct fk_turn played;
    fk_copy(&after->position, &before->position);
    for (played.count = 0; played.count < turn->count;) {
        struct fk_step *step = &played.steps[played.count];
        *step = turn->steps[played.count++];
        if (fk_each_step(&after->position, passes_over, step))
            return 0;
        fk_play_step_unchecked(&after->position, *step);
        if (after->position.phase == FK_BETWEEN_TURNS) {
            after->claim = fk_claim_after(study->solver, &before->position, before->claim, &played);
            return played.count;
        }
    }
    return 0;
}
