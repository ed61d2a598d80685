/* Which options go together, and on which games, from what each declares. */
#ifndef FK_OPTIONS_CLASHES_H
#define FK_OPTIONS_CLASHES_H

#include "options/option.h"

/* False, with the reason, where two options make no sense together. */
bool fk_options_agree(const struct option *first, const struct option *second,
                      struct fk_error *error);

/* False, with the reason, where a game lacks something that the option needs. */
bool fk_option_suits(const struct option *option, const struct rules *rules,
                     struct fk_error *error);

/* "pawn" to "queen", or "rule". */
const char *fk_name_of_slot(int slot);

#endif
