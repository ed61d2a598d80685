/* The modules that any game may have. Each kernel that takes its rules at run time compiles them.
 */
#ifndef FK_RULES_LIST_H
#define FK_RULES_LIST_H

#include "rules/captures_to_hand.h"
#include "rules/king_capture.h"

static const struct rule_hooks *const shared_modules[] = {
    &captures_to_hand,
    &king_capture,
    &marks_promotions,
    NULL,
};

/* The fields that those modules declare. */
static const struct field *const shared_fields[] = {
    NULL,
};

#endif
