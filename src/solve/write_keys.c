#include "solve/write.h"

void write_answer_as_keys(struct work *work, const struct answer *answer)
{
    struct buffer *out = &work->report->results;
    if (answer->verdict == PARTIAL) {
        /* Solutions that have been printed cannot be taken back. */
        out->length = work->has_spilt ? out->length : 0;
        buffer_add_string(out, work->has_spilt ? " | ?" : "?");
    } else if (answer->verdict == NO_SOLUTION) {
        buffer_add_char(out, '-');
    } else if (answer->claim.stipulation.genre != FK_HELP) {
        for (const struct turn *key = answer->keys; key; key = key->next) {
            buffer_add_string(out, key->coordinates);
            buffer_add_string(out, key->next ? " " : "");
        }
    }
    buffer_add_char(out, '\n');
}
