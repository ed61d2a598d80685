/* A stipulation. */
#include "fuzz.h"

#include "stipulation.h"

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    (void)catalog;
    struct fk_claim claim, again;
    struct fk_error error = {0};
    char name[STIPULATION_SIZE];
    if (!read_stipulation(text, &claim, &error)) {
        require_sound_error(&error, text);
        return;
    }
    require(claim.plies > 0 && claim.plies <= FK_DEEPEST, "%d plies are accepted", claim.plies);
    write_stipulation(claim, name);
    require(read_stipulation(fk_text_of(name), &again, &error) &&
                again.stipulation.genre == claim.stipulation.genre &&
                again.stipulation.goal == claim.stipulation.goal && again.plies == claim.plies,
            "%s does not come back", name);
}
