/* The ways in which a game may end. */
#include "fairykit/words.h"
#include "kernel/variant.h"

const char *fk_ending_at(const struct fk_variant *variant, size_t index)
{
    static const char *const for_want_of_a_step[] = {"checkmate", "stalemate", "no step"};
    const size_t shared = sizeof for_want_of_a_step / sizeof *for_want_of_a_step;
    if (index < shared)
        return for_want_of_a_step[index];
    index -= shared;
    const struct rules *rules = variant->rules;
    for (int i = 0; i < MOST_MODULES && rules->modules[i]; i++) {
        const struct rule_words *words = variant->engine->words_of(rules->modules[i]);
        const char *name;
        for (size_t own = 0; words->ending && (name = words->ending(rules->terms[i], own)); own++)
            if (index-- == 0)
                return name;
    }
    return NULL;
}
