/* Alpha-beta over steps. A score is the mover's, and changes sign only where a turn ends. */
#ifndef FK_ANALYSIS_TREE_H
#define FK_ANALYSIS_TREE_H

#include "analysis/pruning.h"

/* The score and the window are those of the side that has just stepped. */
static int search_child(struct searcher *searcher, struct node *child, struct window window,
                        int depth, bool expects_cut)
{
    if (is_mid_turn(child))
        return search(searcher, child, window, depth, expects_cut);
    return -search(searcher, child, (struct window){-window.beta, -window.alpha}, depth,
                   !is_principal(window) && !expects_cut);
}

/* All but the first move are expected to fail, and are searched in full only once they have not. */
static int try_move(struct visit *visit, const struct move *move, int extension)
{
    struct searcher *searcher = visit->searcher;
    struct node *child = enter(searcher, visit->node, end_of(&visit->picker), move->step);
    int depth = visit->depth - moves_a_piece(move->step) + extension, alpha = visit->window.alpha;
    if (tag_of(move->step) == visit->known.finding.best)
        child->bird_hint = visit->known.finding.bird;
    if (!move->is_noisy && moves_a_piece(move->step) && !is_mid_turn(child))
        child->cause = move;
    if (visit->move_count == 1)
        return search_child(searcher, child, visit->window, depth, visit->expects_cut);

    int reduction = child->reduction = reduction_of(visit, move);
    int score = search_child(searcher, child, just_above(alpha), depth - reduction,
                             visit->expects_cut && !reduction);
    child->reduction = 0;
    if (score > alpha && reduction) {
        depth += (score > visit->best + 50 + 2 * depth) - (score < visit->best + 8);
        score = search_child(searcher, child, just_above(alpha), depth, visit->expects_cut);
    }
    if (score > alpha && is_principal(visit->whole))
        score = search_child(searcher, child, visit->window, depth, false);
    return score;
}

static void learn_from_cut(struct visit *visit, const struct move *move)
{
    int bonus = bonus_for(visit->depth + (visit->best > visit->window.beta + 60));
    visit->node->cuts++;
    if (!move->is_noisy)
        visit->node->killer = tag_of(move->step);
    reward(visit->searcher, visit->node, move, bonus);
    for (int i = 0; i < visit->tried_count; i++)
        if (visit->tried[i].is_noisy || !move->is_noisy)
            reward(visit->searcher, visit->node, &visit->tried[i], -bonus);
}

static bool is_wanted_at_root(const struct searcher *searcher, step_tag tag)
{
    const struct fk_analysis_request *request = searcher->job->request;
    for (int i = 0; i < searcher->taken_count; i++)
        if (searcher->taken[i] == tag)
            return false;
    for (size_t i = 0; i < request->only_count; i++)
        if (tag_of(request->only[i].steps[0]) == tag)
            return true;
    return request->only_count == 0;
}

INLINE bool is_left_out(const struct visit *visit, const struct move *move)
{
    if (visit->node == visit->searcher->nodes_by_ply)
        return !is_wanted_at_root(visit->searcher, tag_of(move->step));
    return visit->node->excluded && tag_of(move->step) == visit->node->excluded;
}

/* Returns whether the score is enough for a cut. */
static bool take_score(struct visit *visit, const struct move *move, int score)
{
    visit->best = larger(visit->best, score);
    if (score > visit->window.alpha) {
        note_best(visit->node, move->step, visit->whole);
        if (visit->node == visit->searcher->nodes_by_ply)
            visit->searcher->root_score = score;
        if (score >= visit->window.beta) {
            learn_from_cut(visit, move);
            return true;
        }
        visit->window.alpha = score;
    } else if (visit->tried_count < MOST_TRIED) {
        visit->tried[visit->tried_count++] = *move;
    }
    return false;
}

/* Returns whether the best move is quiet, or there is none. */
static bool try_moves(struct visit *visit)
{
    bool is_calm = true;
    for (const struct move *move; (move = pick(&visit->picker, visit->searcher, visit->node));) {
        if (is_left_out(visit, move))
            continue;
        visit->move_count++;
        visit->expects_capture |= move->is_noisy && has_tag(move->step, visit->known.finding.best);
        if (is_hopeless(visit, move))
            continue;
        int extension = may_be_singular(visit, move) ? singular_extension(visit) : 0;
        if (visit->best >= visit->window.beta)
            return false;
        int score = try_move(visit, move, extension);
        if (visit->searcher->is_stopped)
            break;
        is_calm = score > visit->window.alpha ? !move->is_noisy : is_calm;
        if (take_score(visit, move, score))
            break;
    }
    return is_calm;
}

static int search_moves(struct visit *visit)
{
    struct searcher *searcher = visit->searcher;
    struct node *node = visit->node;
    start_picking(&visit->picker, searcher, node, visit->known.finding.best, true);
    if (visit->picker.list.count == 0)
        return score_of_ending(node);
    visit->best = -BEYOND;
    visit->expects_capture = false;
    visit->move_count = visit->tried_count = 0;
    bool is_calm = try_moves(visit);
    if (visit->move_count == 0 || searcher->is_stopped)
        return visit->whole.alpha;
    if (node->excluded || (node == searcher->nodes_by_ply && searcher->taken_count > 0))
        return visit->best;

    enum bound bound = bound_of(visit->best, visit->whole);
    if (bound == AT_MOST && node->cause)
        reward(searcher, node - 1, node->cause,
               bonus_for(visit->depth) / (visit->expects_cut ? 1 : 3));
    remember_node(searcher, node, visit->best, bound, visit->depth, visit->known.was_principal);
    if (is_calm && !node->is_pressed && !is_mid_turn(node) && !is_decisive(visit->best) &&
        (bound & (visit->best > node->eval ? AT_LEAST : AT_MOST)))
        correct_evaluation(searcher, node, visit->best, visit->depth);
    return visit->best;
}

/* Now that this node is evaluated, it is known what the quiet turn before it has gained. */
static void look_back(struct visit *visit)
{
    const struct node *node = visit->node;
    int gain =
        -node->eval - node[-1].eval + 2 * mean_of(visit->searcher->appraisal->weights[TEMPO]);
    nudge(quiet_count(visit->searcher, node - 1, node->cause->step),
          clamped(12 * (gain - 10), -1000, 1000));
    if (node->reduction >= 3 && gain > 40)
        visit->depth++;
    else if (node->reduction >= 2 && visit->depth >= 2 && gain < -40)
        visit->depth--;
}

static int search_deeply(struct searcher *searcher, struct node *node, struct window window,
                         int depth, bool expects_cut)
{
    struct visit visit;
    visit.known = recall_node(searcher, node);
    if (!node->excluded && takes_on_trust(node, visit.known, window, depth))
        return visit.known.finding.score;
    if (!node->excluded && (visit.known.bound & AT_LEAST) && !node->position.in_check &&
        !searcher->appraisal->has_own_ending && !is_mid_turn(node) &&
        is_far_above(searcher, visit.known.finding.score, window, depth, false))
        return (visit.known.finding.score + window.beta) / 2;
    if (!node->excluded)
        assess(searcher, node);
    if (node->turn > 0 && wins_at_once(searcher, node, window))
        return WON - node->turn - 1;

    int earlier = node->last_eval[node->position.side];
    visit.searcher = searcher;
    visit.node = node;
    visit.whole = visit.window = window;
    visit.depth = depth;
    visit.expects_cut = expects_cut;
    visit.is_improving = !node->is_pressed && node->eval > earlier;
    visit.known.was_principal |= is_principal(window);
    node[2].killer = 0;
    node[2].cuts = 0;
    if (node->cause && !node->excluded && !node->is_pressed && !node[-1].is_pressed)
        look_back(&visit);
    int score = score_at_a_glance(&visit);
    if (score != NO_SCORE || searcher->is_stopped)
        return searcher->is_stopped ? 0 : score;
    node->best = 0;
    visit.depth -= depth >= 4 && !visit.known.finding.best && (is_principal(window) || expects_cut);
    score = score_by_capture(&visit);
    return score != NO_SCORE ? score : search_moves(&visit);
}

static int search(struct searcher *searcher, struct node *node, struct window window, int depth,
                  bool expects_cut)
{
    node->line_length = 0;
    node->best = 0;
    int settled = settled_score(searcher, node);
    if (settled != NO_SCORE)
        return settled;
    if (is_too_deep(searcher, node))
        return evaluate_alone(searcher->appraisal, &node->position);
    if (searcher->appraisal->has_bird && node->position.phase == FK_MUST_CONTINUE)
        return search_bird(searcher, node, window, depth, expects_cut);

    /* No line from here can beat a quicker win. */
    int quickest = WON - node->turn - 1;
    if (node->turn > 0 && (window.alpha >= quickest || window.beta <= -quickest - 1))
        return window.alpha >= quickest ? window.alpha : window.beta;
    if (depth <= 0)
        return quiesce(searcher, node, window);
    return search_deeply(searcher, node, window, smaller(depth, FK_DEEPEST_ANALYSIS), expects_cut);
}

#endif
