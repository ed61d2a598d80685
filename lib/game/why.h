/* Why a step is illegal, worked out only once it has been refused. Each function puts the rule in
 * `error` and returns false. */
#ifndef FK_GAME_WHY_H
#define FK_GAME_WHY_H

#include "game/partial_step.h"

/* No legal step is the one that was asked for. */
__attribute__((cold)) bool fk_why_not(const struct fk_position *position,
                                      const struct partial_step *asked, struct fk_error *error);

/* Adds to `error` why the piece in the pawn's slot straight behind the square cannot step onto it,
 * where there is such a piece, since a chess player may well have meant that one. */
__attribute__((cold)) void fk_explain_straight_ahead(const struct fk_position *position,
                                                     const struct partial_step *asked,
                                                     struct fk_error *error);

/* The steps from `before` to `after` make a whole turn, and another was asked for. */
__attribute__((cold)) bool fk_why_no_more(const struct fk_position *before,
                                          const struct fk_position *after, struct fk_error *error);

/* The turn owes a step that was not given. */
__attribute__((cold)) bool fk_why_unfinished(const struct fk_position *position,
                                             struct fk_error *error);

/* The step is an attempt, which leaves the mover's king in check. */
__attribute__((cold)) bool fk_why_unsafe(const struct fk_position *position, struct fk_step step,
                                         struct fk_error *error);

/* True, with the rule, where one of the game's referees objects to a step's text. */
bool fk_referee_objects_to_text(const struct fk_position *position, struct fk_text text,
                                struct fk_error *error);

/* True, unlike those above, where the game is over; `error` then says how it ended. */
bool fk_is_over(const struct fk_position *position, struct fk_error *error);

/* ---- Shared by the files that explain ---- */

/* True, with the rule, where one of the game's referees objects to the step. */
bool fk_referee_objects(const struct fk_setup *setup, struct fk_step step, struct fk_error *error);

/* True, with the cause, where something on the square rules out ending a move there. */
bool fk_is_taken(const struct fk_setup *setup, fk_square square, struct fk_error *error);

/* Whether the lines of the side to move go on past the square. */
bool fk_is_passable(const struct fk_setup *setup, fk_square square);

/* For a move asked of a piece where no piece of its kind can go, checks and pins aside. */
bool fk_why_out_of_reach(const struct fk_setup *setup, const struct partial_step *asked,
                         struct fk_error *error);

bool fk_why_no_castling(const struct fk_position *position, const struct fk_setup *setup,
                        enum wing wing, struct fk_error *error);

#endif
