#include "problem/play.h"

enum { MOST_TRIES_WITH_PLAY = 40 };

/* The refutations of one first turn, as they are found. */
struct search {
    struct fk_study *study;
    const struct situation *after;
    struct fk_turn_list *refutations, *last;
    uint32_t ideas;
};

/* False once too many ideas are known to refute. */
static bool note_defence(struct search *search, const struct fk_turn *defence,
                         const struct situation *after)
{
    struct fk_study *study = search->study;
    if (fk_holds(study, after))
        return true;
    struct fk_turn_list *turn = fk_pack_turn(&study->scratch, defence);
    const struct fk_turn_list *alike = search->refutations;
    while (alike && !fk_same_idea(alike, turn))
        alike = alike->next;
    search->ideas += !alike;
    *(search->refutations ? &search->last->next : &search->refutations) = turn;
    search->last = turn;
    return search->ideas <= study->request.refutations && fk_goes_on(study);
}

/* Most first turns fail to the latest refutations. One counts only if it is played whole: two that
 * are cut short may be one turn. */
static bool survives_killers(struct search search, const struct refuter *refuter)
{
    for (size_t i = 0; i < sizeof refuter->killers / sizeof *refuter->killers; i++) {
        const struct fk_turn *killer = &refuter->killers[i];
        struct situation after;
        if (killer->count > 0 &&
            fk_try_turn(search.study, &after, search.after,
                        fk_pack_turn(&search.study->scratch, killer)) == killer->count &&
            !note_defence(&search, killer, &after))
            return false;
    }
    return true;
}

static bool visit_defence(void *context, const struct fk_turn *defence,
                          const struct fk_position *position)
{
    (void)position;
    struct search *search = context;
    struct situation after;
    fk_advance(search->study, &after, search->after, defence);
    return note_defence(search, defence, &after);
}

static void learn(struct refuter *refuter, const struct fk_turn_list *killer)
{
    size_t slots = sizeof refuter->killers / sizeof *refuter->killers;
    fk_unpack_turn(killer, &refuter->killers[refuter->next_killer++ % slots]);
}

struct fk_turn_list *fk_list_refutations(struct fk_study *study, struct refuter *refuter,
                                         const struct situation *after)
{
    struct search search = {.study = study, .after = after};
    /* At the end of reflex play, a defender who cannot reach the goal has refuted nothing. */
    bool has_defences = after->claim.plies > 1 || after->claim.stipulation.genre == FK_SELF;
    if (!has_defences || !fk_is_resisted(after->claim) || !survives_killers(search, refuter))
        return NULL;
    if (fk_each_option(&after->position, after->claim, visit_defence, &search))
        return search.refutations;
    learn(refuter, search.refutations);
    learn(refuter, search.last);
    return NULL;
}

/* First turns with one head, which one idea refutes. */
struct attempt {
    struct attempt *next;
    struct fk_turn_list *turns, *last_turn;
    struct fk_turn_list *refutations; /* of the first */
};

/* False where the turn joins an earlier attempt, so that its refutations are not needed. */
static bool add_attempt(struct arena *scratch, struct attempt **link, struct fk_turn_list *turn,
                        struct fk_turn_list *refutations)
{
    while (*link &&
           !(fk_same_head((*link)->turns, turn) && fk_same_idea((*link)->refutations, refutations)))
        link = &(*link)->next;
    if (*link) {
        (*link)->last_turn = (*link)->last_turn->next = turn;
        return false;
    }
    *link = fk_arena_take(scratch, sizeof **link);
    **link = (struct attempt){NULL, turn, turn, refutations};
    return true;
}

static struct attempt *list_attempts(struct fk_study *study, const struct situation *start,
                                     int *count)
{
    struct attempt *attempts = NULL;
    struct refuter refuter = {0};
    for (struct fk_turn_list *rest = fk_list_options(study, start); rest && fk_goes_on(study);) {
        struct fk_turn_list *turn = rest;
        rest = turn->next;
        turn->next = NULL;
        size_t mark = study->scratch.used;
        struct situation after;
        fk_follow(study, &after, start, turn);
        struct fk_turn_list *refutations =
            fk_holds(study, &after) ? NULL : fk_list_refutations(study, &refuter, &after);
        if (refutations && add_attempt(&study->scratch, &attempts, turn, refutations))
            ++*count;
        else
            fk_arena_rewind(&study->scratch, mark);
    }
    return attempts;
}

struct fk_node *fk_find_tries(struct fk_study *study, const struct situation *start, int lines)
{
    size_t mark = study->scratch.used;
    int count = 0;
    const struct attempt *attempts = list_attempts(study, start, &count);
    int with_play = lines < MOST_TRIES_WITH_PLAY ? lines : MOST_TRIES_WITH_PLAY;
    if (study->shows_every_defence || count < with_play)
        with_play = count;

    struct fk_node *nodes = NULL;
    struct fk_node **end = &nodes;
    for (int shown = 0; attempts && fk_goes_on(study); attempts = attempts->next, shown++) {
        struct fk_node *node = *end = fk_new_node(study, start, attempts->turns, FK_TRY);
        end = &node->next;
        if (shown < with_play)
            fk_add_play(study, node, start, share_of(lines, with_play));
        else
            node->is_abridged = true;
        struct situation after;
        fk_follow(study, &after, start, attempts->turns);
        fk_append_node(&node->replies,
                       fk_new_node(study, &after, attempts->refutations, FK_REFUTATION));
    }
    fk_arena_rewind(&study->scratch, mark);
    return nodes;
}
