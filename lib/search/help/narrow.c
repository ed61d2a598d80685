/* Finales on boards of up to 8x8. */
#define SET_BITS 64
#include "search/help/compose.h"

const struct composer fk_narrow_composer = {COMPOSER};
