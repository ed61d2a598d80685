/* A stipulation. */
#include "fuzz.h"

#include <string.h>

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    (void)catalog;
    struct fk_stipulation read;
    struct fk_stipulation again;
    struct fk_error error = {0};
    char name[FK_STIPULATION_SIZE];
    char second_name[FK_STIPULATION_SIZE];
    if (!fk_read_stipulation(text, &read, &error)) {
        require_sound_error(&error, text);
        return;
    }
    int plies = fk_claim_of(read).plies;
    require(plies > 0 && plies <= FK_MOST_PLIES, "%d plies are accepted", plies);
    fk_write_stipulation(read, name);
    require(fk_read_stipulation(fk_text_of(name), &again, &error) &&
                fk_claim_of(again).plies == plies &&
                strcmp(fk_write_stipulation(again, second_name), name) == 0,
            "%s does not come back", name);
}
