/* Takes every record through the loader and a command's own handling, on the pool's threads. */
#ifndef RECORDS_RUN_H
#define RECORDS_RUN_H

#include "records/load.h"

struct run_plan {
    struct input_plan input;
    struct load_plan load;
    int threads;
    const char *rejects;     /* the file for records with an error, or NULL */
    bool is_forced;          /* that file may be overwritten */
    struct fk_text prologue; /* results that come first, once the options have proved good */

    /* Called for each record, whether or not it loaded. It may add findings. */
    void (*handle)(const void *context, struct loader *loader, const struct record *record,
                   struct buffer *results);
    const void *context;
};

struct totals {
    uint64_t records, turns, invalid, warnings;
    struct input_totals input;
};

struct totals run_records(const struct run_plan *plan);

#endif
