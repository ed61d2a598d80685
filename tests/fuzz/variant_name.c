/* A game's name, with any options. */
#include "fuzz.h"

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    struct fk_error error = {0};
    const struct fk_variant *variant = fk_find_variant(catalog, text, &error);
    if (!variant) {
        require_sound_error(&error, text);
        return;
    }
    const char *name = fk_facts_of(variant)->name;
    require(fk_find_variant(catalog, fk_text_of(name), &error) == variant,
            "%s is not found by its own name", name);
    exercise_variant(variant, text);
}
