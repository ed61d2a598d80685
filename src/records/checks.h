/* What the parts of the loader share: how hard a fault counts, and the checks of start and result.
 */
#ifndef RECORDS_CHECKS_H
#define RECORDS_CHECKS_H

#include "records/load.h"

enum fault {
    FAULT_FATAL,
    FAULT_RIGHT,  /* a right that the board rules out */
    FAULT_RESULT, /* a result that something contradicts */
    FAULT_DOUBT,  /* something that may not come out as it was meant */
    FAULT_MINOR,  /* only validate tells of it */
};

/* Adds a finding, if the plan's rigour takes note of it. False where it is an error. */
bool note_fault(struct loader *loader, enum fault fault, size_t offset, const struct fk_item *turn,
                const char *message);

/* Where a position was given in the record. */
struct fen_source {
    size_t offset;
    bool is_verbatim;   /* offsets into the FEN count from `offset` */
    const char *prefix; /* for messages */
};

/* Each of these sets the game's start, and returns false after an error. */
bool start_as_usual(struct loader *loader, const struct fk_variant *variant);
bool start_from_fen(struct loader *loader, const struct fk_variant *variant, struct fk_text fen,
                    struct fen_source source);
bool start_from_epd(struct loader *loader, struct fk_text line, struct fen_source source);
bool start_from_tags(struct loader *loader);

/* Settles the game's result, from its tag, its last word and, if it was played out, its end. */
void settle_result(struct loader *loader, const struct record *record);

/* Editors leave such tags in place of none. */
static inline bool is_blank(const struct fk_tag *tag)
{
    return !tag || fk_count_space(tag->value) == tag->value.length || fk_text_is(tag->value, "?");
}

#endif
