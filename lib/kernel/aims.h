/* What a game's rules make worth striving for, as its modules tell the evaluation. */
#ifndef FK_KERNEL_AIMS_H
#define FK_KERNEL_AIMS_H

#include "board/squares.h"

/* It starts zeroed, which is chess. The arrays are by side. */
struct aims {
    squares vital[2];                      /* men whose capture would lose the game */
    squares flag_bearers[2], flag_zone[2]; /* to bring one there wins it */
    uint8_t checks_left[2];                /* so does giving so many more */
    uint8_t spare_steps[2];                /* that a side may add to a turn of its choice */
    bool forbids_checks;
    bool forces_captures;
    bool gives_away; /* to lose one's men wins */
    bool blasts;     /* a captor is destroyed, so nothing takes back */
    bool recycles;   /* captives are dropped */
};

#endif
