/* A file of Duck games as chess.com exports them. */
#include "fuzz.h"

#include "pgn4/pgn4.h"
#include "text.h"

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    pgn4_detect(text);
    while ((text = text_after(text, fk_count_space(text))).length > 0) {
        size_t length = pgn4_extent(text, true);
        require(length > 0 && length <= text.length, "no game is found");
        struct record record = {
            .text = {text.start, length}, .place = {"-", 1, 1}, .format = INPUT_PGN4};
        exercise_record(catalog, fk_builtin_variant(0), &record);
        text = text_after(text, length);
    }
}
