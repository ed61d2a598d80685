/* The Cube: after a step that neither captures nor checks, its holder may give it up for another.
 */
#ifndef FK_OPTIONS_CUBE_H
#define FK_OPTIONS_CUBE_H

#include "game/referee.h"
#include "kernel/play.h"

#define CUBE_WORDS                                                                                 \
    {                                                                                              \
        .title = "Cube",                                                                           \
        .text = "Black starts with the Cube. After a move that neither captures nor gives check, " \
                "its holder may pass it to the opponent and move again."                           \
    }

static inline int usual_cube(const struct fk_setup *setup, enum fk_side side)
{
    (void)setup;
    return side == FK_BLACK;
}

static const struct field cube_holder = {"cube", 2, FIELD_HOLDER, .usual = usual_cube};

static inline bool may_use_cube(const struct board *board)
{
    return board->phase == FK_BETWEEN_TURNS && state_in(board, &cube_holder)[board->side];
}

INLINE void pass_cube(struct board *board)
{
    state_of(board, &cube_holder)[board->side] = 0;
    state_of(board, &cube_holder)[opponent(board->side)] = 1;
}

INLINE bool earns_cube_move(const struct board *board, const struct event *event)
{
    return !event->victims && !in_check(board, opponent(board->side)) && !is_ended(board);
}

static inline void offer_or_pass_cube(struct board *board, const struct event *event)
{
    enum side us = board->side;
    if (!state_of(board, &cube_holder)[us] || !is_piece_step(event->step) || event->is_trial)
        return;
    if (event->phase == FK_MAY_CONTINUE)
        pass_cube(board);
    else if (earns_cube_move(board, event))
        board->phase = FK_MAY_CONTINUE;
}

static inline void cube_aims(const struct board *board, struct aims *aims)
{
    memcpy(aims->spare_steps, state_in(board, &cube_holder), sizeof aims->spare_steps);
}

static const struct rule_hooks cube_hooks = {
    .after_step = offer_or_pass_cube,
    .may_prolong = may_use_cube,
    .aims = cube_aims,
    .words = CUBE_WORDS,
    .promises = PLAIN_MOVES | CHECK_ENDS_THE_TURN,
};

static inline bool cube_ends_turn(const struct fk_setup *before, const struct fk_position *after,
                                  struct fk_error *error)
{
    const char *mover = fk_name_of_side(before->side);
    if (!state_in_setup(before, &cube_holder)[before->side])
        return fk_object(error, "%s has no Cube, and so no second step: %s", mover,
                         state_in_setup(before, &cube_holder)[!before->side]
                             ? "the other side holds it, and it is passed on with each use"
                             : "it is out of play");
    struct fk_setup setup;
    fk_setup_of(after, &setup);
    if (!state_in_setup(&setup, &cube_holder)[before->side])
        return fk_object(error, "the Cube gives one more step, and %s has made it", mover);
    return (after->captured || after->in_check) &&
           fk_object(error, "the Cube gives no second step after a %s",
                     after->captured ? "capture" : "check");
}

static const struct referee cube_referee = {.ends_turn = cube_ends_turn,
                                            .further_step = "with the Cube after a quiet move"};

#endif
