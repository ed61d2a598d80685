/* The Wizard's rules: where it may be dropped, and its three knight's leaps. */
#ifndef FK_RULES_WIZARDRY_H
#define FK_RULES_WIZARDRY_H

#include "game/referee.h"
#include "kernel/threats.h"

enum { WIZARD = ORTHODOX_KINDS };
enum { LEAPS_IN_A_GAME = 3 };

static inline int count_wizards(const struct fk_setup *setup, enum fk_side side)
{
    return setup->pocket[side][WIZARD] + fk_count_on_board(setup, side, WIZARD);
}

static inline int usual_leaps(const struct fk_setup *setup, enum fk_side side)
{
    return count_wizards(setup, side) ? LEAPS_IN_A_GAME : 0;
}

static const struct field leaps_left = {"leaps", 2, FIELD_COUNTS, .usual = usual_leaps};

static inline squares kings_and_queens(const struct board *board, enum side side)
{
    return pieces(board, side, KING) | pieces(board, side, QUEEN);
}

/* A Wizard never enters where it would attack the king or a queen. */
static inline squares wizard_drop_squares(const struct board *board, enum side us, int kind)
{
    squares allowed = ALL_SQUARES;
    FOR_EACH_SQUARE (royal, kings_and_queens(board, opponent(us)))
        allowed &= ~attacks_of(board, us, kind, royal, NO_SQUARES);
    return allowed;
}

static inline squares shunned_pieces(const struct board *board, enum side mover)
{
    return board->pocket[opponent(mover)][WIZARD] ? kings_and_queens(board, mover) : NO_SQUARES;
}

/* A composer may give a side several Wizards. They share its leaps, which go with the last. */
static inline void lose_leaps(struct board *board, squares victims)
{
    enum side loser = opponent(board->side);
    if (!(pieces(board, loser, WIZARD) & ~victims) && !board->pocket[loser][WIZARD])
        state_of(board, &leaps_left)[loser] = 0;
}

static inline bool has_a_leap_left(const struct board *board, enum side side)
{
    return state_in(board, &leaps_left)[side];
}

static inline void spend_leap(struct board *board, const struct event *event)
{
    struct fk_step step = event->step;
    if (step.piece == WIZARD && has(leaps(2, 1, step.from), step.to))
        state_of(board, &leaps_left)[board->side]--;
}

static inline bool accepts_wizards(const struct fk_setup *setup, struct fk_error *error)
{
    for (enum fk_side side = FK_WHITE; side <= FK_BLACK; side++) {
        const char *owner = fk_name_of_side(side);
        if (state_in_setup(setup, &leaps_left)[side] > LEAPS_IN_A_GAME)
            return fk_fail(error, 0, "%s has more leaps than the three of a game", owner);
        if (state_in_setup(setup, &leaps_left)[side] > usual_leaps(setup, side))
            return fk_fail(error, 0, "%s has leaps left, but no Wizard", owner);
    }
    return fk_accepts_single_reserves(setup, error);
}

static inline bool objects_to_wizards_drop(const struct fk_setup *setup, fk_square to,
                                           struct fk_error *error)
{
    enum fk_side us = setup->side;
    if (!region_has(rules_of_setup(setup)->drop_zone[us], to))
        return fk_object(error, "%s drops its Wizard only on a %s square, and %s is %s",
                         fk_name_of_side(us), us == FK_WHITE ? "light" : "dark",
                         fk_name_of_square(game_of_setup(setup), to).text,
                         us == FK_WHITE ? "dark" : "light");
    FOR_EACH_SQUARE (target, leaps(2, 0, to) | leaps(2, 2, to))
        if (cell_holds(setup->cells[target], !us, KING) ||
            cell_holds(setup->cells[target], !us, QUEEN))
            return fk_object(error, "a Wizard may not be dropped where it attacks %s",
                             fk_occupant_on(setup, (fk_square)target).text);
    return false;
}

static inline bool objects_to_wizardry(const struct fk_setup *setup, struct fk_step step,
                                       struct fk_error *error)
{
    if (step.type == FK_DROP)
        return objects_to_wizards_drop(setup, step.to, error);
    if (step.piece != WIZARD || step.type != FK_MOVE || !has(leaps(2, 1, step.from), step.to))
        return false;
    if (state_in_setup(setup, &leaps_left)[setup->side] == 0)
        return fk_object(error, "%s's Wizard has no knight's leap left: it has three in a game",
                         fk_name_of_side(setup->side));
    return fk_object(error, "a Wizard's knight's leap does not capture: it needs an empty square");
}

static const struct referee wizard_referee = {.accepts = accepts_wizards,
                                              .objects = objects_to_wizardry};

static const struct rule_hooks wizardry = {
    .name = "wizardry",
    .referee = &wizard_referee,
    .field = &leaps_left,
    .promises = PLAIN_MOVES,
    .grants = has_a_leap_left,
    .drop_squares = wizard_drop_squares,
    .before_capture = lose_leaps,
    .after_step = spend_leap,
    .watches = shunned_pieces,
};

#endif
