#include "solve/play.h"

#include <limits.h>

#include "solve/variations.h"

/* A turn's play has room for about so many lines. Its longest variations share them, and one that
 * is left with a single line follows only that. */
enum { KEY_LINES = 96, TRY_LINES = 24, EVERY_LINE = INT_MAX };

static void add_defences(struct work *work, struct node *node, const struct fk_position *position,
                         int plies, int lines);

static struct node *replies_of(struct work *work, const struct variation *variation,
                               const struct fk_position *position, enum role role, int lines)
{
    bool stand_apart = work->settings->layout == AS_PGN ||
                       (work->settings->wants_every_defence && variation->plies > 1);
    struct node *nodes = NULL;
    for (struct turn *rest = variation->replies; rest && goes_on(work);) {
        struct turn *turns = rest;
        if (stand_apart)
            take_family(&rest);
        else
            rest = NULL;
        struct node *node = new_node(work, position, turns, role);
        add_defences(work, node, position, variation->plies, lines);
        append_node(&nodes, node);
        lines = lines == EVERY_LINE ? lines : 1;
    }
    return nodes;
}

static int share_of_lines(const struct variation *variations, int plies, int lines)
{
    int longest = 0;
    for (; variations; variations = variations->next)
        longest += variations->plies == plies - 1;
    return lines == EVERY_LINE || longest == 0 ? lines : lines / longest;
}

static struct node *nodes_of(struct work *work, const struct defence *defence,
                             const struct variation *variations, int share)
{
    struct node *nodes = NULL, **end = &nodes;
    for (const struct variation *it = variations; it && goes_on(work); it = it->next) {
        struct fk_position after;
        play_turn(&after, defence->position, it->defences);
        bool is_side_line = it->plies < defence->plies - 1 && share != EVERY_LINE;
        enum role role = count_ideas(it->replies) > 1 ? DUAL : PLAIN_TURN;
        *end = new_node(work, defence->position, it->defences, PLAIN_TURN);
        (*end)->replies = replies_of(work, it, &after, role, is_side_line ? share / 2 : share);
        end = &(*end)->next;
    }
    return nodes;
}

static void add_threats(struct work *work, struct node *node, const struct defence *defence,
                        int lines)
{
    struct fk_position passed;
    fk_copy(&passed, defence->position);
    if (defence->threat.replies && fk_pass(&passed))
        node->threats = replies_of(work, &defence->threat, &passed, THREAT, lines);
}

/* The threat, where no defence outlasts it; otherwise the longest defence. */
static void add_main_line(struct work *work, struct node *node, struct defence *defence)
{
    node->is_abridged = defence->turns->next != NULL;
    if (node->is_abridged && work->settings->layout != AS_PGN)
        find_threat(work, defence);
    if (defence->threat.replies && defence->threat.plies == defence->plies - 1)
        add_threats(work, node, defence, 1);
    else
        node->replies = nodes_of(work, defence, find_main_line(work, defence), 1);
}

static void add_variations(struct work *work, struct node *node, struct defence *defence, int lines)
{
    bool has_choice = defence->turns->next != NULL;
    if (has_choice || node->role == KEY || node->role == TRY) {
        find_threat(work, defence);
        node->is_zugzwang = !defence->threat.replies && !defence->position->in_check;
    }
    defence->drops_idle = has_choice && lines != EVERY_LINE;
    struct variation *variations = find_variations(work, defence);
    if (!variations && work->settings->layout == AS_PGN && node->role != TRY) {
        /* A game goes on to its end, even where nothing parries the threat. */
        defence->turns = list_turns(work, defence->position);
        variations = find_main_line(work, defence);
    }
    int share = share_of_lines(variations, defence->plies, lines);
    node->replies = nodes_of(work, defence, variations, share);
    add_threats(work, node, defence, share);
}

static void add_defences(struct work *work, struct node *node, const struct fk_position *position,
                         int plies, int lines)
{
    if (node->ending != FK_PLAYING)
        return;
    struct fk_position after;
    play_turn(&after, position, node->turn);
    size_t mark = work->scratch.used;
    struct defence defence = {.position = &after,
                              .plies = plies - 1,
                              .turns = list_turns(work, &after),
                              .may_refute = node->role == TRY};
    if (defence.turns && lines > 1)
        add_variations(work, node, &defence, lines);
    else if (defence.turns)
        add_main_line(work, node, &defence);
    arena_rewind(&work->scratch, mark);
}

static int lines_for(const struct work *work, int usual)
{
    return work->settings->wants_every_defence ? EVERY_LINE : usual;
}

void add_play(struct work *work, struct node *node, const struct fk_position *position, int plies)
{
    struct node bare = *node;
    add_defences(work, node, position, plies,
                 lines_for(work, node->role == KEY ? KEY_LINES : TRY_LINES));
    if (work->limit != NO_LIMIT) {
        *node = bare;
        node->is_abridged = node->ending == FK_PLAYING;
    }
}

struct node *find_set_play(struct work *work, const struct fk_position *position)
{
    struct fk_position passed;
    fk_copy(&passed, position);
    if (work->claim.plies < 2 || !fk_pass(&passed))
        return NULL;
    size_t mark = work->scratch.used;
    struct defence defence = {.position = &passed,
                              .plies = work->claim.plies - 1,
                              .turns = list_turns(work, &passed),
                              .may_refute = true};
    struct variation *variations = find_variations(work, &defence);
    int share = share_of_lines(variations, defence.plies, lines_for(work, KEY_LINES));
    struct node *nodes = nodes_of(work, &defence, variations, share);
    arena_rewind(&work->scratch, mark);
    return work->limit == NO_LIMIT ? nodes : NULL;
}
