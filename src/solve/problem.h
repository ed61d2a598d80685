/* A record as a problem: what it poses, how much is to be shown of it, and what it expects. */
#ifndef SOLVE_PROBLEM_H
#define SOLVE_PROBLEM_H

#include "input.h"
#include "solve/settings.h"

/* The options that a record may set aside, as bits. */
enum override { OVERRIDES_VARIANT = 1, OVERRIDES_STIPULATION = 2, OVERRIDES_STARTER = 4 };

/* A zeroed problem may be read into, again and again. It points into its record. */
struct problem {
    /* The options are the record's and the command line's together, whatever its format. */
    struct fk_popeye_part posed;
    const struct record *record;
    const struct fk_game *game; /* that --scan has found it in, or NULL */
    struct fk_text operations;
    struct buffer id;
    fk_count expected_count;
    bool expects_count;
    fk_count meant; /* how many solutions leave it sound; 0 where that is not stated */
    unsigned overrides;

    struct buffer epd;     /* what a record of another format was turned into */
    struct fk_error error; /* why it could not be read */
};

/* A problem with no position yet, and only what the command line says. */
void start_problem(struct problem *problem, const struct record *record,
                   const struct solve_settings *settings);

/* False, after reporting the cause, for a record that is no problem. */
bool read_problem(struct problem *problem, const struct record *record,
                  const struct solve_settings *settings, struct report *report);

/* The same, for a problem that has its position. */
bool check_problem(struct problem *problem, const struct solve_settings *settings,
                   struct report *report);
void problem_free(struct problem *problem);

/* Whether the record has turns, and not only a position. */
bool is_game(const struct record *record);

/* Where a part of the operations stands or, if they were not written as such, the record. */
struct place place_of(const struct problem *problem, struct fk_text part);

#endif
