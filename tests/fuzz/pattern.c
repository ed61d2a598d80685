/* A game's name, and on the next line a position, some men or some material to look for. */
#include "fuzz.h"

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    struct fk_position start;
    fk_start(&start, take_variant(catalog, &text));
    for (enum fk_pattern_sort sort = FK_PATTERN_POSITION; sort <= FK_PATTERN_MATERIAL; sort++) {
        struct fk_error error = {0};
        struct fk_pattern *pattern = fk_pattern_new(start.variant, sort, text, &error);
        if (pattern)
            fk_match_of(pattern, &start);
        else
            require_sound_error(&error, text);
        fk_pattern_free(pattern);
    }
}
