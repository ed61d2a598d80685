/* What a step does, man by man, for programs that write it out as problemists do. */
#ifndef FAIRYKIT_EFFECTS_H
#define FAIRYKIT_EFFECTS_H

#include "position.h"

/* Each is shown with what Popeye prints for it. */
enum fk_effect_type {
    FK_SETS_OUT,   /* the mover goes home to capture from there, in MarsCirce: Ra3-a1*a7 */
    FK_IS_TAKEN,   /* on `from` */
    FK_MOVES,      /* to where it stops, which need not be its victim's square: Qa1*b2-c3 */
    FK_BECOMES,    /* the man who has just moved or arrived is promoted, or a Chameleon: =Q, =cB */
    FK_IS_GRADED,  /* so, in Einstein chess, where the kind is written bare: =S */
    FK_DEFECTS,    /* he changes colour: =b */
    FK_APPEARS,    /* a man is reborn or added: [+wPe2] */
    FK_IS_CARRIED, /* the capturer is reborn: [wRh8->h1] */
    FK_IS_TURNED,  /* another man changes colour: [c3=w] */
    FK_IS_CHANGED, /* another man changes kind: [e8=rS] */
};

/* `from` is `to` for a man who stays. `before` is empty for a man who appears, and `after` for one
 * who is taken. Castling moves the king, and then the rook. */
struct fk_effect {
    uint8_t type; /* enum fk_effect_type */
    fk_square from, to;
    struct fk_cell before, after;
};

enum { FK_MOST_EFFECTS = 80 };

struct fk_effects {
    int count;
    struct fk_effect list[FK_MOST_EFFECTS];
};

/* The effects of a legal step, in the order that they happen. Only a move has any: not a drop, a
 * bird's step or the like. */
void fk_effects_of(const struct fk_position *position, struct fk_step step,
                   struct fk_effects *effects);

/* In checkless chess: whether it is mate only because a chain of cross-checks, each legal only if
 * the next is not, has been cut short. */
bool fk_is_undecidable(const struct fk_position *position);

#endif
