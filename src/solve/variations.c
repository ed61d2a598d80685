#include "solve/variations.h"

#include "solve/label.h"

/* Neither a second way to take a king nor a needless second step is a dual. */
static struct turn *list_replies(struct work *work, const struct fk_position *position, int plies)
{
    struct turn *replies = list_keys(work, position, plies), *simple = NULL, **end = &simple;
    if (replies && plies == 1 && fk_facts_of(position->variant)->has_no_check)
        replies->next = NULL;
    for (struct turn *reply = replies; reply; reply = reply->next) {
        if (!is_compound(reply)) {
            *end = reply;
            end = &reply->next;
        }
    }
    *end = NULL;
    return simple ? simple : replies;
}

void find_threat(struct work *work, struct defence *defence)
{
    struct fk_position passed;
    fk_copy(&passed, defence->position);
    if (defence->plies < 2 || !fk_pass(&passed))
        return;
    defence->threat.plies = fewest_plies(work, &passed, defence->plies - 1);
    defence->threat.replies = list_replies(work, &passed, defence->threat.plies);
}

static bool serves(struct work *work, const struct turn *reply, const struct fk_position *position,
                   int plies)
{
    struct fk_position after;
    return reply && try_turn(&after, position, reply) > 0 && holds(work, &after, plies - 1);
}

/* Two short proofs that often save listing the replies. False settles nothing. */
static bool plainly_meets(struct work *work, const struct variation *variation,
                          const struct fk_position *position)
{
    return serves(work, variation->spare, position, variation->plies) ||
           serves(work, variation->replies, position, variation->plies);
}

static struct turn *find_idea(struct turn *list, const struct turn *model)
{
    while (list && !same_idea(list, model))
        list = list->next;
    return list;
}

static struct turn *find_threatened(struct turn *replies, struct turn *threats)
{
    while (replies && !find_idea(threats, replies))
        replies = replies->next;
    return replies;
}

/* One defence on its way into a variation. */
struct sorting {
    struct work *work;
    struct variation *variations;
    struct fk_position after;
    struct variation found;
    size_t mark; /* of the scratch memory, before anything of `found` */
};

/* Gives up the defence's own replies, but for one that may serve again. */
static void keep_spare(struct sorting *sorting, struct variation *variation,
                       const struct turn *reply)
{
    struct fk_turn spare;
    unpack_turn(reply, &spare);
    arena_rewind(&sorting->work->scratch, sorting->mark);
    variation->spare = pack_turn(&sorting->work->scratch, &spare);
    sorting->mark = sorting->work->scratch.used;
}

static bool is_alike(const struct variation *a, const struct variation *b)
{
    return a->plies == b->plies && a->is_idle == b->is_idle;
}

static struct variation *plain_home(struct sorting *sorting)
{
    for (struct variation *home = sorting->variations; home; home = home->next)
        if (is_alike(home, &sorting->found) && plainly_meets(sorting->work, home, &sorting->after))
            return home;
    return NULL;
}

static struct variation *home_of_compound(struct sorting *sorting)
{
    for (struct variation *home = sorting->variations; home; home = home->next) {
        if (!is_alike(home, &sorting->found))
            continue;
        if (!home->replies && !sorting->found.replies)
            return home;
        struct turn *reply =
            home->replies ? find_idea(sorting->found.replies, home->replies) : NULL;
        if (reply) {
            keep_spare(sorting, home, reply);
            return home;
        }
    }
    return NULL;
}

/* With --full a real defence gets its own play, and in PGN it must be there to be played. */
static bool stands_apart(const struct solve_settings *settings, const struct variation *found)
{
    bool has_play = found->plies > 2;
    if (settings->layout == AS_PGN)
        return !found->is_idle || !has_play;
    return settings->wants_every_defence && !found->is_idle && has_play;
}

static struct variation *home_of_simple(struct sorting *sorting)
{
    struct work *work = sorting->work;
    struct variation *found = &sorting->found;
    if (stands_apart(work->settings, found))
        return NULL;

    found->label = "";
    if (found->replies)
        found->label = arena_copy(&work->scratch,
                                  label_turns(work, &sorting->after, found->replies, WHOLE_LABEL));
    for (struct variation *home = sorting->variations; home; home = home->next)
        if (is_alike(home, found) && home->label && strcmp(home->label, found->label) == 0)
            return home;
    return NULL;
}

static int rank_of(const struct variation *variation)
{
    return variation->is_idle ? -1 : variation->plies;
}

static struct variation *add_variation(struct sorting *sorting)
{
    struct variation **link = &sorting->variations;
    while (*link && rank_of(*link) >= rank_of(&sorting->found))
        link = &(*link)->next;
    struct variation *added = arena_take(&sorting->work->scratch, sizeof *added);
    *added = sorting->found;
    added->next = *link;
    sorting->mark = sorting->work->scratch.used;
    return *link = added;
}

/* NULL for a defence that is left out. */
static struct variation *home_of(struct sorting *sorting, struct defence *defence,
                                 const struct turn *turn)
{
    struct work *work = sorting->work;
    struct variation *found = &sorting->found, *threat = &defence->threat, *home;
    play_turn(&sorting->after, defence->position, turn);
    *found = (struct variation){.is_idle = plainly_meets(work, threat, &sorting->after)};
    if (found->is_idle && defence->drops_idle)
        return NULL;
    if (!found->is_idle && defence->may_refute && !holds(work, &sorting->after, defence->plies - 1))
        return NULL;

    found->plies = fewest_plies(work, &sorting->after, defence->plies - 1);
    if (is_compound(turn) && (home = plain_home(sorting)))
        return home;

    found->replies = list_replies(work, &sorting->after, found->plies);
    struct turn *threatened = NULL;
    if (found->plies <= threat->plies)
        threatened = find_threatened(found->replies, threat->replies);
    found->is_idle |= threatened != NULL;
    if (threatened && defence->drops_idle) {
        keep_spare(sorting, threat, threatened);
        return NULL;
    }
    home = is_compound(turn) ? home_of_compound(sorting) : home_of_simple(sorting);
    return home ? home : add_variation(sorting);
}

struct variation *find_variations(struct work *work, struct defence *defence)
{
    struct sorting sorting = {.work = work, .mark = work->scratch.used};
    while (defence->turns && goes_on(work)) {
        struct turn *turn = defence->turns;
        defence->turns = turn->next;
        turn->next = NULL;
        struct variation *home = home_of(&sorting, defence, turn);
        arena_rewind(&work->scratch, sorting.mark);
        if (home) {
            *(home->defences ? &home->last_defence->next : &home->defences) = turn;
            home->last_defence = turn;
        }
    }
    return sorting.variations;
}

struct variation *find_main_line(struct work *work, struct defence *defence)
{
    struct variation *line = arena_take(&work->scratch, sizeof *line);
    struct fk_position after;
    line->plies = -1;
    for (struct turn *turn = defence->turns; turn && line->plies < defence->plies - 1;
         turn = turn->next) {
        play_turn(&after, defence->position, turn);
        int plies = fewest_plies(work, &after, defence->plies - 1);
        if (plies > line->plies)
            *line = (struct variation){.defences = turn, .plies = plies};
    }
    if (!line->defences)
        return NULL;
    line->defences->next = NULL;
    play_turn(&after, defence->position, line->defences);
    line->replies = list_replies(work, &after, line->plies);
    return line;
}
