/* The Ancestral Dragon's relay, for the rules that ask what some other piece attacks. */
#ifndef FK_OPTIONS_ANCESTRAL_DRAGON_H
#define FK_OPTIONS_ANCESTRAL_DRAGON_H

#include "options/kit.h"

/* The side's pieces that also go as the queen's slot does; none in a game without the Dragon. */
squares fk_borrowers(const struct board *board, enum side side);

#endif
