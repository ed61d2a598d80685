#include "options/turn_order.h"

#include "options/allot.h"
#include "options/cube.h"

static const struct step_type cube_move = {.part = FREE_MOVE};

/* Among other parts, the Cube's move waits its turn, and any capture before it forfeits it. */
static void open_or_pass_cube(struct board *board, const struct event *event)
{
    if (fk_part_played(event) == &cube_move)
        pass_cube(board);
    else if (event->victims)
        close_part(board, &cube_move);
    else if (is_move(event->step) && may_use_cube(event->before))
        open_part(board, &cube_move);
}

/* Where nothing else prolongs a turn, the hooks that luotuoqi compiles are quicker. */
static void add_cube(struct rules *rules)
{
    static const struct rule_hooks among_parts = {.after_step = open_or_pass_cube,
                                                  .may_prolong = may_use_cube,
                                                  .promises = PLAIN_MOVES,
                                                  .words = CUBE_WORDS};
    add_module(rules, has_later_parts(rules) ? &among_parts : &cube_hooks);
    if (has_later_parts(rules))
        fk_add_step_type(rules, &cube_move);
}

const struct option fk_option_cube = {
    .name = "cube",
    .summary = "its holder may pass it on, to move again after a quiet move",
    .slot = RULE_SLOT,
    .referee = &cube_referee,
    .field = &cube_holder,
    .needs = HAS_NO_BIRD,
    .amend = add_cube,
};
