/* Games of data alone, on up to 8x8. */
#define SET_BITS 64
#include "variants/data_kernel.h"

const struct run_time_kernel fk_narrow_kernel = {DATA_KERNEL};
