/* The options that need no hook of their own. */
#ifndef FK_OPTIONS_DATA_ONLY_H
#define FK_OPTIONS_DATA_ONLY_H

#include "options/option.h"

extern const struct option fk_option_rapid_pawn, fk_option_footsore_camel, fk_option_lazy_camel,
    fk_option_mule, fk_option_knight_camel, fk_option_roc, fk_option_hopping_bishop,
    fk_option_bishop_camel, fk_option_separate_realms_rook, fk_option_crowned_rook,
    fk_option_rook_camel, fk_option_queen_camel, fk_option_royal_leap;

#endif
