/* The options, in the order of their source. */
#include "options/data_only.h"

extern const struct option fk_option_recapture;

const struct option *fk_option(size_t index)
{
    static const struct option *const options[] = {
        &fk_option_rapid_pawn,     &fk_option_footsore_camel, &fk_option_lazy_camel,
        &fk_option_mule,           &fk_option_knight_camel,   &fk_option_roc,
        &fk_option_hopping_bishop, &fk_option_bishop_camel,   &fk_option_separate_realms_rook,
        &fk_option_crowned_rook,   &fk_option_rook_camel,     &fk_option_queen_camel,
        &fk_option_royal_leap,     &fk_option_recapture,
    };
    return index < sizeof options / sizeof *options ? options[index] : NULL;
}

const char *fk_option_conflict(const struct option *first, const struct option *second)
{
    (void)first, (void)second;
    return NULL;
}
