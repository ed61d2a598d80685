/* The part of the search that works on sets of squares, compiled once for each width of board. */
#ifndef FK_SEARCH_HELP_COMPOSER_H
#define FK_SEARCH_HELP_COMPOSER_H

#include "search/help/finales.h"

/* What to compose finales for, and who takes them. */
struct commission {
    const struct cast *cast;
    struct allowance allowance;
    bool is_mate; /* or else stalemate */

    /* Every composer meets the same sketches of two men in the same order, and goes on with those
     * whose numbers it is given here, which must rise. */
    size_t (*next_task)(void *context);

    /* Each returns false to end the work. `spend` hears of the effort since it was last called. */
    bool (*take)(void *context, const place goals[]);
    bool (*spend)(void *context, size_t effort);
    void *context;
};

struct composer {
    int pocket; /* as in its distances */

    /* The distances serve every position that can follow in so many moves of each side. NULL where
     * memory runs out. */
    struct distances *(*open)(const struct fk_setup *setup, const struct cast *cast,
                              const int moves[2]);
    void (*close)(struct distances *distances);

    /* Hands over finales such that each final position within the allowance completes one. False
     * where memory runs out. */
    bool (*compose)(const struct distances *distances, const struct commission *commission);
};

enum { NARROW_STRIDE = 8 };

/* For boards of up to 8x8, and of up to 10x10. */
extern const struct composer fk_narrow_composer, fk_wide_composer;

#endif
