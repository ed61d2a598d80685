/* Duple check, as in Spartan chess: a side with several kings is in check when all are attacked. */
#ifndef FK_RULES_DUPLE_CHECK_H
#define FK_RULES_DUPLE_CHECK_H

#include "kernel/hooks.h"

static inline bool are_all_attacked(const struct board *board, enum side side, squares attacked)
{
    return attacked && attacked == royals(board, side);
}

static const struct rule_hooks duple_check = {
    .name = "duple-check",
    .is_checked = are_all_attacked,
    .promises = ADDS_NO_ATTACK,
    .words = {.title = "duple check",
              .text = "A side with several kings may lose one, and is in check only when "
                      "all are attacked at once."},
};

#endif
