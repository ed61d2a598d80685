/* Games with modules, or with the hooks of options, on up to 8x8. */
#include "kernel/run_time.h"

#include "variants/run_time_kernel.h"

const struct run_time_kernel fk_hooked_kernel = {RUN_TIME_KERNEL};
