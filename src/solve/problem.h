/* A record as a problem: its position, what is stipulated, and what it expects. */
#ifndef SOLVE_PROBLEM_H
#define SOLVE_PROBLEM_H

#include "input.h"
#include "solve/settings.h"

/* The options that a record may set aside, as bits. */
enum override { OVERRIDES_VARIANT = 1, OVERRIDES_STIPULATION = 2, OVERRIDES_STARTER = 4 };

/* A zeroed problem may be read into, again and again. It points into its record. */
struct problem {
    struct fk_position position;
    fk_count expected_count;
    const struct record *record;
    struct fk_claim claim; /* 0 plies for the shortest mate */
    struct fk_text operations, id;
    bool expects_count;
    unsigned overrides;

    struct buffer epd; /* what a record of another format was turned into */
    struct buffer unescaped_id;
    struct fk_error error; /* why it could not be read */
};

/* False, after reporting the cause, for a record that is no problem. */
bool read_problem(struct problem *problem, const struct record *record,
                  const struct solve_settings *settings, struct report *report);
void problem_free(struct problem *problem);

/* Where a part of the operations stands or, if they were not written as such, the record. */
struct place place_of(const struct problem *problem, struct fk_text part);

#endif
