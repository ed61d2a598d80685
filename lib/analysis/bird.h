/*
 * The step that moves a bird. Few of its squares can matter: a reply that answers one of them
 * answers every other, unless the bird would stand in that reply's way there.
 */
#ifndef FK_ANALYSIS_BIRD_H
#define FK_ANALYSIS_BIRD_H

#include "analysis/node.h"

static int search_child(struct searcher *searcher, struct node *child, struct window window,
                        int depth, bool expects_cut);

/* Where the bird would prevent the best turn from this node: in the piece's way, or on the square
 * that the bird goes to, since it has to move. */
static squares against_reply(const struct node *node)
{
    if (!node->best)
        return NO_SQUARES;
    int from = origin_in(node->best), to = destination_in(node->best);
    return only(to) | (from < SQUARES ? between(from, to) : NO_SQUARES) |
           (node->best_bird < SQUARES ? only(node->best_bird) : NO_SQUARES);
}

/* An Egg will follow onto the bird's square, and open lines over the men beside it. These are the
 * squares on which that would bear on the enemy's king. */
static squares egg_threats(const struct searcher *searcher, const struct node *node)
{
    const struct men *men = men_of(&node->position);
    enum side us = node->position.side;
    squares kings = men->sides[other(us)] & men->kinds[KING], screens = NO_SQUARES;
    FOR_EACH_SQUARE (king, kings)
        FOR_EACH_SQUARE (from,
                         searcher->kernel->attackers(&node->position, us, king, ~men->sides[us]))
            screens |= between(from, king) & men->sides[other(us)];
    return spread(STRAIGHT, screens);
}

/* With nothing better to go by, the bird keeps out of its own side's way. */
static int likeliest_perch(const struct searcher *searcher, const struct node *node,
                           squares perches)
{
    const fk_square hints[] = {node->bird_hint, searcher->bird_history[node->slot],
                               (fk_square)destination_in(node->killer)};
    for (size_t i = 0; i < sizeof hints; i++)
        if (hints[i] < SQUARES && has(perches, hints[i]))
            return hints[i];
    squares aside = perches & ~node[-1].outlook.armies[node->position.side].attacks;
    perches = aside ? aside : perches;
    return node->position.side == WHITE ? last_of(perches) : first_of(perches);
}

static int try_perch(struct searcher *searcher, struct node *node, struct fk_step step,
                     struct window window, int depth, bool expects_cut, bool is_first)
{
    struct node *child = enter(searcher, node, node->top, step);
    if (!is_first && is_principal(window)) {
        int score = search_child(searcher, child, just_above(window.alpha), depth, false);
        if (score <= window.alpha)
            return score;
    }
    return search_child(searcher, child, window, depth, expects_cut);
}

static int search_bird(struct searcher *searcher, struct node *node, struct window window,
                       int depth, bool expects_cut)
{
    squares untried = searcher->kernel->vacancies(&node->position), open = untried;
    squares lures =
        searcher->appraisal->rules->facts.marker && depth > 0 ? egg_threats(searcher, node) : 0;
    const struct window whole = window;
    int best = -BEYOND;
    while (untried & (open | lures)) {
        int square = likeliest_perch(searcher, node, untried & (untried & open ? open : lures));
        struct fk_step step = {.from = FK_NO_SQUARE, .to = (fk_square)square, .type = FK_BIRD_MOVE};
        int score = try_perch(searcher, node, step, window, depth, expects_cut, best == -BEYOND);
        if (searcher->is_stopped)
            return 0;
        untried &= ~only(square);
        open &= against_reply(node + 1);
        if (score <= best)
            continue;
        best = score;
        note_best(node, step, whole);
        if (score >= window.beta) {
            searcher->bird_history[node->slot] = step.to;
            node->killer = node->best;
            break;
        }
        window.alpha = larger(window.alpha, score);
    }
    return best == -BEYOND ? score_of_ending(node) : best;
}

#endif
