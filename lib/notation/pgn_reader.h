/* The PGN reader's state, shared by the part for a game's structure and the part for its words. */
#ifndef FK_NOTATION_PGN_READER_H
#define FK_NOTATION_PGN_READER_H

#include "game/error.h"
#include "notation/pgn_game.h"
#include "notation/pgn_words.h"

enum repair {
    REPAIR_TAG,
    REPAIR_GLYPH,
    REPAIR_NUMBER,
    REPAIR_LONE_NUMBER,
    REPAIR_EN_PASSANT,
    REPAIR_EMPTY_VARIATION,
    REPAIR_RESULT,
    REPAIR_EXTRA_RESULT,
    REPAIR_REPEATED_TAG,

    FIRST_DOUBT,
    DOUBT_TAG_END = FIRST_DOUBT,
    DOUBT_TWO_TAGS,
    DOUBT_STRAY_BRACE,
    DOUBT_INNER_BRACE,
    DOUBT_PADDING,
    DOUBT_FORFEIT,
    DOUBT_LAST_CASTLING,
};

/* A move number that waits for its turn. */
struct numbering {
    uint32_t number;
    uint8_t side;
};

struct reader {
    struct fk_game *game;
    const struct fk_listener *listener;
    const char *start, *at, *end;
    struct numbering next;
    bool has_movetext, stops_at_turns;
    uint64_t name_bits; /* a bit for each tag's name, by a weak hash */
    size_t inner_brace; /* how many items there were after the last comment with a { in it */
    unsigned repairs;   /* a bit for each that has been told of */
    int depth;
    size_t openings[FK_DEEPEST_VARIATION]; /* the items that opened the enclosing variations */
    struct fk_error error;
};

static inline uint32_t offset_of(const struct reader *reader, const char *at)
{
    return (uint32_t)(at - reader->start);
}

static inline bool refuse(struct reader *reader, const char *at, const char *message)
{
    return fk_fail_as(&reader->error, FK_ERROR_SYNTAX, offset_of(reader, at), "%s", message);
}

static inline bool refuse_for_memory(struct reader *reader)
{
    return fk_fail_as(&reader->error, FK_ERROR_NO_MEMORY, offset_of(reader, reader->at),
                      "there is not enough memory for this game");
}

static inline bool add_item(struct reader *reader, struct fk_item item, const char *at)
{
    if (!reserve_items(reader->game, 1))
        return refuse_for_memory(reader);
    item.offset = offset_of(reader, at);
    reader->game->items[reader->game->item_count++] = item;
    return true;
}

/* Warns of each kind of repair once in a game. */
void fk_forgive(struct reader *reader, const char *at, enum repair repair);

static inline void drop_number(struct reader *reader, const char *at)
{
    if (reader->next.number != 0)
        fk_forgive(reader, at, REPAIR_LONE_NUMBER);
    reader->next = (struct numbering){0};
}

/* Each takes what is at the reader's place, and returns false after an error. */
bool fk_read_nag(struct reader *reader);
bool fk_read_any_word(struct reader *reader);
bool fk_read_words(struct reader *reader); /* one word or more */

/* False where the word, which the reader has just passed, is no result and follows none. */
bool fk_read_result(struct reader *reader, struct fk_text word, bool *is_well);

#endif
