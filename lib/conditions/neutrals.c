/* Neutral men (T. R. Dawson, 1912), whom either side moves and takes. On the board each is among
 * both sides' pieces, so that attacks, captures and check need nothing more. */
#include "conditions/condition.h"

static const struct mark neutral = {NEUTRAL_SIGN, true};

/* The kernel has moved the man among the mover's pieces only. */
static void follow_mover(struct board *board, const struct event *event)
{
    squares neutrals = board->layers[KINDS + mark_bit(board, &neutral)];
    squares *theirs = &board->sides[opponent(board->side)];
    *theirs = (*theirs & ~neutral_men(event->before)) | neutrals;
}

/* A side castles only on its own rank. */
static squares permits(const struct board *board, struct steps steps)
{
    squares rank = RANK(castling_rank_of(rules_of(board), board->side));
    return if_so(steps.type != FK_CASTLING ||
                     (has(rank, steps.from) && has(rank, (uint8_t)steps.detail)),
                 steps.to);
}

static squares steps_of_neutrals(const struct board *board, struct steps steps)
{
    return steps.to & destinations_from(steps, neutral_men(board));
}

const struct option fk_option_neutrals = {
    CONDITION("neutrals"),
    .summary = "a neutral man, written N&, belongs to both sides",
    .words = "Either side may move or capture a neutral man, who checks both kings. A neutral pawn "
             "goes the way of the side that moves him, and promotes to a neutral man.",
    .module = &(const struct rule_hooks){.permits = permits,
                                         .after_step = follow_mover,
                                         .concerns = steps_of_neutrals},
    .mark = &neutral,
    .amend = fk_unsettle_men,
};
