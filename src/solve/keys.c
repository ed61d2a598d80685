#include "solve/play.h"

/* Compound keys often differ in a step that changes nothing, so more are explored than shown. */
enum { MOST_PLAYS_SHOWN = 6, MOST_PLAYS_EXPLORED = 16 };

struct shown {
    struct node *node;
    struct turn *turns;
};

struct showing {
    struct work *work;
    const struct fk_position *position;
    struct node *nodes, **end;
    struct shown shown[MOST_PLAYS_SHOWN];
    int count, explored;
};

/* Takes those keys off the list that need no more than `plies`. */
static struct turn *take_quick_keys(struct work *work, const struct fk_position *position,
                                    struct turn **keys, int plies)
{
    struct turn *quick = NULL, **end = &quick;
    while (*keys) {
        struct turn *key = *keys;
        struct fk_position after;
        play_turn(&after, position, key);
        if (plies == work->claim.plies || holds(work, &after, plies - 1)) {
            *keys = key->next;
            *end = key;
            end = &key->next;
        } else {
            keys = &key->next;
        }
    }
    *end = NULL;
    return quick;
}

/* False unless an earlier compound key has the same play, and so takes these turns in. */
static bool join_earlier(struct showing *showing, const struct node *node, struct turn *turns)
{
    for (struct shown *it = showing->shown; it < showing->shown + showing->count; it++) {
        if (!is_compound(turns) || !is_compound(it->turns) ||
            it->node->short_by != node->short_by || !same_play(it->node, node))
            continue;
        struct turn *last = it->turns;
        while (last->next)
            last = last->next;
        last->next = turns;
        widen_node(showing->work, it->node, showing->position, it->turns);
        return true;
    }
    return false;
}

static void show_keys(struct showing *showing, struct turn *keys, int plies)
{
    struct work *work = showing->work;
    bool shows_all = work->settings->wants_every_defence;
    bool stand_apart = shows_all || work->settings->layout == AS_PGN;
    while (keys) {
        struct turn *turns = keys;
        bool has_room =
            showing->count < MOST_PLAYS_SHOWN && showing->explored < MOST_PLAYS_EXPLORED;
        bool has_play = plies > 1 && work->limit == NO_LIMIT && (has_room || shows_all);
        if (has_play || stand_apart)
            take_family(&keys);
        else
            keys = NULL;
        struct node *node = new_node(work, showing->position, turns, KEY);
        node->short_by = (uint8_t)((work->claim.plies - plies) / 2);
        if (has_play)
            add_play(work, node, showing->position, plies);
        else
            node->is_abridged = plies > 1 && node->ending == FK_PLAYING;
        showing->explored += has_play;
        if (has_play && !stand_apart && join_earlier(showing, node, turns))
            continue;
        if (has_play && has_room)
            showing->shown[showing->count++] = (struct shown){node, turns};
        *showing->end = node;
        showing->end = &node->next;
    }
}

struct node *find_key_play(struct work *work, const struct fk_position *position,
                           const struct turn *keys)
{
    struct turn *rest = NULL;
    for (struct turn **link = &rest; keys; keys = keys->next, link = &(*link)->next)
        *link = copy_turn(&work->scratch, keys);

    struct showing showing = {.work = work, .position = position, .end = &showing.nodes};
    for (int plies = 2 - work->claim.plies % 2; rest; plies += 2)
        show_keys(&showing, take_quick_keys(work, position, &rest, plies), plies);
    return showing.nodes;
}
