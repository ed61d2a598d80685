#include "records/strangers.h"

#include <inttypes.h>

/* A file with more names than this has them told in several lots. */
enum { MOST_NAMES = 256 };

struct stranger {
    struct place place; /* of the first such record's name */
    uint64_t number, count;
    const char *noun;
    char message[FK_MESSAGE_SIZE];
};

static struct stranger *first_of(const struct strangers *strangers)
{
    return (struct stranger *)(void *)strangers->list.bytes;
}

static size_t count_of(const struct strangers *strangers)
{
    return strangers->list.length / sizeof(struct stranger);
}

/* False where no stranger has this message yet. */
static bool count_again(struct strangers *strangers, const char *message, uint64_t count)
{
    for (size_t i = 0; i < count_of(strangers); i++) {
        if (strcmp(first_of(strangers)[i].message, message) == 0) {
            first_of(strangers)[i].count += count;
            return true;
        }
    }
    return false;
}

void note_stranger(struct strangers *strangers, const struct loader *loader,
                   const struct record *record)
{
    const struct finding *error = loader->findings.list;
    const char *message = loader->findings.words.bytes + error->message;
    strangers->file = record->place.file;
    if (count_again(strangers, message, 1))
        return;
    struct stranger stranger = {place_in(record, error->offset), record->number, 1,
                                record_noun(record), ""};
    strncat(stranger.message, message, sizeof stranger.message - 1);
    buffer_add(&strangers->list, &stranger, sizeof stranger);
}

void merge_strangers(struct strangers *earlier, struct strangers *later)
{
    for (size_t i = 0; i < count_of(later); i++) {
        const struct stranger *stranger = &first_of(later)[i];
        earlier->file = later->file;
        if (count_again(earlier, stranger->message, stranger->count))
            continue;
        if (count_of(earlier) == MOST_NAMES)
            tell_of_strangers(earlier);
        buffer_add(&earlier->list, stranger, sizeof *stranger);
    }
    later->list.length = 0;
}

void tell_of_strangers(struct strangers *strangers)
{
    for (size_t i = 0; i < count_of(strangers); i++) {
        const struct stranger *one = &first_of(strangers)[i];
        if (one->count == 1)
            diagnose_now(one->place, SEVERITY_ERROR, "%s %" PRIu64 ": %s", one->noun, one->number,
                         one->message);
        else
            diagnose_now(one->place, SEVERITY_ERROR, "%s %" PRIu64 ": %s (%" PRIu64 " %ss in all)",
                         one->noun, one->number, one->message, one->count, one->noun);
    }
    strangers->list.length = 0;
}
