/* One thread's state, a node of its tree, and going from a node to the next. */
#ifndef FK_ANALYSIS_NODE_H
#define FK_ANALYSIS_NODE_H

#include "analysis/evaluate.h"
#include "analysis/table.h"

enum { MOVE_STACK = 1 << 16, CORRECTIONS = 1 << 13, NO_SCORE = -BEYOND - 1 };
enum { FIFTY_MOVES = 100, NODES_BETWEEN_POLLS = 128, REDUCTION_SPAN = 64 };

/* The position after a step. The side changes only where that step ended a turn. */
struct node {
    struct fk_position position;
    uint64_t key;
    int turn;         /* how many have ended since the root */
    int overtime;     /* steps since the depth ran out */
    int turns_seen;   /* how far back a repetition may lie: no further than a pass */
    int slot;         /* of the step that led here */
    struct move *top; /* of the moves that earlier nodes have listed */

    /* For each side: the history of what follows its last step, and its last evaluation. */
    int16_t *sequels[2];
    int last_eval[2];
    const struct move *cause; /* the step that led here, if a quiet turn that is being weighed */
    int reduction;            /* by how much less deeply than usual that is searched */
    int cuts;                 /* how many of this node's elder siblings have ended in one */

    int eval;
    step_tag excluded, killer;
    step_tag best;
    fk_square best_bird;
    fk_square bird_hint; /* where the table says that the bird went after the last step */
    bool is_pressed;     /* the side to move cannot stand still: it must save itself, or capture */
    struct outlook outlook;

    int line_length;
    struct fk_step line[MOST_PLIES];
};

struct searcher {
    const struct appraisal *appraisal;
    const struct analysis_kernel *kernel;
    struct job *job;
    bool is_first, is_stopped;
    uint64_t nodes, seed;
    int root_depth;

    /* A hunt for a quick win reduces nothing, stops at a count of nodes, and crosses the table's
     * keys with a salt, so that its bounds displace no scores. Both are 0 between hunts. */
    uint64_t hunt_until, hunt_salt;
    int hunted_moves; /* there is no win in so few */

    int pass_from; /* no pass is tried before this turn, while one is verified */

    /* The first steps of the better lines, which the root leaves out. */
    step_tag taken[FK_MOST_LINES];
    int taken_count;
    int root_score; /* of the root's line */

    uint64_t keys[FIFTY_MOVES + MOST_PLIES]; /* by turn, with the root's at FIFTY_MOVES */
    uint8_t reductions[REDUCTION_SPAN][REDUCTION_SPAN];

    /* How well steps have done. A slot is a side, a kind and a destination. */
    int16_t quiet_history[2][4][SQUARES][SQUARES];
    int16_t capture_history[2 * FK_KINDS * SQUARES][FK_KINDS];
    fk_square bird_history[2 * FK_KINDS * SQUARES];
    int16_t corrections[3][2][CORRECTIONS];

    struct node nodes_by_ply[MOST_PLIES + 2];
    struct move moves[MOVE_STACK];
    int slot_count;
    int16_t sequels[]; /* by slot, or slot_count for none, and then by slot */
};

struct window {
    int alpha, beta;
};

INLINE struct window just_above(int score)
{
    return (struct window){score, score + 1};
}

INLINE bool is_principal(struct window window)
{
    return window.beta - window.alpha > 1;
}

INLINE bool is_decisive(int score)
{
    return abs(score) >= SURELY_WON;
}

INLINE bool is_mid_turn(const struct node *node)
{
    return node->position.phase != FK_BETWEEN_TURNS;
}

INLINE bool moves_a_piece(struct fk_step step)
{
    return step.type != FK_BIRD_MOVE && step.type != FK_STOP && step.type != FK_NULL_MOVE;
}

/* A game has slots for its own kinds only, so a step of no piece's counts as the king's. */
INLINE int slot_of(enum side side, struct fk_step step)
{
    int kind = step.piece == NO_PIECE ? KING : step.piece;
    return (2 * kind + (int)side) * SQUARES + step.to;
}

INLINE int16_t *sequels_of(struct searcher *searcher, int slot)
{
    return searcher->sequels + (ptrdiff_t)slot * searcher->slot_count;
}

static void poll_limits(struct searcher *searcher)
{
    struct job *job = searcher->job;
    const struct fk_analysis_request *request = job->request;
    uint64_t nodes = atomic_fetch_add(&job->nodes, NODES_BETWEEN_POLLS) + NODES_BETWEEN_POLLS;
    if ((request->limits.nodes && nodes >= request->limits.nodes) ||
        (request->limits.seconds > 0 && fk_job_seconds(job) >= request->limits.seconds) ||
        (searcher->is_first && request->should_stop && request->should_stop(request->context)))
        job->is_stopped = true;
    searcher->is_stopped =
        job->is_stopped || (searcher->hunt_until && searcher->nodes >= searcher->hunt_until);
}

/* Plays the step into the next node. */
static struct node *enter(struct searcher *searcher, struct node *node, struct move *top,
                          struct fk_step step)
{
    struct node *child = node + 1;
    enum side us = node->position.side;
    child->key = searcher->kernel->advance(&child->position, &node->position, step);
    __builtin_prefetch(bucket_of(searcher->job->table, child->key));
    child->turn = node->turn + !is_mid_turn(child);
    child->turns_seen = step.type == FK_NULL_MOVE ? 0 : node->turns_seen + !is_mid_turn(child);
    child->top = top;
    child->overtime = node->overtime;
    memcpy(child->sequels, node->sequels, sizeof node->sequels);
    memcpy(child->last_eval, node->last_eval, sizeof node->last_eval);
    if (!is_mid_turn(node))
        child->last_eval[us] = node->eval;
    child->slot = moves_a_piece(step) ? slot_of(us, step) : searcher->slot_count;
    if (moves_a_piece(step) || step.type == FK_NULL_MOVE)
        child->sequels[us] = sequels_of(searcher, child->slot);
    child->excluded = 0;
    child->cause = NULL;
    child->reduction = 0;
    child->bird_hint = FK_NO_SQUARE;
    if (!is_mid_turn(child))
        searcher->keys[FIFTY_MOVES + child->turn] = child->key;
    if (++searcher->nodes % NODES_BETWEEN_POLLS == 0)
        poll_limits(searcher);
    return child;
}

/* Notes the step that was just tried as the best, with the line that follows it. */
static void note_best(struct node *node, struct fk_step step, struct window window)
{
    const struct node *child = node + 1;
    bool bird_follows = is_mid_turn(child) && child->best;
    node->best = tag_of(step);
    node->best_bird = bird_follows ? (fk_square)destination_in(child->best) : FK_NO_SQUARE;
    if (!is_principal(window))
        return;
    node->line[0] = step;
    memcpy(node->line + 1, child->line, (size_t)child->line_length * sizeof step);
    node->line_length = child->line_length + 1;
}

/* Of a position with no step to make. A turn that cannot be finished is as bad as any. */
static int score_of_ending(const struct node *node)
{
    int won = WON - node->turn;
    if (is_mid_turn(node))
        return -won;
    return won *
           worth_to(node->position.side, node->position.variant->engine->outcome(&node->position));
}

/* What has come twice since the root can be made to come thrice. */
static bool is_repetition(const struct searcher *searcher, const struct node *node)
{
    const uint64_t *key = &searcher->keys[FIFTY_MOVES + node->turn];
    int span = smaller(node->turns_seen, FIFTY_MOVES), sightings = 0;
    if (!searcher->appraisal->aims.recycles && node->position.halfmoves < (uint32_t)span)
        span = (int)node->position.halfmoves;
    for (int back = 2; back <= span; back += 2)
        if (key[-back] == *key && (back < node->turn || ++sightings == 2))
            return true;
    return false;
}

/* NO_SCORE unless the game is over, or drawn for the asking. */
static int settled_score(const struct searcher *searcher, const struct node *node)
{
    const struct fk_position *position = &node->position;
    if (is_mid_turn(node) || node->turn == 0)
        return NO_SCORE;
    if (position->is_ended)
        return score_of_ending(node);
    if (position->halfmoves >= FIFTY_MOVES)
        return position->variant->engine->has_step(position) ? 0 : score_of_ending(node);
    return is_repetition(searcher, node) ? 0 : NO_SCORE;
}

INLINE bool is_too_deep(const struct searcher *searcher, const struct node *node)
{
    return node - searcher->nodes_by_ply >= MOST_PLIES - 1 ||
           node->top - searcher->moves > MOVE_STACK - MOVE_STACK / 16;
}

/* The table counts a win's turns from the position, and the search from the root. */
INLINE int shifted_score(int score, int turns)
{
    return score >= SURELY_WON ? score + turns : score <= -SURELY_WON ? score - turns : score;
}

static struct recollection recall_node(const struct searcher *searcher, const struct node *node)
{
    struct recollection known = recall(searcher->job->table, node->key ^ searcher->hunt_salt);
    known.finding.score = (int16_t)shifted_score(known.finding.score, -node->turn);
    return known;
}

INLINE bool bounds(struct recollection known, int score)
{
    return known.bound & (known.finding.score >= score ? AT_LEAST : AT_MOST);
}

/* Whether what is known makes a search of this depth needless. */
static bool takes_on_trust(struct node *node, struct recollection known, struct window window,
                           int depth)
{
    if (is_principal(window) || known.finding.depth < depth || !bounds(known, window.beta) ||
        node->position.halfmoves >= FIFTY_MOVES - 10)
        return false;
    node->best = known.finding.best;
    node->best_bird = known.finding.bird;
    return true;
}

INLINE enum bound bound_of(int score, struct window window)
{
    return score >= window.beta ? AT_LEAST : score > window.alpha ? EXACTLY : AT_MOST;
}

static void remember_node(struct searcher *searcher, const struct node *node, int score,
                          enum bound bound, int depth, bool was_principal)
{
    struct finding finding = {node->best, (int16_t)shifted_score(score, node->turn), (uint8_t)depth,
                              node->best_bird};
    remember(searcher->job->table, node->key ^ searcher->hunt_salt,
             (struct recollection){finding, bound, was_principal});
}

#endif
