/* Turns a record of any format into a game that has been played through and checked. */
#ifndef RECORDS_LOAD_H
#define RECORDS_LOAD_H

#include "input.h"
#include "records/findings.h"

enum rigour {
    RIGOUR_CONVERT,  /* only warns of a wrong result or right, and of nothing less */
    RIGOUR_SOLVE,    /* likewise, but a wrong right is an error */
    RIGOUR_VALIDATE, /* every error and warning */
    RIGOUR_STRICT,   /* every warning is an error */
};

struct load_plan {
    const struct common_options *common;
    enum rigour rigour;
    const char *start; /* the FEN of games that name none, or NULL */
    const struct fk_letters *letters, *out_letters;
    enum fk_spelling spelling;
};

/* One for each thread: zero it and set `plan`. The rest is about the last record loaded. */
struct loader {
    struct fk_game game;
    struct findings findings;
    const struct load_plan *plan;
    const struct fk_variant *variant; /* NULL where the record did not get that far */
    struct fk_outcome outcome;
    bool is_played_out;     /* every turn could be read and played */
    bool overrides_variant; /* the record names another game than -v does */

    /* The rest is private. */
    size_t base; /* where, in the record, the text that the library was given begins */
    struct fk_position usual_start; /* of the last game's variant, which suits the letters */
    const struct fk_variant *named_variant;
    struct buffer variant_name, translation, scratch;
};

/* False where the findings have an error. The game points into the record's text. A position is a
 * game with no turns, whose operations become tags: see records/operations.h. */
bool load_record(struct loader *loader, const struct record *record);
void loader_free(struct loader *loader);

#endif
