/* No checks: a step that would give check is illegal, as in Racing Kings. */
#ifndef FK_RULES_NO_CHECKS_H
#define FK_RULES_NO_CHECKS_H

#include "game/referee.h"
#include "kernel/checks.h"

OUT_OF_LINE squares checks_by_looking(const struct board *board, struct steps steps)
{
    squares checks = NO_SQUARES;
    FOR_EACH_SQUARE (to, steps.to) {
        struct board next = *board;
        struct choices choices = {0};
        struct event event = event_for(board, step_to(steps, to), &choices);
        event.is_trial = true;
        make_step(&next, board->side, &event);
        checks |= if_so(in_check(&next, opponent(board->side)), only(to));
    }
    return checks;
}

static inline squares gives_no_check(const struct board *board, struct steps steps)
{
    struct steps suspects = steps;
    suspects.to = may_give_check(board, steps);
    return suspects.to ? steps.to & ~checks_by_looking(board, suspects) : steps.to;
}

static const struct rule_hooks no_checks = {.name = "no-checks", .permits = gives_no_check};

static inline bool accepts_no_check(const struct fk_setup *setup, struct fk_error *error)
{
    struct fk_position position;
    setup->variant->engine->load(&position, setup);
    return !position.in_check || fk_fail(error, 0, "%s is in check, and in %s no move gives check",
                                         fk_name_of_side(setup->side), game_of_setup(setup)->name);
}

static inline bool objects_to_check(const struct fk_setup *setup, struct fk_step step,
                                    struct fk_error *error)
{
    struct fk_position position;
    if (step.from >= FK_SQUARES || !cell_holds(setup->cells[step.from], setup->side, step.piece) ||
        setup->cells[step.to].kind == KING)
        return false;
    setup->variant->engine->load(&position, setup);
    setup->variant->engine->play(&position, step);
    return position.in_check &&
           fk_object(error, "in %s no move may give check", game_of_setup(setup)->name);
}

static const struct referee no_checks_referee = {.accepts = accepts_no_check,
                                                 .objects = objects_to_check};

#define NO_CHECKS_WORDS "No move may give check."

#endif
