/* Games of data alone, on up to 8x8. */
#define SET_BITS 64
#define KINDS FK_KINDS
#define MARK_BITS 1
#define PROMOTED_BIT 0
#define RULES_AT_RUN_TIME
#define DATA_ONLY 1
#include "variants/run_time_kernel.h"

const struct run_time_kernel fk_narrow_kernel = {RUN_TIME_KERNEL};
