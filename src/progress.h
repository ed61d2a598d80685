/* A line on standard error that tells how long work is going. Only a terminal gets it. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include <stdint.h>

/* Shows "12 of 40 UNITS (30%), 5 s", or "12 UNITS, 5 s" where `total` is 0. Any thread may call it
 * often: nothing shows in the first second after the first call, and then ten lines a second. */
void progress_show(const char *units, uint64_t done, uint64_t total);

/* Takes the line away. Any other output does so too. */
void progress_clear(void);

#endif
