/* The kernels that take their rules at run time. */
#ifndef FK_VARIANTS_RUN_TIME_H
#define FK_VARIANTS_RUN_TIME_H

#include "kernel/variant.h"

struct run_time_kernel {
    struct fk_variant engines; /* all but the rules */
    uint8_t stride;

    /* One block, for `free`; NULL where memory runs out. */
    struct gait_tables *(*make_tables)(const struct rules *game);

    /* What a variant file may ask for. The second module needs the first. */
    const struct rule_hooks *captures_to_hand, *marks_promotions;
    const struct referee *promotion_signs;
};

/* For games of data alone, on boards up to 8x8 and up to 10x10. */
extern const struct run_time_kernel fk_narrow_kernel, fk_wide_kernel;

/* For games on 8x8 with the hooks of options. */
extern const struct run_time_kernel fk_hooked_kernel;

#endif
