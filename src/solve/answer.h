/* Answers a problem: solves it, writes the solution, and holds it against what was expected. */
#ifndef SOLVE_ANSWER_H
#define SOLVE_ANSWER_H

#include "solve/problem.h"
#include "solve/work.h"

/* It lives in the work's study. */
struct answer {
    const struct problem *problem;
    const struct fk_answer *found;
    enum fk_verdict verdict;
    enum limit limit; /* with any verdict but FK_PARTIAL, it cut short only the play */
};

/* How a record's search ended, from best to worst. */
enum completeness { COMPLETE, CONTENT_WITH_SOME, CUT_SHORT };

/* With --scan, a problem that is not sound leaves no trace. */
enum completeness answer_problem(struct work *work, const struct problem *problem);

/* "sound", "no solution" and so on. */
const char *name_of_verdict(enum fk_verdict verdict);

/* Adds the verdict as a sentence or two, with no newline. */
void write_verdict(struct buffer *out, const struct answer *answer);

/* Whether the problem states its stipulation, or the shortest mate has been found. */
bool has_stipulation(const struct answer *answer);

/* A listed turn's SAN, in the letters that were asked for. */
struct fk_text name_first_turn(const struct work *work, const struct answer *answer,
                               const struct fk_turn_list *turn, char out[FK_TURN_SIZE]);

#endif
