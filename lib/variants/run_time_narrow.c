/* Games of up to 8x8 whose rules come at run time. */
#include "kernel/run_time.h"

#include "kernel/make_gait_tables.h"
#include "options/captures_to_hand.h"
#include "search/search.h"
#include "variants/run_time.h"

const struct run_time_kernel fk_narrow_kernel = {RUN_TIME_KERNEL};
