/* A game's rules in English, for someone who knows chess. */
#ifndef FAIRYKIT_WORDS_H
#define FAIRYKIT_WORDS_H

#include "position.h"

enum { FK_RULE_SIZE = 1024 };

struct fk_rule {
    const char *name;        /* of a piece, "Bypasser"; or of a rule, "flanking" */
    struct fk_cell subject;  /* White's piece, the bird or its marker; FK_EMPTY for a rule */
    bool is_orthodox;        /* a piece that is as in chess, and needs no introduction */
    char text[FK_RULE_SIZE]; /* a few whole sentences */
};

/* The game's pieces in turn, then each rule that chess lacks. False after the last. */
bool fk_rule_of(const struct fk_variant *variant, size_t index, struct fk_rule *rule);

enum { FK_MOVES_THERE = 1, FK_TAKES_THERE = 2, FK_HURDLE = 4 };

/* What a piece of White's does from the middle of an open board. */
struct fk_reach {
    struct fk_cell piece;
    fk_square origin;
    uint8_t squares[FK_SQUARES]; /* it is given enemies to hop over only where it needs them */
};

/* False where it can do nothing there. */
bool fk_reach_of(const struct fk_variant *variant, int kind, struct fk_reach *reach);

/* The names that fk_outcome_of may give in a game, in turn; NULL after the last. */
const char *fk_ending_at(const struct fk_variant *variant, size_t index);

#endif
