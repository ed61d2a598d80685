/* A pattern, as its reader leaves it for matching. */
#ifndef FK_NOTATION_PATTERN_H
#define FK_NOTATION_PATTERN_H

#include "fairykit/notation.h"
#include "fairykit/pattern.h"
#include "kernel/rules.h"

struct army_pattern {
    int total, counts[FK_KINDS];
    region all, men[FK_KINDS]; /* empty for material */
    region first_rank, second_rank;
};

struct fk_pattern {
    enum fk_pattern_sort sort;
    int kinds;
    bool is_wide;
    bool only_dwindles; /* no man is ever added, no pawn made, and none goes back */
    struct army_pattern armies[2];

    /* For a position: its key, where the FEN has all that goes into one; or else the start of the
     * FEN that a match must have. */
    bool has_key;
    struct fk_key key;
    size_t fen_length;
    char fen[FK_FEN_SIZE];
};

#endif
