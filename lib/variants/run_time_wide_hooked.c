/* Games with modules, on up to 10x10. */
#define SET_BITS 128
#define KINDS FK_KINDS
#define MARK_BITS 4
#define PROMOTED_BIT 3
#define RULES_AT_RUN_TIME
#include "variants/run_time_kernel.h"

const struct run_time_kernel fk_wide_hooked_kernel = {RUN_TIME_KERNEL};
