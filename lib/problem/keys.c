#include "problem/play.h"

/* Compound keys often differ in a step that changes nothing, so more are explored than shown. */
enum { MOST_PLAYS_SHOWN = 6, MOST_PLAYS_EXPLORED = 16, MOST_NAMED_APART = 100 };

struct shown {
    struct fk_node *node;
    struct fk_turn_list *turns;
};

struct showing {
    struct fk_study *study;
    struct situation start; /* with the plies that the keys in hand need */
    int stipulated_plies;
    int lines; /* for each key that gets its play */
    int most_shown;
    struct fk_node *nodes, **end;
    struct shown shown[MOST_PLAYS_SHOWN];
    int count, explored, named;
};

/* Takes those keys off the list that need no more plies than the start has. */
static struct fk_turn_list *take_quick_keys(struct showing *showing, struct fk_turn_list **keys)
{
    struct fk_turn_list *quick = NULL;
    struct fk_turn_list **end = &quick;
    while (*keys) {
        struct fk_turn_list *key = *keys;
        struct situation after;
        fk_follow(showing->study, &after, &showing->start, key);
        if (showing->start.claim.plies == showing->stipulated_plies ||
            fk_holds(showing->study, &after)) {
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
static bool join_earlier(struct showing *showing, const struct fk_node *node,
                         struct fk_turn_list *turns)
{
    for (struct shown *it = showing->shown; it < showing->shown + showing->count; it++) {
        if (!fk_is_compound(turns) || !fk_is_compound(it->turns) ||
            it->node->short_by != node->short_by || !fk_same_play(it->node, node))
            continue;
        struct fk_turn_list *last = it->turns;
        while (last->next)
            last = last->next;
        last->next = turns;
        fk_widen_node(showing->study, it->node, &showing->start.position, it->turns);
        return true;
    }
    return false;
}

static void show_keys(struct showing *showing, struct fk_turn_list *keys)
{
    struct fk_study *study = showing->study;
    int plies = showing->start.claim.plies;
    while (keys) {
        struct fk_turn_list *turns = keys;
        bool stand_apart = study->shows_every_defence ||
                           (study->request.is_playable && showing->named++ < MOST_NAMED_APART);
        bool has_room =
            showing->count < showing->most_shown && showing->explored < MOST_PLAYS_EXPLORED;
        bool has_play = plies > 1 && (has_room || study->shows_every_defence);
        if (has_play || stand_apart)
            fk_take_family(&keys);
        else
            keys = NULL;
        struct fk_node *node = fk_new_node(study, &showing->start, turns, FK_KEY);
        node->short_by = (uint16_t)((showing->stipulated_plies - plies) / 2);
        if (has_play)
            fk_add_play(study, node, &showing->start, showing->lines);
        else
            node->is_abridged = !node->is_last;
        showing->explored += has_play;
        if (has_play && !stand_apart && join_earlier(showing, node, turns))
            continue;
        if (has_play && has_room)
            showing->shown[showing->count++] = (struct shown){node, turns};
        *showing->end = node;
        showing->end = &node->next;
    }
}

static struct fk_turn_list *copy_turns(struct arena *arena, const struct fk_turn_list *list)
{
    struct fk_turn_list *copies = NULL;
    for (struct fk_turn_list **end = &copies; list; list = list->next, end = &(*end)->next) {
        struct fk_turn turn;
        fk_unpack_turn(list, &turn);
        *end = fk_pack_turn(arena, &turn);
    }
    return copies;
}

struct fk_node *fk_find_key_play(struct fk_study *study, const struct situation *start, int lines)
{
    size_t mark = study->scratch.used;
    struct fk_turn_list *rest = copy_turns(&study->scratch, study->answer.keys);
    size_t ideas = fk_count_ideas(rest);
    int most_shown = lines < MOST_PLAYS_SHOWN ? lines : MOST_PLAYS_SHOWN;
    int sharers = ideas < (size_t)most_shown ? (int)ideas : most_shown;
    struct showing showing = {.study = study,
                              .start = *start,
                              .stipulated_plies = start->claim.plies,
                              .lines = share_of(lines, sharers > 0 ? sharers : 1),
                              .most_shown = most_shown,
                              .end = &showing.nodes};
    int plies = start->claim.plies - 2 * study->answer.moves_saved;
    for (; rest; plies += 2) {
        showing.start.claim.plies = plies;
        show_keys(&showing, take_quick_keys(&showing, &rest));
    }
    fk_arena_rewind(&study->scratch, mark);
    return showing.nodes;
}
