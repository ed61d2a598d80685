/* The pieces that problemists know by name: the orthodox six, and the fairy pieces. */
#ifndef FAIRYKIT_PIECES_H
#define FAIRYKIT_PIECES_H

#include "game.h"

/* The languages in which Popeye spells its pieces. */
enum fk_language { FK_ENGLISH, FK_GERMAN, FK_FRENCH, FK_LANGUAGES };

/* How far a figure is turned, in quarter turns clockwise. */
enum fk_rotation { FK_UPRIGHT, FK_TURNED_RIGHT, FK_UPSIDE_DOWN, FK_TURNED_LEFT };

enum fk_role {
    FK_AN_OFFICER, /* pawns may promote to it, in a problem that has one */
    FK_A_PAWN,     /* it promotes */
    FK_A_KING,     /* it is royal without being called so */
    FK_A_DUMMY,    /* none of those */
};

struct fk_named_piece {
    const char *name;            /* as fk_add_piece takes it; a hunter is two, with a slash */
    char codes[FK_LANGUAGES][3]; /* Popeye's one or two letters, in capitals */
    uint8_t figure;              /* the orthodox kind that problemists draw for it */
    uint8_t rotation;            /* enum fk_rotation */
    uint8_t role;                /* enum fk_role */
    const char *goes;            /* "hops over the first man on a queen's line..." */
};

/* Each in turn; NULL after the last. The first six are FK_PAWN to FK_KING. */
const struct fk_named_piece *fk_named_piece(size_t index);

/* These two take either case, and give NULL for what they do not know. */
const struct fk_named_piece *fk_piece_called(struct fk_text name);
const struct fk_named_piece *fk_piece_coded(struct fk_text code, enum fk_language language);

/* The piece that has this kind's name, or else moves just as it does; NULL for none. */
const struct fk_named_piece *fk_piece_like(const struct fk_variant *variant, int kind);

enum fk_attribute { FK_ROYAL, FK_CHAMELEON, FK_NEUTRAL };

/* The bit of a cell's mark that gives a man the attribute; 0 in a game without the option for it,
 * royal-men, chameleons or neutrals. A king is royal with no mark. A neutral man's cell has
 * Black's side on the top rank, where he may castle for Black, and White's elsewhere. */
unsigned fk_mark_for(const struct fk_variant *variant, enum fk_attribute attribute);

#endif
