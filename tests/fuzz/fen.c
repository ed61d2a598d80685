/* A game's name, and on the next line a FEN. */
#include "fuzz.h"

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    const struct fk_variant *variant = take_variant(catalog, &text);
    struct fk_setup setup;
    struct fk_error error = {0};
    if (fk_read_fen(&setup, variant, text, &error))
        exercise_setup(&setup, text);
    else
        require_sound_error(&error, text);
}
