/* What the parts of the loader share: how hard a fault counts, and the check of the result. */
#ifndef RECORDS_CHECKS_H
#define RECORDS_CHECKS_H

#include "records/load.h"

enum fault {
    FAULT_FATAL,
    FAULT_RIGHT,  /* a right that the board rules out */
    FAULT_RESULT, /* a result that something contradicts */
    FAULT_DOUBT,  /* something that may not come out as it was meant */
    FAULT_MINOR,  /* only validate tells of it */
};

/* Adds a finding, if the plan's rigour takes note of it. False where it is an error. */
bool note_fault(struct loader *loader, enum fault fault, size_t offset, const struct fk_item *turn,
                const char *message);

struct fk_listener listener_of(struct loader *loader);

/* Settles the game's result, from its tag, its last word and, if it was played out, its end. */
void settle_result(struct loader *loader, const struct record *record);

#endif
