/* The kernel for games of data alone, whose other stages then cost nothing. Define SET_BITS first.
 */
#ifndef FK_VARIANTS_DATA_KERNEL_H
#define FK_VARIANTS_DATA_KERNEL_H

#define KINDS FK_KINDS
#define MARK_BITS 1
#define PROMOTED_BIT 0
#define RULES_AT_RUN_TIME
#define DATA_ONLY 1
#include "search/search.h"

#include "kernel/make_gait_tables.h"
#include "options/captures_to_hand.h"
#include "variants/run_time.h"

static const struct rule_hooks *const data_modules[2] = {&captures_to_hand, &marks_promotions};

#define DATA_KERNEL                                                                           \
    {.rules = NULL, ENGINES}, STRIDE, make_gait_tables, &captures_to_hand, &marks_promotions, \
        &promotion_signs

#endif
