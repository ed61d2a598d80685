/*
 * Depth-first proof-number search (Nagai), with the wider thresholds of Pawlewicz and Lew. It goes
 * wherever the defender has the fewest replies, and leaves the last plies to the plain search.
 * Only what is settled reaches the table of proofs. The plain search is better at refuting, so the
 * two take turns, for longer each time.
 */
#include "search/solve_guided.h"

#include <stdlib.h>

#include "kernel/variant.h"
#include "search/memory.h"
#include "search/solve_claims.h"
#include "search/solve_nodes.h"
#include "search/solve_restrictions.h"
#include "search/solve_threads.h"

enum {
    SHORTEST_GUIDED = 8, /* plies */
    LONGEST_PLAIN = 3,
    FIRST_PATIENCE = 8, /* check-ins of the plain search */
    GUIDED_SHARE = 6,   /* how many times as many the guided one gets */
    MOST_GUESSES = 1 << 20,
    WORK_FOR_A_CHILD = 4,
};

/* In quarters of a position that has to be settled. */
enum { PER_POSITION = 4, PER_FLIGHT = 8, THREAT_DISCOUNT = 4, IMPOSSIBLE = 1 << 30 };

/* The work that it would take to show that the mover wins, and that it loses. */
struct effort {
    uint32_t to_win, to_lose;
};

static const struct effort won = {0, IMPOSSIBLE}, lost = {IMPOSSIBLE, 0};

/* Never of a settled position, so that one taken for another's costs only time. */
struct guess {
    uint32_t tag, plies;
    struct effort effort;
};

struct child {
    struct fk_step step;
    struct fk_key key;
    struct effort effort;
};

struct guide {
    struct prover *prover;
    const struct solver_engine *engine;
    struct guess *guesses;
    size_t guess_count;        /* a power of two */
    struct byte_list children; /* of each position on the line; it may move as it grows */
};

struct node {
    const struct fk_position *position;
    struct fk_key key;
    int plies;
    size_t first, count; /* its children */
    size_t best;
};

static struct child *children_of(const struct guide *guide, const struct node *node)
{
    return (struct child *)guide->children.bytes + node->first;
}

static struct effort settled(const struct guide *guide, bool holds, int plies)
{
    return holds == is_willing(guide->prover, plies) ? won : lost;
}

static bool holds_plainly(const struct guide *guide, const struct fk_position *position, int plies)
{
    return guide->engine->holds(guide->prover, position, plies);
}

/* The attacker's plies in a claim of so many moves. */
static int attack_plies(const struct guide *guide, int moves)
{
    return 2 * moves - (guide->prover->genre == FK_DIRECT);
}

static struct guess *guess_for(const struct guide *guide, struct fk_key key, int plies)
{
    return &guide->guesses[(key.low + (size_t)plies / 2) & (guide->guess_count - 1)];
}

static struct effort first_guess(const struct guide *guide, struct fk_position *position, int plies)
{
    if (is_willing(guide->prover, plies))
        return holds_plainly(guide, position, attack_plies(guide, 1))
                   ? won
                   : (struct effort){PER_POSITION, PER_POSITION};
    struct freedom freedom = guide->engine->freedom(position);
    if (!freedom.steps)
        return settled(guide, holds_plainly(guide, position, plies), plies);
    uint32_t replies = PER_POSITION * freedom.steps + PER_FLIGHT * freedom.flights;
    bool is_threatened =
        fk_pass(position) && holds_plainly(guide, position, attack_plies(guide, 1));
    return (struct effort){PER_POSITION, is_threatened ? replies / THREAT_DISCOUNT : replies};
}

static struct effort effort_of(const struct guide *guide, const struct node *parent,
                               const struct child *child)
{
    int plies = parent->plies - 1;
    struct bounds bounds = find_bounds(&guide->prover->commons->table, child->key);
    if (plies < bounds.at_least || plies >= bounds.at_most)
        return settled(guide, plies >= bounds.at_most, plies);
    const struct guess *guess = guess_for(guide, child->key, plies);
    if (guess->tag == (uint32_t)child->key.high && guess->plies == (uint32_t)plies)
        return guess->effort;
    struct fk_position after;
    fk_copy(&after, parent->position);
    fk_play_step_unchecked(&after, child->step);
    return first_guess(guide, &after, plies);
}

static bool add_child(void *context, struct fk_step step)
{
    struct guide *guide = context;
    size_t budget = SIZE_MAX;
    if (append_bytes(&guide->children, &(struct child){.step = step}, sizeof(struct child),
                     &budget))
        return true;
    stop_for_memory(guide->prover);
    return false;
}

/* Once one child wins, it is the only one. */
static void list_children(struct guide *guide, struct node *node)
{
    node->first = guide->children.size / sizeof(struct child);
    fk_each_step(node->position, add_child, guide);
    node->count = guide->children.size / sizeof(struct child) - node->first;
    spend(guide->prover, WORK_FOR_A_CHILD * (int)node->count);
    for (size_t i = 0; i < node->count; i++) {
        struct child *child = &children_of(guide, node)[i];
        child->key = plain_claim_key(
            guide->prover, guide->engine->key_after(node->position, child->step), node->plies - 1);
        __builtin_prefetch(bucket_of(&guide->prover->commons->table, child->key));
        __builtin_prefetch(guess_for(guide, child->key, node->plies - 1));
    }
    for (size_t i = 0; i < node->count; i++) {
        struct child *children = children_of(guide, node);
        children[i].effort = effort_of(guide, node, &children[i]);
        if (children[i].effort.to_lose == 0) {
            children[0] = children[i];
            node->count = 1;
        }
    }
}

/* Finds the best child, and what the second best would take. */
static struct effort sum_up(const struct guide *guide, struct node *node, uint32_t *second)
{
    const struct child *children = children_of(guide, node);
    uint32_t least = *second = IMPOSSIBLE;
    uint64_t sum = 0;
    node->best = 0;
    for (size_t i = 0; i < node->count; i++) {
        uint32_t effort = children[i].effort.to_lose;
        sum += children[i].effort.to_win;
        *second = effort < least ? least : effort < *second ? effort : *second;
        node->best = effort < least ? i : node->best;
        least = effort < least ? effort : least;
    }
    return least == 0 ? won
                      : (struct effort){least, sum < IMPOSSIBLE ? (uint32_t)sum : IMPOSSIBLE - 1};
}

static struct effort explore(struct guide *guide, struct node node, struct effort limit);

/* Until either effort reaches its limit. */
static struct effort explore_children(struct guide *guide, struct node *node, struct effort limit)
{
    for (;;) {
        uint32_t second;
        struct effort effort = sum_up(guide, node, &second);
        if (effort.to_win >= limit.to_win || effort.to_lose >= limit.to_lose ||
            guide->prover->halt != RUNNING)
            return effort;
        struct child child = children_of(guide, node)[node->best];
        uint32_t rival = second + second / 2 + 1;
        struct effort share = {limit.to_lose - effort.to_lose + child.effort.to_win,
                               rival < limit.to_win ? rival : limit.to_win};
        struct fk_position after;
        fk_copy(&after, node->position);
        fk_play_step_unchecked(&after, child.step);
        effort = explore(guide, (struct node){&after, child.key, .plies = node->plies - 1}, share);
        children_of(guide, node)[node->best].effort = effort;
    }
}

static void remember(struct guide *guide, const struct node *node, struct effort effort)
{
    struct prover *prover = guide->prover;
    if (effort.to_win && effort.to_lose) {
        *guess_for(guide, node->key, node->plies) =
            (struct guess){(uint32_t)node->key.high, (uint32_t)node->plies, effort};
        return;
    }
    struct bounds bounds = find_bounds(&prover->commons->table, node->key);
    note_answer(&bounds, node->plies, (effort.to_win == 0) == is_willing(prover, node->plies));
    prover->added += fk_store_bounds(&prover->commons->table, node->key, bounds);
}

static struct effort expand(struct guide *guide, struct node *node, struct effort limit)
{
    list_children(guide, node);
    struct effort effort =
        node->count
            ? explore_children(guide, node, limit)
            : settled(guide, holds_plainly(guide, node->position, node->plies), node->plies);
    guide->children.size = node->first * sizeof(struct child);
    if (guide->prover->halt == RUNNING)
        remember(guide, node, effort);
    return effort;
}

static struct effort explore(struct guide *guide, struct node node, struct effort limit)
{
    if (node.plies <= LONGEST_PLAIN)
        return settled(guide, holds_plainly(guide, node.position, node.plies), node.plies);
    if (guide->prover->genre == FK_DIRECT && is_willing(guide->prover, node.plies) &&
        holds_plainly(guide, node.position, LONGEST_PLAIN))
        return won;
    return expand(guide, &node, limit);
}

static enum fk_proof search_guided(struct guide *guide, const struct fk_position *position,
                                   const struct fk_claim *claim, int patience, struct fk_step *key)
{
    struct prover *prover = guide->prover;
    prover->genre = claim->stipulation.genre;
    prover->goal = claim->stipulation.goal;
    prover->halt = RUNNING;
    prover->patience = patience;
    struct node root = {position, plain_claim_key(prover, fk_key_of(position), claim->plies),
                        .plies = claim->plies};
    struct effort effort = expand(guide, &root, (struct effort){IMPOSSIBLE, IMPOSSIBLE});
    if (prover->halt != RUNNING)
        return FK_CUT_SHORT;
    if (key && root.count)
        *key = children_of(guide, &root)[root.best].step;
    return (effort.to_win == 0) == is_willing(prover, claim->plies) ? FK_PROVED : FK_REFUTED;
}

static enum fk_proof search_plainly(struct prover *prover, const struct fk_position *position,
                                    const struct fk_claim *claim, int patience)
{
    _Atomic uint8_t verdict = FK_CUT_SHORT;
    fk_work_together(prover,
                     &(struct job){position, *claim, .verdicts = &verdict, .patience = patience});
    return verdict;
}

bool fk_suits_guidance(const struct fk_position *position, const struct fk_claim *claim)
{
    const struct fk_stipulation *asked = &claim->stipulation;
    if (claim->plies < SHORTEST_GUIDED || claim->plies > MOST_PLIES || asked->genre > FK_SELF ||
        asked->goal > FK_GOAL_STALEMATE || asked->is_series || asked->is_exact ||
        is_restricted(asked))
        return false;
    struct freedom freedom = position->variant->solver->freedom(position);
    return freedom.steps && !freedom.has_long_turns;
}

enum fk_proof fk_prove_guided(struct prover *prover, const struct fk_position *position,
                              const struct fk_claim *claim, struct fk_step *key)
{
    struct guide guide = {prover, position->variant->solver, .guess_count = MOST_GUESSES};
    while (guide.guess_count > MOST_GUESSES / 64 &&
           guide.guess_count * sizeof(struct guess) > prover->commons->options.table_bytes / 16)
        guide.guess_count /= 2;
    guide.guesses = fk_reserve(guide.guess_count * sizeof(struct guess));
    enum fk_proof proof = FK_CUT_SHORT;
    for (int patience = FIRST_PATIENCE;
         guide.guesses && proof == FK_CUT_SHORT && !prover->commons->is_stopped;
         patience *= patience < INT32_MAX / GUIDED_SHARE / 2 ? 2 : 1) {
        proof = search_guided(&guide, position, claim, GUIDED_SHARE * patience, key);
        if (proof != FK_CUT_SHORT)
            break;
        proof = search_plainly(prover, position, claim, patience);
        if (proof == FK_PROVED && key)
            proof = search_guided(&guide, position, claim, 0, key);
    }
    fk_release(guide.guesses, guide.guess_count * sizeof(struct guess));
    free(guide.children.bytes);
    return proof;
}
