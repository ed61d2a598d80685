/* Records of variants that are unknown. Each name is told of once for a file, with a count. */
#ifndef RECORDS_STRANGERS_H
#define RECORDS_STRANGERS_H

#include "records/load.h"

/* Those of one file. Zeroed, there are none. */
struct strangers {
    const char *file;
    struct buffer list;
};

/* For a record whose loader `has_unknown_variant`. */
void note_stranger(struct strangers *strangers, const struct loader *loader,
                   const struct record *record);

/* Leaves `later` empty. */
void merge_strangers(struct strangers *earlier, struct strangers *later);

/* Prints the errors, and leaves the list empty. */
void tell_of_strangers(struct strangers *strangers);

#endif
