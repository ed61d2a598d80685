/* The keys of a variant file, but for those that define pieces. */
#ifndef FK_CATALOG_FILE_KEYS_H
#define FK_CATALOG_FILE_KEYS_H

#include "catalog/file/values.h"

struct key {
    const char *name;
    value_reader *read;
    uint16_t field;   /* its offset in a description */
    uint16_t to_next; /* from White's field to Black's, where the name may end in a side; or 0 */
    unsigned subject; /* enum subject */
};

enum { MOST_KEYS = 100 };

/* The keys in the order in which they take effect; NULL after the last. One that has several rows
 * sets several fields. */
const struct key *fk_key(size_t index);

/* Whether the line changes no move and no ending on the board, and so may be passed over. */
bool fk_is_idle_key(struct fk_text key, struct fk_text value);

#endif
