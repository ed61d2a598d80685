#include "problem/variations.h"

#include <string.h>

#include "problem/label.h"

/* Neither a second way to take a king nor a needless second step is a dual. */
static struct fk_turn_list *list_replies(struct fk_study *study, const struct situation *situation)
{
    if (fk_is_fulfilled(&situation->position, situation->claim))
        return NULL;
    struct fk_turn_list *replies = fk_list_keys(study, situation);
    struct fk_turn_list *simple = NULL;
    struct fk_turn_list **end = &simple;
    if (replies && situation->claim.plies == 1 &&
        situation->claim.stipulation.goal == FK_GOAL_MATE &&
        fk_facts_of(situation->position.variant)->has_no_check)
        replies->next = NULL;
    for (struct fk_turn_list *reply = replies; reply; reply = reply->next) {
        if (!fk_is_compound(reply)) {
            *end = reply;
            end = &reply->next;
        }
    }
    *end = NULL;
    return simple ? simple : replies;
}

void fk_find_threat(struct fk_study *study, struct defence *defence)
{
    struct situation passed;
    if (defence->situation->claim.plies < 2 ||
        !fk_advance_by_pass(study, &passed, defence->situation))
        return;
    fk_hasten(study, &passed);
    defence->threat.plies = passed.claim.plies;
    defence->threat.replies = list_replies(study, &passed);
}

static bool serves(struct fk_study *study, const struct fk_turn_list *reply,
                   const struct situation *before, int plies)
{
    if (!reply || before->claim.plies < plies)
        return false;
    struct situation hastened = *before;
    struct situation after;
    hastened.claim.plies = plies;
    return fk_try_turn(study, &after, &hastened, reply) > 0 && fk_holds(study, &after);
}

/* Two short proofs that often save listing the replies. False settles nothing. */
static bool plainly_meets(struct fk_study *study, const struct variation *variation,
                          const struct situation *situation)
{
    return serves(study, variation->spare, situation, variation->plies) ||
           serves(study, variation->replies, situation, variation->plies);
}

static struct fk_turn_list *find_idea(struct fk_turn_list *list, const struct fk_turn_list *model)
{
    while (list && !fk_same_idea(list, model))
        list = list->next;
    return list;
}

static struct fk_turn_list *find_threatened(struct fk_turn_list *replies,
                                            struct fk_turn_list *threats)
{
    while (replies && !find_idea(threats, replies))
        replies = replies->next;
    return replies;
}

/* One defence on its way into a variation. */
struct sorting {
    struct fk_study *study;
    struct variation *variations;
    struct situation after;
    struct variation found;
    size_t mark; /* of the scratch memory, before anything of `found` */
};

/* Gives up the defence's own replies, but for one that may serve again. */
static void keep_spare(struct sorting *sorting, struct variation *variation,
                       const struct fk_turn_list *reply)
{
    struct fk_turn spare;
    fk_unpack_turn(reply, &spare);
    fk_arena_rewind(&sorting->study->scratch, sorting->mark);
    variation->spare = fk_pack_turn(&sorting->study->scratch, &spare);
    sorting->mark = sorting->study->scratch.used;
}

static bool is_alike(const struct variation *a, const struct variation *b)
{
    return a->plies == b->plies && a->is_idle == b->is_idle;
}

static struct variation *plain_home(struct sorting *sorting)
{
    for (struct variation *home = sorting->variations; home; home = home->next)
        if (is_alike(home, &sorting->found) && plainly_meets(sorting->study, home, &sorting->after))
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
        struct fk_turn_list *reply =
            home->replies ? find_idea(sorting->found.replies, home->replies) : NULL;
        if (reply) {
            keep_spare(sorting, home, reply);
            return home;
        }
    }
    return NULL;
}

/* Where all are shown a real defence gets its own play, and in a game it must have it. */
static bool stands_apart(const struct fk_study *study, const struct variation *found)
{
    bool has_play = found->plies > 2;
    if (study->request.is_playable)
        return !found->is_idle || !has_play;
    return study->shows_every_defence && !found->is_idle && has_play;
}

static const char *label_replies(struct sorting *sorting)
{
    struct fk_study *study = sorting->study;
    if (!sorting->found.replies)
        return "";
    size_t mark = study->kept.used;
    const char *label =
        fk_label_turns(study, &sorting->after.position, sorting->found.replies, WHOLE_LABEL);
    label = fk_arena_copy(&study->scratch, fk_text_of(label));
    fk_arena_rewind(&study->kept, mark);
    return label;
}

static struct variation *home_of_simple(struct sorting *sorting)
{
    struct variation *found = &sorting->found;
    if (stands_apart(sorting->study, found))
        return NULL;
    found->label = label_replies(sorting);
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
    struct variation *added = fk_arena_take(&sorting->study->scratch, sizeof *added);
    *added = sorting->found;
    added->next = *link;
    sorting->mark = sorting->study->scratch.used;
    return *link = added;
}

/* NULL for a defence that is left out. */
static struct variation *home_of(struct sorting *sorting, struct defence *defence,
                                 const struct fk_turn_list *turn)
{
    struct fk_study *study = sorting->study;
    struct variation *found = &sorting->found;
    struct variation *threat = &defence->threat;
    fk_follow(study, &sorting->after, defence->situation, turn);
    *found = (struct variation){.is_idle = plainly_meets(study, threat, &sorting->after)};
    if (found->is_idle && defence->drops_idle)
        return NULL;
    if (!found->is_idle && defence->may_refute && !fk_holds(study, &sorting->after))
        return NULL;

    fk_hasten(study, &sorting->after);
    found->plies = sorting->after.claim.plies;
    struct variation *home = fk_is_compound(turn) ? plain_home(sorting) : NULL;
    if (home)
        return home;

    found->replies = list_replies(study, &sorting->after);
    struct fk_turn_list *threatened = NULL;
    if (found->plies <= threat->plies)
        threatened = find_threatened(found->replies, threat->replies);
    found->is_idle |= threatened != NULL;
    if (threatened && defence->drops_idle) {
        keep_spare(sorting, threat, threatened);
        return NULL;
    }
    home = fk_is_compound(turn) ? home_of_compound(sorting) : home_of_simple(sorting);
    return home ? home : add_variation(sorting);
}

struct variation *fk_find_variations(struct fk_study *study, struct defence *defence)
{
    struct sorting sorting = {.study = study, .mark = study->scratch.used};
    while (defence->turns && fk_goes_on(study)) {
        struct fk_turn_list *turn = defence->turns;
        defence->turns = turn->next;
        turn->next = NULL;
        struct variation *home = home_of(&sorting, defence, turn);
        fk_arena_rewind(&study->scratch, sorting.mark);
        if (home) {
            *(home->defences ? &home->last_defence->next : &home->defences) = turn;
            home->last_defence = turn;
        }
    }
    return sorting.variations;
}

struct variation *fk_find_main_line(struct fk_study *study, struct defence *defence)
{
    struct variation *line = fk_arena_take(&study->scratch, sizeof *line);
    struct situation after;
    line->plies = -1;
    for (struct fk_turn_list *turn = defence->turns;
         turn && line->plies < defence->situation->claim.plies - 1; turn = turn->next) {
        fk_follow(study, &after, defence->situation, turn);
        if (defence->may_refute && !fk_holds(study, &after))
            continue;
        fk_hasten(study, &after);
        if (after.claim.plies > line->plies)
            *line = (struct variation){.defences = turn, .plies = after.claim.plies};
    }
    if (!line->defences)
        return NULL;
    line->defences->next = NULL;
    fk_follow(study, &after, defence->situation, line->defences);
    after.claim.plies = line->plies;
    line->replies = list_replies(study, &after);
    return line;
}
