/* The search and the evaluation for boards of up to 8x8. */
#define SET_BITS 64
#include "analysis/rounds.h"
