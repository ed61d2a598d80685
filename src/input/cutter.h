/* Cuts one file's text into records as it arrives, and keeps count of lines and records. */
#ifndef INPUT_CUTTER_H
#define INPUT_CUTTER_H

#include "input.h"

struct cutter {
    struct buffer text; /* add to it between cutter_make_room and cutter_note_more */
    enum input_format format;
    bool is_guessed;
    enum severity skipping; /* of the word that text outside any game gets */
    uint64_t records, skips;

    size_t cut;       /* what is before this has been dealt with */
    size_t lines_end; /* just after the last line end */
    size_t placed;    /* where `place` is */
    struct place place;
    size_t part, parts; /* of a Popeye problem with twins */
    bool is_whole, follows_return, has_title;
    struct place skipped;  /* of text outside any game, yet to be told of; line 0 for none */
    bool has_prose;        /* that text follows a game, and is more than comments */
    struct place too_long; /* of the record being passed over; line 0 for none */
    struct fk_splitter *splitter;
};

void cutter_start(struct cutter *cutter, const char *file, enum input_format format);
void cutter_free(struct cutter *cutter);

/* Drops the text of the records that have been cut. */
void cutter_make_room(struct cutter *cutter);

/* `added` bytes have come; `is_whole` says that no more will. */
void cutter_note_more(struct cutter *cutter, size_t added, bool is_whole);

enum cut {
    CUT_RECORD,
    CUT_REMARK, /* there is something to say first: call again with a report */
    CUT_NOTHING,
};

/* `report` is NULL while records that came earlier have yet to be reported on. */
enum cut cutter_next(struct cutter *cutter, struct record *record, struct report *report);

#endif
