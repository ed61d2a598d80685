#include "pick/trial.h"

#include <stdlib.h>

/* The tests as one game reads them. */
struct translation {
    struct translation *next;
    const struct fk_variant *variant;
    struct fk_pattern *patterns[MOST_PATTERNS];
    bool has_patterns;     /* each means something in this game */
    struct buffer opening; /* from the usual start; empty where it is not legal there */
};

static void find_opening(const struct trial *trial, struct buffer *turns,
                         const struct fk_position *start)
{
    struct fk_error error;
    if (!play_opening(turns, trial->plan->tests.opening, start, trial->letters, &error))
        turns->length = 0;
}

static struct translation *translate(const struct trial *trial, const struct fk_variant *variant)
{
    const struct board_tests *tests = &trial->plan->tests;
    struct translation *made = allocated(calloc(1, sizeof *made));
    made->variant = variant;
    made->has_patterns = true;
    for (int i = 0; i < tests->pattern_count; i++) {
        struct fk_error error;
        made->patterns[i] = fk_pattern_new(variant, tests->patterns[i].sort,
                                           fk_text_of(tests->patterns[i].text), &error);
        if (!made->patterns[i] && error.code == FK_ERROR_NO_MEMORY)
            fail_for_memory();
        made->has_patterns &= made->patterns[i] != NULL;
    }
    if (tests->opening) {
        struct fk_position start;
        fk_start(&start, variant);
        find_opening(trial, &made->opening, &start);
    }
    return made;
}

static struct translation *translation_for(struct trial *trial, const struct fk_variant *variant)
{
    struct translation **link = &trial->translations;
    while (*link && (*link)->variant != variant)
        link = &(*link)->next;
    if (!*link)
        *link = translate(trial, variant);
    return *link;
}

void trial_free(struct trial *trial)
{
    for (struct translation *old; (old = trial->translations); free(old)) {
        trial->translations = old->next;
        for (int i = 0; i < MOST_PATTERNS; i++)
            fk_pattern_free(old->patterns[i]);
        buffer_free(&old->opening);
    }
    buffer_free(&trial->own_opening);
}

/* A later call takes an earlier one's place, so the turn is that after the last thing to match. */
static void await_next(struct trial *trial, const struct fk_position *position)
{
    trial->awaits_next = trial->plan->wants_next;
    if (trial->awaits_next)
        fk_copy(&trial->before_next, position);
    *trial->next = '\0';
}

static inline void match_patterns(struct trial *trial, const struct fk_position *position)
{
    for (unsigned rest = trial->unmatched; rest; rest &= rest - 1) {
        int i = __builtin_ctz(rest);
        enum fk_match match = fk_match_of(trial->translation->patterns[i], position);
        trial->has_failed |= match == FK_NEVER_A_MATCH;
        if (match != FK_MATCH)
            continue;
        trial->unmatched &= ~(1U << i);
        if (trial->plan->tests.patterns[i].sort == FK_PATTERN_POSITION)
            await_next(trial, position);
    }
}

static unsigned events_of(struct fk_step step)
{
    switch (step.type) {
    case FK_DROP:
        return 1U << A_DROP;
    case FK_CASTLING:
        return 1U << A_CASTLING;
    case FK_EN_PASSANT:
        return 1U << AN_EN_PASSANT;
    case FK_PROMOTION:
        return 1U << A_PROMOTION | (unsigned)(step.detail != FK_QUEEN) << AN_UNDERPROMOTION;
    default:
        return 0;
    }
}

/* A last FK_STOP adds nothing to a turn. */
static int steps_in(const struct fk_turn *turn)
{
    return turn->count - (turn->steps[turn->count - 1].type == FK_STOP);
}

static bool is_same_turn(const struct fk_turn *one, const struct fk_turn *other)
{
    return steps_in(one) == steps_in(other) &&
           memcmp(one->steps, other->steps, (size_t)steps_in(one) * sizeof *one->steps) == 0;
}

/* No step's word is a small number, so the count before a long turn cannot be taken for one. */
static void hash_turn(struct hasher *hasher, const struct fk_turn *turn)
{
    int count = steps_in(turn);
    if (count > 1)
        hash_word(hasher, (uint64_t)count);
    for (int i = 0; i < count; i++) {
        uint64_t word;
        _Static_assert(sizeof word == sizeof *turn->steps, "a step is a word");
        memcpy(&word, &turn->steps[i], sizeof word);
        hash_word(hasher, ~word);
    }
}

static bool follow(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    struct trial *trial = context;
    if (trial->awaits_next)
        fk_play_san(&trial->before_next, turn, NULL, trial->next);
    trial->awaits_next = false;
    if (trial->turns < trial->opening_turns) {
        trial->has_failed |= !is_same_turn(turn, &trial->opening[trial->turns]);
        if (trial->turns + 1 == trial->opening_turns)
            await_next(trial, after);
    }
    trial->has_failed |= ++trial->turns > trial->most_turns;
    match_patterns(trial, after);
    for (int i = 0; trial->unseen && i < turn->count; i++)
        trial->unseen &= ~events_of(turn->steps[i]);
    if (trial->plan->wants_digest)
        hash_turn(&trial->hasher, turn);
    return !(trial->has_failed && trial->plan->stops_at_failure);
}

static void begin_opening(struct trial *trial, const struct fk_game *game)
{
    struct buffer *turns = &trial->translation->opening;
    if (!game->has_usual_start)
        find_opening(trial, turns = &trial->own_opening, &game->start);
    trial->opening = (const void *)turns->bytes;
    trial->opening_turns = turns->length / sizeof *trial->opening;
    trial->has_failed |= trial->opening_turns == 0;
}

static void begin(struct trial *trial, const struct fk_game *game)
{
    const struct board_tests *tests = &trial->plan->tests;
    trial->translation = translation_for(trial, game->start.variant);
    trial->has_failed = !trial->translation->has_patterns;
    trial->unmatched =
        trial->has_failed ? 0 : (unsigned)((UINT64_C(1) << tests->pattern_count) - 1);
    trial->unseen = tests->events;
    trial->turns = 0;
    trial->most_turns = last_in_ranges(&tests->turns);
    if (tests->opening)
        begin_opening(trial, game);
    await_next(trial, &game->start);
    match_patterns(trial, &game->start);
    if (trial->plan->wants_digest) {
        struct fk_key key = fk_key_of(&game->start);
        trial->hasher = trial->plan->hasher;
        hash_word(&trial->hasher, (uintptr_t)game->start.variant);
        hash_word(&trial->hasher, key.low);
        hash_word(&trial->hasher, key.high);
    }
}

static bool ends_as(const struct loader *loader, const char *list)
{
    for (unsigned draws = loader->draws; draws; draws &= draws - 1)
        if (lists_ending(list, fk_name_of_draw_claim((enum fk_draw_claim)__builtin_ctz(draws))))
            return true;
    return lists_ending(list, loader->outcome.name);
}

static bool needs_each_turn(const struct trial *trial)
{
    return trial->opening_turns > 0 || trial->unmatched || trial->unseen ||
           trial->most_turns < UINT64_MAX || trial->plan->wants_digest || trial->plan->wants_next;
}

bool try_record(struct trial *trial, const struct trial_plan *plan, struct loader *loader,
                const struct record *record)
{
    const struct board_tests *tests = &plan->tests;
    trial->plan = plan;
    trial->letters = loader->plan->letters;
    begin(trial, &loader->game);
    if (trial->has_failed && plan->stops_at_failure)
        return false;
    play_record(loader, record, needs_each_turn(trial) ? follow : NULL, trial);
    if (plan->wants_digest)
        trial->digest = digest_of(trial->hasher);
    for (int i = 0; i < tests->ending_count; i++)
        trial->has_failed |= !ends_as(loader, tests->endings[i]);
    return !trial->has_failed && !trial->unmatched && !trial->unseen &&
           loader->game.turns >= trial->opening_turns &&
           is_in_ranges(&tests->turns, loader->game.turns);
}
