/* Games by name. */
#ifndef FAIRYKIT_CATALOG_H
#define FAIRYKIT_CATALOG_H

#include "position.h"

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

/* Told of a fault of a variant file as a whole, or of a header. */
typedef void fk_refusal(void *context, const struct fk_error *error);

enum { FK_VARIANT_FILE_BYTES = 1 << 22 };

/* Adds the games of a variant file, which may have up to FK_VARIANT_FILE_BYTES, and returns how
 * many it defines. A game's keys are read only when it is asked for; if they have faults,
 * fk_find_variant refuses it. The text is copied. No other thread may be using the catalog. */
size_t fk_load_variants(struct fk_catalog *catalog, struct fk_text file, fk_refusal *refuse,
                        void *context);

struct fk_fault {
    const char *game;    /* whose section has it: the one that was asked for, or a parent */
    size_t file;         /* how many files were loaded before that section's */
    size_t line, column; /* from 1 */
    bool is_fatal;       /* otherwise the game can be played, but may not be what was meant */
    char message[FK_MESSAGE_SIZE];
};

typedef void fk_fault_visitor(void *context, const struct fk_fault *fault);

/* Visits the faults of a game from a variant file, and returns how many are fatal. */
int fk_each_fault(struct fk_catalog *catalog, struct fk_text name, fk_fault_visitor *visit,
                  void *context);

struct fk_entry {
    const char *name, *summary;
    const char *slot;  /* NULL for a game; for an option "pawn" to "queen", "rule" or "condition" */
    const char *terms; /* an example, for an option that takes some; or NULL */
    bool is_stock;     /* a game of ours that is described as a variant file would, not compiled */
};

/* What there is to ask for: compiled games, the loaded ones that have no fault, stock games, then
 * options. False after the last. */
bool fk_catalog_entry(struct fk_catalog *catalog, size_t index, struct fk_entry *entry);

/* The compiled games in turn, chess first; NULL after the last. */
const struct fk_variant *fk_builtin_variant(size_t index);

/* Where some options can never apply again, moves the position to a game of the same name without
 * them. Its turns are then the same, and searches quicker; its key may differ. */
void fk_lighten(struct fk_position *position);

#endif
