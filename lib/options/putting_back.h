/* Parts of a turn that put an enemy piece, which is in their note, back on the board. */
#ifndef FK_OPTIONS_PUTTING_BACK_H
#define FK_OPTIONS_PUTTING_BACK_H

#include "options/turn_order.h"

/* Members of such a part. */
#define PUTTING_BACK .sign = '@', .description = "putting back (@ and a square)", .is_owed = true

bool fk_offer_places(struct generator *gen, const struct step_type *part);

/* For a referee: true, with the rule, where the text should have put the piece back and did not. */
bool fk_objects_to_place(const struct board *board, const struct step_type *part,
                         struct fk_text text, struct fk_error *error);

#endif
