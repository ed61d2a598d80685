/* Game records: reading, replaying and writing PGN. */
#ifndef FAIRYKIT_PGN_H
#define FAIRYKIT_PGN_H

#include "notation.h"
#include "stream.h"

enum {
    FK_GAME_BYTES = 64 << 20,
    FK_TAG_BYTES = 64 << 10,
    FK_MOST_TAGS = 1000,
    FK_DEEPEST_VARIATION = 1000,
};

/* The tags that mean something to the library; the seven-tag roster comes first. */
enum fk_tag_role {
    FK_TAG_EVENT,
    FK_TAG_SITE,
    FK_TAG_DATE,
    FK_TAG_ROUND,
    FK_TAG_WHITE,
    FK_TAG_BLACK,
    FK_TAG_RESULT,
    FK_TAG_VARIANT,
    FK_TAG_SET_UP,
    FK_TAG_FEN,
    FK_TAG_OTHER,
};

struct fk_tag {
    struct fk_text name, value; /* the value has no escapes */
    uint32_t offset;            /* of the value, in the text that was read */
    enum fk_tag_role role;
};

enum fk_item_type { FK_ITEM_TURN, FK_ITEM_NAG, FK_ITEM_COMMENT, FK_ITEM_OPEN, FK_ITEM_CLOSE };

/* A game's tree is its items in the order of writing. FK_ITEM_OPEN and FK_ITEM_CLOSE enclose a
 * variation, which takes the place of the last turn before it in the enclosing line. */
struct fk_item {
    struct fk_text text; /* a turn; a comment without its braces and outer space; or a NAG's N */
    uint32_t offset;     /* in the text that was read */
    uint32_t number;     /* a NAG, or a turn's move number: until it is played, as written or 0 */
    uint8_t type;        /* enum fk_item_type */
    uint8_t side;        /* who makes a turn; until it is played, Black if "..." said so */
    bool has_variation;  /* one takes this turn's place */
};

/* "*", "1-0", "0-1" or "1/2-1/2"; and back, with FK_NO_RESULT for a text that is no result. */
const char *fk_name_of_result(enum fk_result result);
enum fk_result fk_result_named(struct fk_text name);

/* As fk_result_named, but also for a forfeit or a penalty as tournaments write it: "+/-", "1-0 ff".
 * One that PGN has no word for, such as "0-0" or "1/2-0", is FK_UNDECIDED. */
enum fk_result fk_result_meant(struct fk_text text);

/* A zeroed game is empty. Tags and items may be removed by closing the gap. */
struct fk_game {
    struct fk_position start; /* set it, as fk_start_from_tags does, before playing */
    struct fk_position end;   /* of the main line, from fk_play_game */
    size_t turns;             /* likewise */
    bool was_stopped;         /* likewise: by `follow`, so that the two are of where it did */
    const struct fk_letters *letters; /* those that the turns are spelt in */
    struct fk_tag *tags;
    struct fk_item *items;
    size_t tag_count, item_count;
    enum fk_result result; /* what ends the movetext */
    uint32_t result_offset;
    bool has_usual_start; /* a promise that `start` is from fk_start, which spares writing it */
    struct fk_text variant_name; /* how the record spells the game of `start`; or empty */
    struct fk_text start_fen;    /* its FEN, where only that says that the game is a 960 form */
    struct fk_storage *storage;
};

/* Clearing keeps the memory for the next game. */
void fk_clear_game(struct fk_game *game);
void fk_free_game(struct fk_game *game);

/* NULL where there is none. Case is ignored. */
const struct fk_tag *fk_find_tag(const struct fk_game *game, const char *name);

/* These copy what they are given, and return false where memory runs out. */
bool fk_add_tag(struct fk_game *game, struct fk_text name, struct fk_text value);
bool fk_add_item(struct fk_game *game, struct fk_item item);

/* Adds a legal turn in SAN, with the game's letters, and plays it. */
bool fk_add_turn(struct fk_game *game, struct fk_position *position, const struct fk_turn *turn);

/* What is wrong in a game, or had to be forgiven. It is good only during the call. */
struct fk_remark {
    bool is_error;
    const struct fk_item *turn; /* the one that it is about, or NULL */
    size_t offset;
    const char *message;
    enum fk_error_code code;
    bool is_doubt; /* a warning that the repair may not be what was meant */
};

struct fk_listener {
    void (*hear)(void *context, const struct fk_remark *remark);
    void *context;
    bool wants_warnings; /* errors and doubts are always told */
};

/* Reads one game's syntax, which needs no rules, into a game that then points into `text`.
 * False after an error; the game then has what came before it. */
bool fk_read_pgn(struct fk_game *game, struct fk_text text, const struct fk_listener *listener);

/* Likewise, but it stops where the turns begin. */
bool fk_read_tags(struct fk_game *game, struct fk_text text, const struct fk_listener *listener);

/* Gives games their starts, and spares a run of like games the search for it. One thread's own. */
struct fk_starter;

/* `variant` is the game, and `fen` the start, of a record that names none; `fen` may be NULL, and
 * is not copied. NULL where memory runs out. */
struct fk_starter *fk_starter_new(struct fk_catalog *catalog, const struct fk_variant *variant,
                                  const char *fen);
void fk_starter_free(struct fk_starter *starter);

/*
 * Each of the next three sets a game's start, or tells the listener of an error and returns false.
 * A right that the board rules out is dropped, as a doubt with the code FK_ERROR_BAD_RIGHT. Rights
 * that name rooks by their files choose the game's 960 form where they need it.
 */

/* From the tags Variant, FEN and SetUp. A bare board starts with Black where the tag Stipulation
 * says so. */
bool fk_start_from_tags(struct fk_starter *starter, struct fk_game *game,
                        const struct fk_listener *listener);

/* From a FEN, or the usual start where it is NULL. Offsets count from the FEN's start. */
bool fk_start_from_fen(struct fk_starter *starter, struct fk_game *game, const struct fk_text *fen,
                       const struct fk_listener *listener);

/* From a line of EPD, whose parts go to `epd`. */
bool fk_start_from_epd(struct fk_starter *starter, struct fk_game *game, struct fk_text line,
                       struct fk_epd *epd, const struct fk_listener *listener);

/* The game that the last record named, or else the usual one, even if its start was refused. NULL
 * where the name was unknown. */
const struct fk_variant *fk_variant_named_last(const struct fk_starter *starter);

enum fk_spelling { FK_AS_WRITTEN, FK_IN_SAN, FK_IN_COORDINATES };

struct fk_replay {
    enum fk_spelling spelling;        /* what becomes of each turn's text */
    const struct fk_letters *letters; /* for FK_IN_SAN */
    bool expects_numbers;             /* a missing move number gets a warning */
    struct fk_listener listener;
    bool skips_variations;

    /* If not NULL, it is called after each turn of the main line, and returns false to stop. */
    fk_turn_visitor *follow;
    void *follower;
};

/* Plays every line from the game's start, and gives each turn its number and side. An error ends
 * its line but no other; the result is false if there was one. */
bool fk_play_game(struct fk_game *game, const struct fk_replay *replay);

/* `turn` is NULL for any other item. `position` is where the item's line stands after it, and for
 * FK_ITEM_CLOSE where the enclosing line does. `depth` goes with it, and is 0 in the main line. */
struct fk_visit {
    const struct fk_item *item;
    const struct fk_turn *turn;
    const struct fk_position *position;
    int depth;
};

typedef void fk_item_visitor(void *context, const struct fk_visit *visit);

/* Visits each item of a game that plays without error. False where memory runs out. */
bool fk_walk_game(const struct fk_game *game, fk_item_visitor *visit, void *context);

/* As fk_write_coordinates, for a turn of a record: in Duck, a king's capture has the duck's step.
 * `after` is where the turn leads, and `written` its item's text, or empty. */
size_t fk_write_recorded_coordinates(const struct fk_position *after, const struct fk_turn *turn,
                                     struct fk_text written, char out[FK_TURN_SIZE]);

/* Makes the tags those of export format: the roster first, unless it is not wanted, and Result,
 * Variant, SetUp and FEN true to the game's result, `variant_name` and start. False where memory
 * runs out. */
bool fk_complete_tags(struct fk_game *game, bool wants_roster);

/* Writes the tags as they are, the movetext in export format and an empty line, with no NUL.
 * `out` must have fk_pgn_size bytes. The turns must have been played, or added by fk_add_turn. */
size_t fk_pgn_size(const struct fk_game *game);
size_t fk_write_pgn(const struct fk_game *game, char *out);

#endif
