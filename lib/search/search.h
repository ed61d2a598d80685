/* All that is compiled for each game. A game's file includes this, then defines `rules`. */
#ifndef FK_SEARCH_SEARCH_H
#define FK_SEARCH_SEARCH_H

#include "kernel/engine.h"
#include "kernel/orthodox.h"
#include "notation/plain_step.h"
#include "search/analyse_kernel.h"
#include "search/perft_tree.h"
#include "search/solve_tree.h"

/* The members of a `struct fk_variant` that follow its rules. */
#define ENGINES                                                             \
    .engine = &engine, .perft = &perft_engine, .solver = &solver_engine,    \
    .play_plain_step = play_plain_step, .play_plain_turn = play_plain_turn, \
    .analysis = &analysis_kernel, .analyst = &ANALYST

#endif
