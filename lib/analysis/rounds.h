/* Iterative deepening: each round searches the root one ply further, for each line that is wanted.
 */
#ifndef FK_ANALYSIS_ROUNDS_H
#define FK_ANALYSIS_ROUNDS_H

#include "analysis/tree.h"

enum { FIRST_MARGIN = 14, CRUSHING = 500, HUNTED_PLIES_A_MOVE = 5 };

static struct searcher *new_searcher(const struct appraisal *appraisal)
{
    size_t slots = (size_t)2 * appraisal->rules->facts.kinds * SQUARES;
    struct searcher *searcher =
        calloc(1, sizeof *searcher + (slots + 1) * slots * sizeof *searcher->sequels);
    if (!searcher)
        return NULL;
    searcher->appraisal = appraisal;
    searcher->kernel = appraisal->kernel;
    searcher->slot_count = (int)slots;
    plan_reductions(searcher);
    return searcher;
}

static void plant_root(struct searcher *searcher)
{
    const struct fk_analysis_request *request = searcher->job->request;
    struct node *root = searcher->nodes_by_ply;
    fk_copy(&root->position, searcher->job->root);
    root->key = searcher->keys[FIFTY_MOVES] = fk_key_of(&root->position).low;
    root->turns_seen =
        request->earlier_count < FIFTY_MOVES ? (int)request->earlier_count : FIFTY_MOVES;
    for (int back = 1; back <= root->turns_seen; back++)
        searcher->keys[FIFTY_MOVES - back] =
            request->earlier[request->earlier_count - (size_t)back].low;
    root->top = searcher->moves;
    for (enum side side = WHITE; side <= BLACK; side++) {
        root->sequels[side] = sequels_of(searcher, searcher->slot_count);
        root->last_eval[side] = NO_SCORE;
    }
}

/* Cuts the root's steps into turns. One that is not finished is dropped. */
static bool take_line(const struct searcher *searcher, struct fk_line *line)
{
    const struct node *root = searcher->nodes_by_ply;
    struct fk_position position;
    struct fk_turn turn = {0};
    int count = 0, score = searcher->root_score;
    fk_copy(&position, &root->position);
    for (int i = 0; i < root->line_length && count < FK_LINE_TURNS; i++) {
        fk_play_step_unchecked(&position, turn.steps[turn.count++] = root->line[i]);
        if (position.phase == FK_BETWEEN_TURNS) {
            line->turns[count++] = turn;
            turn.count = 0;
        }
    }
    if (count == 0)
        return false;
    line->turn_count = count;
    line->score = score;
    line->mate = is_decisive(score) ? (score > 0 ? 1 : -1) * ((WON - abs(score) + 1) / 2) : 0;
    return true;
}

/* Searches in a narrow window around the last score, and widens it until the score lies inside.
 * Returns whether it wrote a line, which it does too for the best so far of a round cut short. */
static bool search_line(struct searcher *searcher, struct fk_line *line, int expected)
{
    int depth = searcher->root_depth,
        margin = depth < 4 || is_decisive(expected) ? 2 * BEYOND : FIRST_MARGIN;
    struct window window = {larger(expected - margin, -BEYOND), smaller(expected + margin, BEYOND)};
    for (bool is_written = false;; margin += margin / 2) {
        int score = search(searcher, searcher->nodes_by_ply, window, depth, false);
        is_written |= take_line(searcher, line);
        if (searcher->is_stopped || bound_of(score, window) == EXACTLY || score == -BEYOND)
            return is_written;
        if (score <= window.alpha) {
            window = (struct window){larger(score - margin, -BEYOND),
                                     (window.alpha + window.beta) / 2 + 1};
            depth = searcher->root_depth;
        } else {
            window.beta = smaller(score + margin, BEYOND);
            depth = larger(depth - !is_decisive(score), larger(searcher->root_depth - 3, 1));
        }
    }
}

/* Puts a line at its place among the first `rank`, which are of this round, and takes out an older
 * one that began alike. The other old ones have been found no better than these. */
static void rank_line(struct job *job, const struct fk_line *line, int rank, int wanted)
{
    int *count = &job->analysis->line_count, at = rank;
    while (at < *count &&
           tag_of(job->lines[at].turns[0].steps[0]) != tag_of(line->turns[0].steps[0]))
        at++;
    at = smaller(at, wanted - 1);
    *count = larger(*count, at + 1);
    for (; at > rank || (at > 0 && job->lines[at - 1].score < line->score); at--)
        job->lines[at] = job->lines[at - 1];
    job->lines[at] = *line;
    for (at = rank + 1; at < *count; at++)
        if (job->lines[at].score > job->lines[rank].score) {
            job->lines[at].score = job->lines[rank].score;
            job->lines[at].mate = job->lines[rank].mate;
        }
}

/* Returns the best line's score. */
static int search_round(struct searcher *searcher, int expected)
{
    struct job *job = searcher->job;
    int wanted = searcher->is_first ? clamped(job->request->lines, 1, FK_MOST_LINES) : 1;
    struct fk_line line;
    for (int rank = searcher->taken_count = 0; rank < wanted && !searcher->is_stopped; rank++) {
        bool has_older = rank > 0 && rank < job->analysis->line_count;
        if (!search_line(searcher, &line, has_older ? job->lines[rank].score : expected))
            break;
        expected = rank == 0 ? line.score : expected;
        searcher->taken[searcher->taken_count++] = tag_of(line.turns[0].steps[0]);
        if (searcher->is_first)
            rank_line(job, &line, rank, wanted);
    }
    return expected;
}

/* Far ahead, a quiet way to a quick win looks no better than the others, and would be passed over.
 * So some of the time goes to trying every turn, for a win in one move, in two, and so on. Returns
 * whether one was found. */
static bool hunt_quick_win(struct searcher *searcher)
{
    struct job *job = searcher->job;
    struct fk_line *best = job->lines;
    bool is_found = false;
    if (job->analysis->line_count != 1 || job->request->lines > 1 || best->score < CRUSHING)
        return false;
    searcher->taken_count = 0;
    searcher->hunt_salt = mixed(1);
    searcher->hunt_until = searcher->nodes + searcher->nodes / 4 + 1;
    while (!is_found && !searcher->is_stopped &&
           searcher->hunted_moves + 1 < (best->mate ? best->mate : FK_LINE_TURNS / 2)) {
        int moves = searcher->hunted_moves + 1;
        search(searcher, searcher->nodes_by_ply, (struct window){WON - 2 * moves, BEYOND},
               HUNTED_PLIES_A_MOVE * moves, false);
        is_found = take_line(searcher, best);
        searcher->hunted_moves += !searcher->is_stopped;
    }
    searcher->hunt_salt = searcher->hunt_until = 0;
    searcher->is_stopped = job->is_stopped;
    return is_found;
}

/* A win or a loss is not searched far beyond its end. */
static bool is_enough(const struct searcher *searcher)
{
    const struct job *job = searcher->job;
    const struct fk_limits *limits = &job->request->limits;
    bool sees_all_ends = true;
    for (int i = 0; i < job->analysis->line_count; i++)
        sees_all_ends &=
            job->lines[i].mate && searcher->root_depth >= 4 * abs(job->lines[i].mate) + 6;
    return sees_all_ends || searcher->root_depth == limits->depth ||
           (limits->enough_seconds > 0 && job->analysis->seconds >= limits->enough_seconds);
}

static void take_stock(const struct searcher *searcher)
{
    struct job *job = searcher->job;
    job->analysis->nodes = job->nodes + searcher->nodes % NODES_BETWEEN_POLLS;
    job->analysis->seconds = fk_job_seconds(job);
}

static void search_root(struct searcher *searcher, struct job *job, bool is_first)
{
    const struct fk_analysis_request *request = job->request;
    searcher->job = job;
    searcher->is_first = is_first;
    searcher->is_stopped = false;
    searcher->nodes = 0;
    searcher->hunted_moves = 0;
    searcher->seed = request->seed;
    plant_root(searcher);
    int score = 0;
    for (searcher->root_depth = 1; searcher->root_depth <= FK_DEEPEST_ANALYSIS;
         searcher->root_depth++) {
        score = search_round(searcher, score);
        bool is_won = is_first && !searcher->is_stopped && hunt_quick_win(searcher);
        if (is_first)
            take_stock(searcher);
        if (searcher->is_stopped)
            break;
        if (!is_first)
            continue;
        job->analysis->depth = searcher->root_depth;
        if (request->report)
            request->report(request->context, job->analysis);
        if (is_won || is_enough(searcher))
            break;
    }
}

const struct analyst ANALYST = {
    .appraise = appraise,
    .reweigh = reweigh,
    .evaluate = evaluate_alone,
    .new_searcher = new_searcher,
    .search = search_root,
};

#endif
