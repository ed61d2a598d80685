/* Names a group of turns briefly: "Bd7 / Rd6", "Kg8,~", "Kg8,~(not h8)", "(Ra1 Rb1),(h3 h7)". */
#ifndef SOLVE_LABEL_H
#define SOLVE_LABEL_H

#include "solve/turns.h"

/* Between the parts of a label. */
#define OR " / "

enum label_form {
    ABRIDGED_LABEL, /* long lists end in "and 12 more" */
    WHOLE_LABEL,
    PLAIN_LIST, /* each turn's SAN, separated by spaces */
};

/* Each result is good until the next call. The list must keep the turns of one head together. */
struct fk_text label_turns(struct work *work, const struct fk_position *position,
                           const struct turn *turns, enum label_form form);

/* Writes a turn's SAN in the letters that were asked for. */
struct fk_text name_turn(const struct work *work, const struct fk_position *position,
                         const struct turn *turn, char out[FK_TURN_SIZE]);

#endif
