/* The modules that any game may have. Each kernel that takes its rules at run time compiles them.
 */
#ifndef FK_RULES_LIST_H
#define FK_RULES_LIST_H

#include "rules/blast.h"
#include "rules/captures_to_hand.h"
#include "rules/check_count.h"
#include "rules/extinction.h"
#include "rules/flag.h"
#include "rules/forced_capture.h"
#include "rules/gating.h"
#include "rules/king_capture.h"
#include "rules/no_checks.h"

static const struct rule_hooks *const shared_modules[] = {
    &blast,  &captures_to_hand, &check_count,      &extinction, &flag, &forced_capture,
    &gating, &king_capture,     &marks_promotions, &no_checks,  NULL,
};

/* The fields that those modules declare. */
static const struct field *const shared_fields[] = {
    NULL,
};

#endif
