/* Games of data alone, on up to 10x10. */
#define SET_BITS 128
#include "variants/data_kernel.h"

const struct run_time_kernel fk_wide_kernel = {DATA_KERNEL};
