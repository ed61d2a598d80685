/* Games of up to 10x10 whose rules come at run time. */
#define SET_BITS 128
#define KINDS FK_KINDS
#define MARK_BITS 1
#define PROMOTED_BIT 0
#define RULES_AT_RUN_TIME
#include "search/search.h"

#include "kernel/make_gait_tables.h"
#include "options/captures_to_hand.h"
#include "variants/run_time.h"

const struct run_time_kernel fk_wide_kernel = {RUN_TIME_KERNEL};
