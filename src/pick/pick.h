/* Takes the records that pass every test, and writes, counts or tabulates them. */
#ifndef PICK_PICK_H
#define PICK_PICK_H

#include "pick/columns.h"
#include "pick/tag_test.h"
#include "records/run.h"

enum { MOST_TAG_TESTS = 64 };

enum pick_output { THE_RECORDS, THEIR_COUNT, THEIR_TABLE, THEIR_SCORES };

struct pick_settings {
    struct tag_test tag_tests[MOST_TAG_TESTS];
    int tag_test_count;
    struct trial_plan trial; /* only its tests need be set */
    bool is_negated, is_unique;
    enum pick_output output;
    struct columns columns;
};

/* Completes the plan, and runs it. Returns how many records were picked. */
uint64_t pick_records(struct pick_settings *settings, struct run_plan plan);

#endif
