#include "options/support.h"

#include "options/bypasser.h"

const struct option fk_option_bypasser = {
    .name = "bypasser",
    .summary = "slides diagonally, and captures the enemies beside its path",
    .slot = BISHOP,
    .pieces = {{BYPASSER(.facts, .piece)}},
    .referee = &bypasser_referee,
};
