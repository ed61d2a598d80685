/* Dead ends: no piece may go, as it is, to a square from which it could never move again. */
#ifndef FK_RULES_DEAD_ENDS_H
#define FK_RULES_DEAD_ENDS_H

#include "game/referee.h"
#include "kernel/hooks.h"

struct dead_end_terms {
    region of[2][FK_KINDS];
    region of_any[2];
};

static const struct rule_hooks dead_ends;

static inline squares short_of_dead_ends(const struct board *board, struct steps steps)
{
    if ((steps.type != FK_MOVE && steps.type != FK_DROP) || steps.detail > UINT8_MAX)
        return steps.to;
    const struct dead_end_terms *terms = terms_of(board, &dead_ends);
    return steps.to & ~(squares)terms->of[board->side][steps.piece];
}

static inline bool objects_to_dead_end(const struct fk_setup *setup, struct fk_step step,
                                       struct fk_error *error)
{
    const struct dead_end_terms *terms = terms_in_sheet(rules_of_setup(setup), dead_ends.name);
    return (step.type == FK_MOVE || step.type == FK_DROP) &&
           region_has(terms->of[setup->side][step.piece], step.to) &&
           fk_object(error, "%s may not stay on %s, from where it could never move",
                     fk_a_piece(game_of_setup(setup), step.piece).text,
                     fk_name_of_square(game_of_setup(setup), step.to).text);
}

static const struct referee dead_ends_referee = {.objects = objects_to_dead_end};

static inline squares any_dead_ends(const struct board *board)
{
    return (squares)((const struct dead_end_terms *)terms_of(board, &dead_ends))
        ->of_any[board->side];
}

static const struct rule_hooks dead_ends = {
    .name = "dead-ends",
    .restricts = any_dead_ends,
    .permits = short_of_dead_ends,
    .referee = &dead_ends_referee,
    .words = {.title = "dead ends",
              .text = "No piece may move or be dropped to a square from which it could never "
                      "move, unless it promotes."},
};

#endif
