#include "solve/tree.h"

#include "solve/label.h"

struct node *new_single_node(struct work *work, const struct fk_position *position,
                             const struct turn *turn)
{
    struct fk_turn unpacked;
    struct fk_position after;
    char san[FK_TURN_SIZE];
    unpack_turn(turn, &unpacked);
    fk_copy(&after, position);
    size_t length = fk_play_san(&after, &unpacked, work->settings->letters, san);

    struct node *node = arena_take(&work->kept, sizeof *node);
    node->turn = pack_turn(&work->kept, &unpacked);
    node->label = node->san = arena_copy(&work->kept, (struct fk_text){san, length});
    node->count = 1;
    node->ending = (uint8_t)fk_ending_of(&after);
    return node;
}

static enum label_form form_for(const struct solve_settings *settings, enum role role)
{
    if (settings->layout == AS_JSON)
        return PLAIN_LIST;
    return role == KEY || settings->wants_every_defence ? WHOLE_LABEL : ABRIDGED_LABEL;
}

void widen_node(struct work *work, struct node *node, const struct fk_position *position,
                const struct turn *turns)
{
    enum label_form form = form_for(work->settings, node->role);
    node->count = (uint32_t)count_turns(turns);
    node->label = arena_copy(&work->kept, label_turns(work, position, turns, form));
}

struct node *new_node(struct work *work, const struct fk_position *position,
                      const struct turn *turns, enum role role)
{
    struct node *node = new_single_node(work, position, turns);
    node->role = (uint8_t)role;
    if (turns->next)
        widen_node(work, node, position, turns);
    return node;
}

static bool same_nodes(const struct node *a, const struct node *b)
{
    for (; a && b; a = a->next, b = b->next)
        if (strcmp(a->label, b->label) != 0 || !same_play(a, b))
            return false;
    return !a && !b;
}

bool same_play(const struct node *a, const struct node *b)
{
    return a->is_zugzwang == b->is_zugzwang && a->ending == b->ending &&
           same_nodes(a->threats, b->threats) && same_nodes(a->replies, b->replies);
}

void append_node(struct node **list, struct node *node)
{
    while (*list)
        list = &(*list)->next;
    *list = node;
}
