/* The named pieces, as a rule sheet takes them. */
#ifndef FK_PIECES_PIECES_H
#define FK_PIECES_PIECES_H

#include "fairykit/pieces.h"
#include "kernel/rules.h"

enum { MOST_ROW_GAITS = 6 };

struct piece_row {
    struct fk_named_piece facts;
    struct gait gaits[MOST_ROW_GAITS];
};

/* Each in turn; NULL after the last. */
const struct piece_row *fk_piece_row(size_t index);

/* Fills in the piece that has this name. Two names with a slash between are a hunter, which
 * advances as the first and retreats as the second. Returns the piece's own spelling of its name,
 * which is "Hunter" for any hunter; or NULL, with nothing changed, where it knows of none. */
const char *fk_make_named_piece(struct piece *piece, struct fk_text name);

bool fk_differ_only_in_direction(const struct gait *a, const struct gait *b);

/* Whether two lists have the same gaits, however their directions are grouped. */
bool fk_go_alike(const struct gait a[MOST_GAITS], const struct gait b[MOST_GAITS]);

#endif
