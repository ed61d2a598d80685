/* Which men a diagram has to explain. */
#ifndef RENDER_MEN_H
#define RENDER_MEN_H

#include "fairykit.h"

enum { ORTHODOX_SLOTS = FK_KING + 1 };

/* Whether a kind is one of the six of chess, in its own slot. */
bool is_orthodox(const struct fk_facts *game, int kind);

/* Whether it has taken over the slot of one of those six, and the letter too. */
bool is_stand_in(const struct fk_facts *game, int kind);

/* A bit for each kind that is on the board or in a pocket. */
unsigned kinds_in(const struct fk_setup *setup);

#endif
