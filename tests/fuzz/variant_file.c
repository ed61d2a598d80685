/* A file of games in the syntax of variants.ini. */
#include "fuzz.h"

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    exercise_variant_file(catalog, text);
}
