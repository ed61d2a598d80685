/* The ways in which a game may end. */
#include "fairykit/words.h"
#include "kernel/variant.h"

const char *fk_ending_at(const struct fk_variant *variant, size_t index)
{
    static const char *const names[] = {"checkmate", "stalemate", "no step", "king captured"};
    (void)variant;
    return index < 4 ? names[index] : NULL;
}
