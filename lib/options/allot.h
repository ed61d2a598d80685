/* Finding room in a rule sheet for what options declare. Each fails only where there is none left.
 */
#ifndef FK_OPTIONS_ALLOT_H
#define FK_OPTIONS_ALLOT_H

#include "options/option.h"

/* Before any option. Takes the rule that orders a turn's parts out of the sheet, if it has it. */
void fk_begin_allotment(struct rules *rules);

/* All but the option's pieces. `terms` are for its module. */
bool fk_allot(struct rules *rules, const struct option *option, const void *terms,
              struct fk_error *error);

bool fk_add_field(struct rules *rules, const struct field *field);
bool fk_add_step_type(struct rules *rules, const struct step_type *type);

/* After every `amend`. False where a module would need a payload on the option's own steps. */
bool fk_steps_need_no_choice(const struct rules *rules, const struct option *option,
                             struct fk_error *error);

/* After every `amend`. Gives a game with later parts the rule that orders them, as its last. */
bool fk_end_allotment(struct rules *rules, struct fk_error *error);

extern const struct rule_hooks fk_turn_order;
extern const struct referee fk_turn_order_referee;

/* False where the sign is taken, or there is no bit left. */
bool fk_add_mark(struct rules *rules, const struct mark *mark);

#endif
