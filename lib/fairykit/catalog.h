/* Games by name. */
#ifndef FAIRYKIT_CATALOG_H
#define FAIRYKIT_CATALOG_H

#include "game.h"

/* Finds games by name, and owns those that are put together at run time. Threads may share one. */
struct fk_catalog;

struct fk_catalog *fk_catalog_new(void);
void fk_catalog_free(struct fk_catalog *catalog);

/* The game lives as long as the catalog. NULL, with a suggestion in `error`, for no such game. */
const struct fk_variant *fk_find_variant(struct fk_catalog *catalog, struct fk_text name,
                                         struct fk_error *error);

/* Whether a name, such as "From Position", says only that the start is not the usual one.
 * fk_find_variant takes it for chess. */
bool fk_names_only_a_start(struct fk_text name);

/* Told of each part of a variant file that is refused, and why. */
typedef void fk_refusal(void *context, const struct fk_error *error);

enum { FK_VARIANT_FILE_BYTES = 1 << 22 };

/* Adds the games of a variant file, which may have up to FK_VARIANT_FILE_BYTES, and returns how
 * many. A game with a fault is refused whole, and fk_find_variant then repeats the reason. The
 * text is not kept. No other thread may be using the catalog. */
size_t fk_load_variants(struct fk_catalog *catalog, struct fk_text file, fk_refusal *refuse,
                        void *context);

struct fk_entry {
    const char *name, *summary;
    const char *slot; /* NULL for a game; for an option "pawn" to "queen", or "rule" */
};

/* What there is to ask for: compiled games, loaded games, then options. False after the last. */
bool fk_catalog_entry(const struct fk_catalog *catalog, size_t index, struct fk_entry *entry);

/* The compiled games in turn, chess first; NULL after the last. */
const struct fk_variant *fk_builtin_variant(size_t index);

#endif
