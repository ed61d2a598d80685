/* Solves every problem of the input, and prints the answers in its order. */
#ifndef SOLVE_COLLECTION_H
#define SOLVE_COLLECTION_H

#include "solve/settings.h"

void solve_collection(const struct solve_settings *settings);

#endif
