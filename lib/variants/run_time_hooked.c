/* Games whose options have hooks. */
#include "kernel/run_time.h"

#include "kernel/make_gait_tables.h"
#include "search/search.h"
#include "variants/run_time.h"

const struct run_time_kernel fk_hooked_kernel = {
    .engines = {.rules = NULL, ENGINES}, .stride = STRIDE, .make_tables = make_gait_tables};
