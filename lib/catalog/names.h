/* Names as people type them: case, accents, spaces, hyphens and a final "chess" do not count. */
#ifndef FK_CATALOG_NAMES_H
#define FK_CATALOG_NAMES_H

#include "fairykit/catalog.h"

enum { LONGEST_NAME = 63 };

/* What is left of a name to compare. One that is too long equals no name of legal length. */
struct name {
    size_t length;
    char letters[LONGEST_NAME + 1];
};

struct name fk_name_of(struct fk_text text);

/* `known` is in ASCII. It ends at a NUL or a comma. */
bool fk_name_is(const struct name *name, const char *known);

bool fk_same_name(const struct name *a, const struct name *b);

/* The search for what a wrong name was meant to be. Set `wanted`, and zero the rest. */
struct suggestion {
    struct name wanted;
    const char *nearest;
    size_t distance;
};

/* Keeps `known` if it is the nearest so far, and near enough to be a slip of the pen. */
void fk_consider(struct suggestion *suggestion, const char *known);

/* Appends the nearest name to the error, where there is one. Returns false. */
bool fk_suggest(const struct suggestion *suggestion, struct fk_error *error);

#endif
