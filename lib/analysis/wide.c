/* The search and the evaluation for boards of up to 10x10. */
#define SET_BITS 128
#include "analysis/rounds.h"
