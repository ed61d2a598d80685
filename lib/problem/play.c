#include "problem/play.h"

#include "problem/variations.h"

static struct fk_node *replies_of(struct fk_study *study, const struct variation *variation,
                                  struct situation *before, enum fk_node_role role, int lines)
{
    bool stand_apart = study->request.is_playable
                           ? lines > 1 || variation->plies == 1
                           : study->shows_every_defence && variation->plies > 1 && lines > 1;
    struct fk_node *nodes = NULL;
    before->claim.plies = variation->plies;
    for (struct fk_turn_list *rest = variation->replies; rest && fk_goes_on(study);) {
        struct fk_turn_list *turns = rest;
        if (stand_apart)
            fk_take_family(&rest);
        else
            rest = NULL;
        struct fk_node *node = fk_new_node(study, before, turns, role);
        fk_add_play(study, node, before, lines);
        study->lines_left -= nodes && !node->is_last;
        fk_append_node(&nodes, node);
        lines = lines == EVERY_LINE && study->shows_every_defence ? lines : 1;
    }
    return nodes;
}

static struct fk_node *nodes_of(struct fk_study *study, const struct situation *before,
                                const struct variation *variations, int lines)
{
    struct fk_node *nodes = NULL;
    struct fk_node **end = &nodes;
    for (const struct variation *it = variations; it && fk_goes_on(study); it = it->next) {
        struct situation after;
        fk_follow(study, &after, before, it->defences);
        enum fk_node_role role = fk_count_ideas(it->replies) > 1 ? FK_DUAL : FK_PLAIN_TURN;
        *end = fk_new_node(study, before, it->defences, FK_PLAIN_TURN);
        study->lines_left -= it != variations || it->next;
        (*end)->replies = replies_of(study, it, &after, role, lines);
        end = &(*end)->next;
    }
    return nodes;
}

static bool branches(const struct variation *variation)
{
    return variation->replies && variation->plies > 2;
}

/* Each variation takes a line, and the shortest are dropped where there are too many. Returns the
 * room for each of those that branch again. */
static int share_lines(struct variation *variations, const struct variation *threat, int lines,
                       bool *is_abridged)
{
    int count = threat->replies != NULL;
    int branching = branches(threat);
    for (struct variation *it = variations; it; it = it->next) {
        branching += branches(it);
        if (++count >= lines && it->next) {
            it->next = NULL;
            *is_abridged = true;
        }
    }
    return lines == EVERY_LINE || branching == 0 ? lines
                                                 : share_of(lines - count + branching, branching);
}

static void add_variations(struct fk_study *study, struct fk_node *node, struct defence *defence,
                           int lines)
{
    const struct situation *situation = defence->situation;
    bool has_choice = defence->turns->next != NULL;
    if (has_choice || node->role == FK_KEY || node->role == FK_TRY) {
        fk_find_threat(study, defence);
        node->is_zugzwang = !defence->threat.replies && !situation->position.in_check &&
                            fk_is_resisted(situation->claim);
    }
    defence->drops_idle = has_choice && !study->shows_every_defence;
    struct variation *variations = fk_find_variations(study, defence);
    if (!variations && study->request.is_playable && node->role != FK_TRY) {
        /* A game goes on to its end, even where nothing parries the threat. */
        defence->turns = fk_list_options(study, situation);
        variations = fk_find_main_line(study, defence);
    }
    int share = share_lines(variations, &defence->threat, lines, &node->is_abridged);
    node->replies = nodes_of(study, situation, variations, share);

    struct situation passed;
    if (defence->threat.replies && fk_advance_by_pass(study, &passed, situation))
        node->threats = replies_of(study, &defence->threat, &passed, FK_THREAT, share);
}

void fk_add_play(struct fk_study *study, struct fk_node *node, const struct situation *before,
                 int lines)
{
    if (node->is_last)
        return;
    struct situation after;
    fk_follow(study, &after, before, node->turn);
    size_t mark = study->scratch.used;
    struct defence defence = {.situation = &after,
                              .turns = fk_list_options(study, &after),
                              .may_refute = node->role == FK_TRY || !fk_is_resisted(after.claim)};
    if (defence.turns && lines > 1) {
        add_variations(study, node, &defence, lines);
    } else if (defence.turns) {
        node->is_abridged = defence.turns->next != NULL;
        node->replies = nodes_of(study, &after, fk_find_main_line(study, &defence), 1);
    }
    fk_arena_rewind(&study->scratch, mark);
}

struct fk_node *fk_find_defences(struct fk_study *study, const struct situation *situation,
                                 int lines)
{
    size_t mark = study->scratch.used;
    struct defence defence = {
        .situation = situation, .turns = fk_list_options(study, situation), .may_refute = true};
    bool is_abridged = lines == 1 && defence.turns && defence.turns->next;
    struct variation *variations =
        lines > 1 ? fk_find_variations(study, &defence) : fk_find_main_line(study, &defence);
    int share = share_lines(variations, &defence.threat, lines, &is_abridged);
    struct fk_node *nodes = nodes_of(study, situation, variations, share);
    if (nodes)
        nodes->is_abridged |= is_abridged;
    fk_arena_rewind(&study->scratch, mark);
    return nodes;
}
