#include "options/support.h"

#include "options/flanking.h"

const struct option fk_option_flanking = {
    .name = "flanking",
    .summary = "a pawn between two pieces of one type may become one itself",
    .slot = RULE_SLOT,
    .module = &flanking_hooks,
    .referee = &flanking_referee,
};
