/* Games of data alone, on up to 10x10. */
#define SET_BITS 128
#define KINDS FK_KINDS
#define MARK_BITS 1
#define PROMOTED_BIT 0
#define RULES_AT_RUN_TIME
#define DATA_ONLY 1
#include "variants/run_time_kernel.h"

const struct run_time_kernel fk_wide_kernel = {RUN_TIME_KERNEL};
