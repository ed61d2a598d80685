/* Finales on boards of up to 10x10. */
#define SET_BITS 128
#include "search/help/compose.h"

const struct composer fk_wide_composer = {COMPOSER};
