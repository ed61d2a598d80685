/* A file in Popeye's language. */
#include "fuzz.h"

#include "popeye/popeye.h"
#include "text.h"

enum { MOST_PARTS = 4 };

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    popeye_detect(text);
    while ((text = text_after(text, fk_count_space(text))).length > 0) {
        size_t length = popeye_extent(text, true);
        require(length > 0 && length <= text.length, "no record is found");
        struct record record = {
            .text = {text.start, length}, .place = {"-", 1, 1}, .format = INPUT_POPEYE};
        size_t parts = popeye_count(record.text);
        for (; record.part < parts && record.part < MOST_PARTS; record.part++)
            exercise_record(catalog, fk_builtin_variant(0), &record);
        text = text_after(text, length);
    }
}
