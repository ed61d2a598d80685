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
    bool skips_variations;
    bool watches_draws; /* see `draws` */
    bool fixes_results; /* where the board decides a game, that is its result */
};

/* One for each thread: zero it and set `plan`. The rest is about the last record loaded. */
struct loader {
    struct fk_game game;
    struct findings findings;
    const struct load_plan *plan;
    void *own;                        /* whatever else the thread's command keeps */
    const struct fk_variant *variant; /* NULL where the record did not get that far */
    struct fk_outcome outcome;        /* where the main line ends, or could not go on */
    unsigned draws;           /* if there is none, a bit for each enum fk_draw_claim that holds */
    bool is_played_out;       /* every turn could be read and played */
    bool overrides_variant;   /* the record names another game than -v does */
    bool has_unknown_variant; /* which is then its only finding */

    /* The rest is private. */
    size_t base;       /* where, in the record, the text that the library was given begins */
    bool is_placeless; /* that text is a translation of the record */
    bool is_read_whole;
    fk_turn_visitor *follow;
    void *follower;
    struct fk_starter *starter;
    const struct fk_variant *lettered; /* the last game that the letters were found to suit */
    struct fk_history history;
    struct buffer translation, scratch;
};

/* False where the findings have an error. The game points into the record's text. A position is a
 * game with no turns, whose operations become tags: see records/operations.h. */
bool load_record(struct loader *loader, const struct record *record);

/* How much of a record is read. For the first two, PGN needs no rules. */
enum extent { ITS_TAGS, ITS_SYNTAX, ITS_START };

/* The two halves of load_record. A record may be played if it has been read with ITS_START and
 * that returned true, which it does for the turns before an error too. `follow` is as in
 * fk_replay. */
bool read_record(struct loader *loader, const struct record *record, enum extent extent);
bool play_record(struct loader *loader, const struct record *record, fk_turn_visitor *follow,
                 void *follower);

/* The name of the board's ending, or else of the first of the draws; or NULL. */
const char *name_of_ending(const struct loader *loader);

void loader_free(struct loader *loader);

#endif
