/* The kernels that take their rules at run time. */
#ifndef FK_VARIANTS_RUN_TIME_H
#define FK_VARIANTS_RUN_TIME_H

#include "kernel/variant.h"

struct run_time_kernel {
    struct fk_variant engines; /* all but the rules */
    uint8_t stride;

    /* One block, for `free`; NULL where memory runs out. */
    struct gait_tables *(*make_tables)(const struct rules *game);

    /* The rules that a variant file may ask for. */
    const struct rule_hooks *captures_to_hand, *marks_promotions;
    const struct referee *promotion_signs;
};

/* For boards up to 8x8, and up to 10x10. */
extern const struct run_time_kernel fk_narrow_kernel, fk_wide_kernel;

#define RUN_TIME_KERNEL                                                                       \
    {.rules = NULL, ENGINES}, STRIDE, make_gait_tables, &captures_to_hand, &marks_promotions, \
        &promotion_signs

#endif
