/* Holds an answer against its record's `bm` and `solutions`. */
#ifndef SOLVE_EXPECTATIONS_H
#define SOLVE_EXPECTATIONS_H

#include "solve/answer.h"

/* A limit is a finding too, and so is a problem with no solution, unless that was expected. */
void check_expectations(const struct answer *answer, struct report *report);

#endif
