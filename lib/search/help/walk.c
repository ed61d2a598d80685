#include "search/help/walk.h"

#include "board/template.h"
#include "kernel/variant.h"

enum { EFFORT_BETWEEN_REPORTS = 100000 };

struct walker {
    struct walk walk;
    const struct fk_stipulation *stipulation;
    const struct engine *engine;
    size_t effort, visits; /* since the last report */
    size_t arrivals;       /* at an ending, or where a line may go on */
    bool is_over;
};

struct node {
    struct walker *walker;
    const struct scene *scene;
    struct leads leads;
    struct lead *room; /* for the leads of the next node */
    int plies, steps_made;

    /* What is left after a step from here. */
    int next_plies;
    struct allowance left;
};

/* Which man is where matters, as finales name their men. Under `exact-`, so do the plies. */
static struct fk_key key_of_visit(const struct walker *walker, const struct scene *scene, int plies,
                                  uint64_t salt)
{
    struct fk_key key = walker->engine->key(&scene->position);
    uint64_t exact_plies = walker->stipulation->is_exact ? (uint64_t)plies : 0;
    uint64_t mixed = (scene->identity + salt + exact_plies) * 0x9e3779b97f4a7c15;
    return (struct fk_key){key.low ^ mixed >> 32, key.high ^ mixed};
}

static struct visits *visits_of(const struct walker *walker)
{
    return &walker->walk.quest->expedition->visits;
}

static void note_visit(struct walker *walker, struct fk_key key, int plies, enum visit result)
{
    fk_note_visit(visits_of(walker), key, plies, result);
    walker->visits++;
}

/* Whether no thread has asked this before, as far as the table remembers. */
static bool is_first_at(struct walker *walker, const struct scene *scene, int plies, uint64_t salt)
{
    struct fk_key key = key_of_visit(walker, scene, plies, salt);
    if (fk_recall_visit(visits_of(walker), key, plies) != UNVISITED)
        return false;
    note_visit(walker, key, plies, EXPLORED);
    return true;
}

static void report(struct walker *walker)
{
    fk_count_visits(visits_of(walker), walker->visits);
    walker->is_over |= !walker->walk.spend(walker->walk.context, walker->effort);
    walker->effort = walker->visits = 0;
}

/* Only the defender's men can be doomed. */
static void add_ending(struct walker *walker, const struct scene *scene)
{
    struct quest *quest = walker->walk.quest;
    walker->arrivals++;
    if (walker->walk.chart || !is_first_at(walker, scene, 0, quest->endings_salt))
        return;
    place goals[MOST_MEN];
    for (int man = 0; man < quest->cast.count; man++)
        goals[man] =
            scene->places[man] == CAPTURED && quest->cast.men[man].side != scene->position.side
                ? ANYWHERE
                : scene->places[man];
    pthread_mutex_lock(&quest->lock);
    if (quest->endings.count < quest->endings.capacity)
        fk_add_finale(&quest->endings, goals);
    if (quest->endings.count == quest->endings.capacity) {
        quest->state = OVERFLOWED;
        walker->is_over = true;
    }
    pthread_mutex_unlock(&quest->lock);
}

static bool ends_the_play(const struct node *node, const struct fk_position *after)
{
    const struct fk_stipulation *stipulation = node->walker->stipulation;
    return node->plies % 2 && (node->plies == 1 || !stipulation->is_exact) &&
           after->in_check == (stipulation->goal == FK_GOAL_MATE) &&
           !node->walker->engine->has_step(after);
}

static void expand(struct node *node);

/* Returns whether a line may go on from the node. With a chart, it does, and the node is charted.
 */
static bool explore(struct node *node)
{
    struct walker *walker = node->walker;
    struct chart *chart = walker->walk.chart;
    size_t arrivals = walker->arrivals;
    if (chart && is_charted(chart, &node->scene->position, node->plies))
        walker->arrivals++;
    else
        expand(node);
    if (chart && walker->arrivals > arrivals) {
        add_to_chart(chart, &node->scene->position, node->plies);
        walker->is_over |= chart->is_full;
    }
    return walker->arrivals > arrivals;
}

/* The first lead in reach is in the node's room, and the `rest` are yet to be followed. */
static void visit(const struct node *node, const struct scene *after, const struct motion *motion,
                  struct leads rest)
{
    struct walker *walker = node->walker;
    const struct walk *walk = &walker->walk;
    int steps_made = node->steps_made + 1;
    struct fk_key key = key_of_visit(walker, after, node->next_plies, walk->salt);
    enum visit known = fk_recall_visit(visits_of(walker), key, node->next_plies);
    if (known == DEAD_END)
        return;
    if ((known == EXPLORED && !walk->chart) ||
        (steps_made == walk->task_steps &&
         !is_first_at(walker, after, node->next_plies, walk->task_salt))) {
        walker->arrivals++;
        return;
    }
    struct lead *end = node->room + 1;
    end += fk_follow_leads(walk->finales, &rest, node->scene, motion, &node->left, end, SIZE_MAX);
    bool goes_on = explore(&(struct node){
        walker, after, {node->room, end}, end, node->next_plies, .steps_made = steps_made});
    if (!walker->is_over && steps_made >= walk->task_steps)
        note_visit(walker, key, node->next_plies, goes_on ? EXPLORED : DEAD_END);
}

OUT_OF_LINE bool follow_step(const struct node *node, struct fk_step step, struct leads rest)
{
    struct walker *walker = node->walker;
    const struct finales *finales = walker->walk.finales;
    struct motion motion = fk_motion_of(node->scene, finales->cast, finales->distances, step);
    if (!fk_follow_leads(finales, &rest, node->scene, &motion, &node->left, node->room, 1))
        return true;
    struct scene after;
    fk_play_in_scene(&after, node->scene, step, &motion);
    walker->effort += EFFORT_OF_A_STEP;
    if (ends_the_play(node, &after.position))
        add_ending(walker, &after);
    else if (node->next_plies)
        visit(node, &after, &motion, rest);
    return !walker->is_over;
}

/* Most steps are plain moves that lose every lead, which is quickly seen. */
static bool try_step(void *context, struct fk_step step)
{
    const struct node *node = context;
    struct leads rest = node->leads;
    if (step.type != FK_MOVE)
        return follow_step(node, step, rest);
    const struct finales *finales = node->walker->walk.finales;
    enum side us = node->scene->position.side;
    struct gauge gauge = gauge_of(finales, node->scene, us, node->scene->man_on[step.from],
                                  place_of(finales->distances, step.piece, step.to));
    bool is_quiet = node->scene->man_on[step.to] == NOBODY;
    int most_doomed = node->left.moves[node->left.attacker] + !is_quiet;
    for (; rest.first < rest.end; rest.first++)
        if (rest.first->moves[us] + more_moves(gauge, rest.first->finale) <= node->left.moves[us] &&
            rest.first->doomed <= most_doomed)
            return follow_step(node, step, rest);
    return true;
}

static void try_steps(struct node *node, int next_plies)
{
    const struct fk_position *position = &node->scene->position;
    node->next_plies = next_plies;
    node->left = allowance_of(node->walker->stipulation, !position->side, next_plies);
    node->walker->effort +=
        EFFORT_OF_A_POSITION + EFFORT_OF_A_LEAD * (size_t)(node->leads.end - node->leads.first);
    node->walker->engine->each_step(position, try_step, node);
}

static void pass(const struct node *node)
{
    struct scene after;
    struct node next = *node;
    fk_play_in_scene(&after, node->scene, (struct fk_step){.type = FK_NULL_MOVE},
                     &(struct motion){.victim = NOBODY});
    next.scene = &after;
    next.plies--;
    explore(&next);
}

static bool has_lead_one_step_away(const struct node *node)
{
    enum side us = node->scene->position.side;
    for (const struct lead *lead = node->leads.first; lead < node->leads.end; lead++)
        if (lead->moves[!us] == 0)
            return true;
    return false;
}

/* In a series the idle side passes, unless it is the attacker and ends the play instead. */
static void expand(struct node *node)
{
    struct walker *walker = node->walker;
    if (walker->effort > EFFORT_BETWEEN_REPORTS)
        report(walker);
    bool is_help = walker->stipulation->genre == FK_HELP;
    if (!walker->stipulation->is_series || node->plies % 2 != is_help) {
        try_steps(node, node->plies - 1);
        return;
    }
    if (is_help && has_lead_one_step_away(node))
        try_steps(node, 0);
    if (node->plies > 1 && !node->scene->position.in_check && !walker->is_over)
        pass(node);
}

bool fk_walk(const struct walk *walk)
{
    const struct quest *quest = walk->quest;
    struct walker walker = {*walk, &quest->claim.stipulation,
                            .engine = quest->start.position.variant->engine};
    if (walk->finales->count)
        expand(&(struct node){&walker, &quest->start, all_leads(walk->finales), walk->room,
                              .plies = quest->claim.plies});
    bool is_complete = !walker.is_over;
    report(&walker);
    return is_complete;
}
