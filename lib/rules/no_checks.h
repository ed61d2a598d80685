/* No checks: a step that would give check is illegal, as in Racing Kings. */
#ifndef FK_RULES_NO_CHECKS_H
#define FK_RULES_NO_CHECKS_H

#include "game/referee.h"
#include "kernel/checks.h"

/* A game in which no step at all may give check needs none. */
struct no_check_terms {
    bool only_by_drops;
};

static const struct rule_hooks no_checks;

INLINE bool is_banned(const struct no_check_terms *terms, int type)
{
    return !terms || !terms->only_by_drops || type == FK_DROP;
}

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

/* Whether these steps give check just where the piece that moves would reach the king. */
INLINE bool are_judged_by_gaits(const struct board *board, struct steps steps)
{
    bool is_lame = false;
    FOR_EACH_GAIT(board, steps.piece, gait, is_lame |= gait->is_lame);
    return !AT_RUN_TIME && !is_lame && !has_piece_hooks(board) && has_one_king(board) &&
           steps.type == FK_MOVE &&
           promises(board, PLAIN_MOVES | ADDS_NO_ATTACK | REMOVES_NO_ATTACK) &&
           !RARELY(may_discover(board, steps, king_square(board, opponent(board->side))));
}

INLINE squares gives_no_check(const struct board *board, struct steps steps)
{
    if (!is_banned(terms_of(board, &no_checks), steps.type))
        return steps.to;
    if (are_judged_by_gaits(board, steps))
        return steps.to &
               ~direct_checks_among(board, steps, king_square(board, opponent(board->side)));
    struct steps suspects = steps;
    suspects.to = may_give_check(board, steps);
    return suspects.to ? steps.to & ~checks_by_looking(board, suspects) : steps.to;
}

static inline bool accepts_no_check(const struct fk_setup *setup, struct fk_error *error)
{
    struct fk_position position;
    setup->variant->engine->load(&position, setup);
    return !position.in_check ||
           !is_banned(terms_in_sheet(rules_of_setup(setup), no_checks.name), FK_MOVE) ||
           fk_fail(error, 0, "%s is in check, and in %s no move gives check",
                   fk_name_of_side(setup->side), game_of_setup(setup)->name);
}

static inline bool objects_to_check(const struct fk_setup *setup, struct fk_step step,
                                    struct fk_error *error)
{
    struct fk_position position;
    bool has_piece =
        step.type == FK_DROP
            ? setup->pocket[setup->side][step.piece] && setup->cells[step.to].occupant == FK_EMPTY
            : step.from < FK_SQUARES &&
                  cell_holds(setup->cells[step.from], setup->side, step.piece);
    if (!has_piece || setup->cells[step.to].kind == KING ||
        !is_banned(terms_in_sheet(rules_of_setup(setup), no_checks.name), step.type))
        return false;
    setup->variant->engine->load(&position, setup);
    setup->variant->engine->play(&position, step);
    return position.in_check &&
           fk_object(error, "in %s no %s may give check", game_of_setup(setup)->name,
                     step.type == FK_DROP ? "drop" : "move");
}

static const struct referee no_checks_referee = {.accepts = accepts_no_check,
                                                 .objects = objects_to_check};

static inline void no_checks_aims(const struct board *board, struct aims *aims)
{
    (void)board;
    aims->forbids_checks = true;
}

static const struct rule_hooks no_checks = {
    .name = "no-checks",
    .permits = gives_no_check,
    .aims = no_checks_aims,
    .referee = &no_checks_referee,
};

#endif
