/* Stipulations as problemists write them: #2, =2, s#2, h#2, h=2, h#2.5. */
#ifndef STIPULATION_H
#define STIPULATION_H

#include "fairykit.h"

enum { STIPULATION_SIZE = FK_STIPULATION_SIZE };

/* A plain number is a direct mate. Case and blanks do not matter. */
bool read_stipulation(struct fk_text text, struct fk_claim *claim, struct fk_error *error);

/* Returns `out`. */
const char *write_stipulation(struct fk_claim claim, char out[STIPULATION_SIZE]);

/* So it is in h#n and h=n. */
bool black_usually_starts(struct fk_claim claim);

/* `stip`, `dm`, or `bm` with an operand such as #3. */
bool is_stipulation(const struct fk_operation *operation);

#endif
