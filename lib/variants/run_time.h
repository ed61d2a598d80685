/* The kernels that take their rules at run time. */
#ifndef FK_VARIANTS_RUN_TIME_H
#define FK_VARIANTS_RUN_TIME_H

#include "kernel/variant.h"

struct run_time_kernel {
    struct fk_variant engines; /* all but the rules */
    uint8_t stride;

    /* Gives a sheet this kernel's copies of its modules, and all that is worked out from it. The
     * tables are one block, for `free`; NULL where memory runs out. */
    struct gait_tables *(*prepare)(struct rules *sheet);

    /* Whether it can play by the sheet. */
    bool (*suits)(const struct rules *sheet);

    /* This kernel's copy of a module of rules/list.h, or NULL. */
    const struct rule_hooks *(*module_named)(const char *name);

    const struct rule_hooks *(*twin_of)(
        const struct rule_hooks *module); /* likewise, of any copy */

    const struct referee *promotion_signs;
};

/* For games of data alone, on boards up to 8x8 and up to 10x10. */
extern const struct run_time_kernel fk_narrow_kernel, fk_wide_kernel;

/* For games with modules. Only the first plays the hooks of options. */
extern const struct run_time_kernel fk_hooked_kernel, fk_wide_hooked_kernel;

#endif
