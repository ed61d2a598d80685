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
    bool handler_loads; /* so it is given records that have not been loaded */

    /* Called with each batch's results, one at a time and in order, to change them; or NULL. */
    void (*sift)(void *sifter, struct buffer *results);
    void *sifter;

    /* Of each loader's `own`, which starts zeroed; and what frees its parts, or NULL. */
    size_t own_size;
    void (*free_own)(void *own);
};

struct totals {
    uint64_t records, turns, invalid, warnings;
    struct input_totals input;
};

/* Adds a record's text as it came, and what parts it from the next. */
void add_record_as_it_came(struct buffer *out, const struct record *record);

struct totals run_records(const struct run_plan *plan);

#endif
