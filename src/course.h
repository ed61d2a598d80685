/* The main line of a game: each position, and the turns between them. */
#ifndef COURSE_H
#define COURSE_H

#include "fairykit.h"

/* A zeroed course is empty. Lower `count` to take turns back. */
struct course {
    struct fk_position *positions; /* the start, and then the one after each turn */
    struct fk_key *keys;           /* of those */
    struct fk_turn *turns;
    size_t count, capacity; /* of turns */
};

void course_start(struct course *course, const struct fk_position *start);
void course_free(struct course *course);

/* The turn must be legal. */
void course_add(struct course *course, const struct fk_turn *turn);

static inline const struct fk_position *course_end(const struct course *course)
{
    return &course->positions[course->count];
}

/* Analyses the position after so many turns, with those before it in mind. */
struct fk_analysis course_analyse(const struct course *course, size_t turns,
                                  struct fk_analyser *analyser, struct fk_analysis_request request);

#endif
