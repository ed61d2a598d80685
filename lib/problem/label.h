/* Names a group of turns briefly: "Bd7 / Rd6", "Kg8,~", "Kg8,~(not h8)", "(Ra1 Rb1),(h3 h7)". */
#ifndef FK_PROBLEM_LABEL_H
#define FK_PROBLEM_LABEL_H

#include "problem/turns.h"

enum label_form {
    ABRIDGED_LABEL, /* long lists end in "and 12 more" */
    WHOLE_LABEL,
    PLAIN_LIST, /* each turn's SAN, separated by spaces */
};

/* The label is in the kept memory. The list must keep the turns of one head together. */
const char *fk_label_turns(struct fk_study *study, const struct fk_position *position,
                           const struct fk_turn_list *turns, enum label_form form);

#endif
