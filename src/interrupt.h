/* Ctrl-C and SIGTERM: the problems in hand give partial answers, and then the signal has its way.
 */
#ifndef INTERRUPT_H
#define INTERRUPT_H

#include <stdbool.h>

void catch_interrupts(void);
bool was_interrupted(void);

/* An interrupt ends the command as soon as no answer is owed. */
void owe_answer(void);
void settle_answer(void);

#endif
