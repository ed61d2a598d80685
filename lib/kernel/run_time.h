/* The kernel for games of up to 8x8 whose rules come at run time. Options' hooks are built on it.
 */
#ifndef FK_KERNEL_RUN_TIME_H
#define FK_KERNEL_RUN_TIME_H

#define SET_BITS 64
#define KINDS FK_KINDS
#define RULES_AT_RUN_TIME
#define NOTE_BYTES 20

/* A mark holds a number, such as a Tower's stones, in its bits 0 to 4. */
#define MARK_BITS 8
#define PROMOTED_BIT 6
#define DROPPED_BIT 7
#define LASTING_MARKS (1U << DROPPED_BIT)

#include "kernel/generate.h"

#endif
