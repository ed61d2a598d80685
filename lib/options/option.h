/* An option: one change to a game's rule sheet, which a user asks for with `+name`. */
#ifndef FK_OPTIONS_OPTION_H
#define FK_OPTIONS_OPTION_H

#include "kernel/rules.h"

/* An option's slot is that of the piece which it replaces, PAWN to QUEEN, or this. */
enum { RULE_SLOT = FK_KINDS };

/* The further kinds that options bring have fixed numbers, so that hooks can name them. */
enum { SECOND_PAWN = ORTHODOX_KINDS, SECOND_KNIGHT, SECOND_BISHOP, THIRD_BISHOP };

enum { MOST_OPTION_PIECES = 3 };

struct option_piece {
    uint8_t kind;                /* unused for the first, which goes into the option's slot */
    struct fk_piece_facts facts; /* no letter: the slot's own; no name: the end of the list */
    const char *betza;           /* its gaits; NULL keeps those of `piece` */
    struct piece piece;
};

enum option_needs {
    NEEDS_SPELLING = 1 << 1,   /* it has steps of its own */
    NEEDS_TURN_ORDER = 1 << 2, /* it adds parts to a turn */
};

struct option {
    const char *name, *summary;
    uint8_t slot;
    struct option_piece pieces[MOST_OPTION_PIECES];
    /* Any of the rest may be left out. */
    const struct rule_hooks *module;
    const struct referee *referee;
    struct field field;
    uint8_t field_index; /* its place among the fields, which no other option's has */
    uint8_t needs;       /* enum option_needs */
    /* Changes whatever else must be, once every option's pieces are in place. */
    void (*amend)(struct rules *rules);
    /* Changes the start position, in which each slot's men are already of the new kind. */
    void (*arrange)(struct fk_setup *start);
};

/* The options in turn, in the order that names are written and hooks run; NULL after the last. */
const struct option *fk_option(size_t index);

/* Why two options in different slots make no sense together, as a clause; NULL where they do. */
const char *fk_option_conflict(const struct option *first, const struct option *second);

/* Gives a game what its options need, once all their modules are listed and before any `amend`. */
void fk_meet_needs(struct rules *rules, unsigned needs);

#endif
