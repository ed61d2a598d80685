/* A file in Popeye's language. */
#include "fuzz.h"

#include "popeye.h"
#include "text.h"

enum { MOST_PARTS = 4 };

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    fk_starts_popeye(text);
    while ((text = text_after(text, fk_count_space(text))).length > 0) {
        size_t length = fk_split_popeye(text, true);
        require(length > 0 && length <= text.length, "no record is found");
        struct record record = {
            .text = {text.start, length}, .place = {"-", 1, 1}, .format = INPUT_POPEYE};
        struct buffer heading = {0};
        struct fk_printer printer = printer_to(&heading);
        size_t parts = fk_count_popeye_parts(record.text);
        for (; record.part < parts && record.part < MOST_PARTS; record.part++) {
            exercise_record(catalog, fk_builtin_variant(0), &record);
            fk_print_popeye_heading(record.text, record.part, &printer);
        }
        buffer_free(&heading);
        text = text_after(text, length);
    }
}
