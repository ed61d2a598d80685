/* A piece in Betza's notation, which then stands on a board where it has room to move. */
#include "fuzz.h"

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    struct buffer file = {0};
    buffer_add_string(&file, "[trial:chess]\n"
                             "startFen = 1z2k3/pp4z1/8/3z4/4Z3/8/1Z4PP/4K1Z1 w - - 0 1\n"
                             "customPiece1 = z:");
    buffer_add_text(&file, cut_line(&text));
    exercise_variant_file(catalog, buffer_text(&file));
    buffer_free(&file);
}
