/* The kernel for games of up to 8x8 whose rules come at run time. Options' hooks are built on it.
 */
#ifndef FK_KERNEL_RUN_TIME_H
#define FK_KERNEL_RUN_TIME_H

#define SET_BITS 64
#define KINDS FK_KINDS
#define RULES_AT_RUN_TIME
#define STATE_BYTES 32
#define NOTE_BYTES 28

/* A mark holds a stack's stones in its lowest bits. Options are allotted the highest that are free.
 */
#define MARK_BITS 8
#define PROMOTED_BIT 5

#include "kernel/generate.h"

#endif
