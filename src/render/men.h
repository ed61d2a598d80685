/* Which men a diagram has to explain. */
#ifndef RENDER_MEN_H
#define RENDER_MEN_H

#include "buffer.h"

enum { ORTHODOX_SLOTS = FK_KING + 1 };

/* Whether a kind is one of the six of chess, in its own slot. */
bool is_orthodox(const struct fk_facts *game, int kind);

/* Whether it has taken over the slot of one of those six, and the letter too. */
bool is_stand_in(const struct fk_facts *game, int kind);

/* A bit for each kind that is on the board or in a pocket. */
unsigned kinds_in(const struct fk_setup *setup);

enum { NEUTRAL = FK_BLACK + 1, COLOURS };

/* A side, or NEUTRAL. */
int colour_of(const struct fk_variant *variant, struct fk_cell man);

bool is_royal(const struct fk_variant *variant, struct fk_cell man);

/* In a game that remembers it. */
bool is_promoted(const struct fk_variant *variant, struct fk_cell man);

/* Names the man, as in "royal queen" or "Tower of 3". False, with nothing, where he has no mark. */
bool describe_marks(struct buffer *out, const struct fk_variant *variant, struct fk_cell man);

/* Problemists draw a fairy piece as one of the six of chess, turned. */
struct turned_figure {
    uint8_t kind;
    uint8_t rotation; /* enum fk_rotation */
};

/* Gives each kind its usual figure or, where that is taken or there is none, another. */
void turn_figures(struct turned_figure figures[FK_KINDS], const struct fk_variant *variant);

#endif
