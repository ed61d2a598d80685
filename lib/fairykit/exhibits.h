/* What a game's rules have to show of a position, besides its men and pockets. */
#ifndef FAIRYKIT_EXHIBITS_H
#define FAIRYKIT_EXHIBITS_H

#include "position.h"

enum fk_exhibit_form {
    /* Beside the board. Every position of a game has the same ones: White's, and then Black's. */
    FK_COUNT,   /* the side has `number` of them */
    FK_TOKEN,   /* `number` is 1 if the side holds it */
    FK_CAPTIVE, /* the side holds `piece`, which may be FK_EMPTY */

    /* On a square. */
    FK_BADGE, /* a rule has counted `number` against the piece, as `caption` says */
    FK_VEIL,  /* lines pass over what stands there */
};

struct fk_exhibit {
    enum fk_exhibit_form form;
    const char *name, *caption;
    uint8_t side, number;
    fk_square square;
    struct fk_cell piece;
};

enum { FK_EXHIBITS = FK_SQUARES };

struct fk_exhibits {
    int count;
    struct fk_exhibit items[FK_EXHIBITS];
};

void fk_exhibits_of(const struct fk_setup *setup, struct fk_exhibits *exhibits);

#endif
