/* The errors and warnings of one record, kept in the order of their places. */
#ifndef RECORDS_FINDINGS_H
#define RECORDS_FINDINGS_H

#include "input.h"

enum { MOST_FINDINGS = 100 };

struct finding {
    size_t offset; /* in the record's text */
    enum severity severity;
    size_t turn, message; /* where these strings start in `words`; the turn may be empty */
};

/* Zeroed findings are empty. */
struct findings {
    struct finding list[MOST_FINDINGS];
    size_t count;
    size_t errors, warnings; /* with those that the list has no room for */
    struct buffer words;
};

void findings_clear(struct findings *findings);

/* `turn` is the one that the message is about, or NULL. */
void findings_add(struct findings *findings, enum severity severity, size_t offset,
                  const struct fk_item *turn, const char *message);

/* What messages call the record: "game", "position" or "problem". */
const char *record_noun(const struct record *record);

/* Each as "FILE:LINE:COLUMN: error: game 3, 12... F@e5: MESSAGE". */
void findings_report(const struct findings *findings, const struct record *record,
                     struct report *report);

/* The array "diagnostics". */
void findings_json(const struct findings *findings, const struct record *record,
                   struct buffer *json);

#endif
