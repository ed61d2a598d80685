#include "solve/play.h"

enum { KILLERS = 4, MOST_TRIES_WITH_PLAY = 40 };

/* First turns with one head, which one idea refutes. */
struct attempt {
    struct attempt *next;
    struct turn *turns, *last_turn;
    struct turn *refutations; /* of the first */
};

struct search {
    struct work *work;
    struct fk_position after; /* the first turn in hand */
    struct attempt *attempts;

    /* The latest refutations. Most first turns fail to two of them. */
    struct fk_turn killers[KILLERS];
    unsigned next_killer;

    struct turn *refutations, *last_refutation;
};

/* False once two ideas are known to refute. */
static bool note_defence(struct search *search, const struct fk_turn *defence,
                         const struct fk_position *after)
{
    struct work *work = search->work;
    if (holds(work, after, work->claim.plies - 2))
        return true;
    struct turn *turn = pack_turn(&work->scratch, defence);
    *(search->refutations ? &search->last_refutation->next : &search->refutations) = turn;
    search->last_refutation = turn;
    return same_idea(search->refutations, turn) && goes_on(work);
}

/* A killer counts only if it is played whole: two that are cut short may be one turn. */
static bool killers_leave_one_idea(struct search *search)
{
    search->refutations = NULL;
    for (const struct fk_turn *it = search->killers; it < search->killers + KILLERS; it++) {
        struct fk_position after;
        if (it->count > 0 &&
            try_turn(&after, &search->after, pack_turn(&search->work->scratch, it)) == it->count &&
            !note_defence(search, it, &after))
            return false;
    }
    return true;
}

static bool visit_defence(void *search, const struct fk_turn *defence,
                          const struct fk_position *after)
{
    return note_defence(search, defence, after);
}

/* Leaves the refutations in `search`. */
static bool is_try(struct search *search)
{
    if (!killers_leave_one_idea(search))
        return false;
    search->refutations = NULL;
    if (fk_each_turn(&search->after, visit_defence, search))
        return search->refutations != NULL;
    unpack_turn(search->refutations, &search->killers[search->next_killer++ % KILLERS]);
    unpack_turn(search->last_refutation, &search->killers[search->next_killer++ % KILLERS]);
    return false;
}

static void sort_first_turn(struct search *search, const struct fk_position *position,
                            struct turn *turn)
{
    struct work *work = search->work;
    size_t mark = work->scratch.used;
    play_turn(&search->after, position, turn);
    if (holds(work, &search->after, work->claim.plies - 1) || !is_try(search)) {
        arena_rewind(&work->scratch, mark);
        return;
    }
    struct attempt **link = &search->attempts;
    while (*link && !(same_head((*link)->turns, turn) &&
                      same_idea((*link)->refutations, search->refutations)))
        link = &(*link)->next;
    if (*link) {
        (*link)->last_turn = (*link)->last_turn->next = turn;
        arena_rewind(&work->scratch, mark);
    } else {
        *link = arena_take(&work->scratch, sizeof **link);
        **link = (struct attempt){NULL, turn, turn, search->refutations};
    }
}

struct node *find_tries(struct work *work, const struct fk_position *position)
{
    if (work->claim.plies < 2)
        return NULL;
    size_t mark = work->scratch.used;
    struct search search = {.work = work};
    for (struct turn *rest = list_turns(work, position); rest && goes_on(work);) {
        struct turn *turn = rest;
        rest = turn->next;
        turn->next = NULL;
        sort_first_turn(&search, position, turn);
    }

    struct node *nodes = NULL, **end = &nodes;
    int shown = 0;
    for (const struct attempt *it = search.attempts; it && goes_on(work); it = it->next) {
        struct node *node = *end = new_node(work, position, it->turns, TRY);
        end = &node->next;
        if (work->settings->wants_every_defence || shown++ < MOST_TRIES_WITH_PLAY)
            add_play(work, node, position, work->claim.plies);
        else
            node->is_abridged = true;
        play_turn(&search.after, position, it->turns);
        append_node(&node->replies, new_node(work, &search.after, it->refutations, REFUTATION));
    }
    arena_rewind(&work->scratch, mark);
    return nodes;
}
