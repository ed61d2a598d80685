/* A game's memory, for the reader and the player, which fill it in place. */
#ifndef FK_NOTATION_PGN_GAME_H
#define FK_NOTATION_PGN_GAME_H

#include "fairykit/pgn.h"

/* Text lives in chunks that never move, newest first. */
struct chunk {
    struct chunk *older;
    size_t size;
    char bytes[];
};

/* An N by itself marks a novelty. Its NAG keeps that text, since it may be a knight's letter. */
#define LONE_N \
    "a lone N is unclear here: join a knight's letter to its square, or write a novelty as $146"

struct fk_storage {
    size_t tag_capacity, item_capacity;
    struct chunk *chunk;
    char *spare; /* the unused end of the newest chunk */
    size_t spare_size;
};

/* Each of these makes room, and returns false where memory runs out. */
bool fk_grow_tags(struct fk_game *game, size_t more);
bool fk_grow_items(struct fk_game *game, size_t more);
bool fk_grow_text(struct fk_game *game, size_t more);

static inline bool reserve_tags(struct fk_game *game, size_t more)
{
    return (game->storage && game->storage->tag_capacity - game->tag_count >= more) ||
           fk_grow_tags(game, more);
}

static inline bool reserve_items(struct fk_game *game, size_t more)
{
    return (game->storage && game->storage->item_capacity - game->item_count >= more) ||
           fk_grow_items(game, more);
}

/* Where up to `size` bytes may be written, or NULL. keep_text then makes them last. */
static inline char *reserve_text(struct fk_game *game, size_t size)
{
    bool has_room = game->storage && game->storage->spare_size > size;
    return has_room || fk_grow_text(game, size) ? game->storage->spare : NULL;
}

static inline struct fk_text keep_text(struct fk_game *game, size_t length)
{
    struct fk_text text = {game->storage->spare, length};
    game->storage->spare += length;
    game->storage->spare_size -= length;
    return text;
}

/* `turn` is the one that the error is about, or NULL. Returns false. */
static inline bool tell_error(const struct fk_listener *listener, const struct fk_error *error,
                              const struct fk_item *turn)
{
    struct fk_remark remark = {.is_error = true,
                               .turn = turn,
                               .offset = turn ? turn->offset : error->offset,
                               .message = error->message,
                               .code = error->code};
    listener->hear(listener->context, &remark);
    return false;
}

/* Marks the turn whose place a variation added now would take. False where there is none. */
bool fk_note_variation(struct fk_game *game);

enum fk_tag_role fk_role_of_tag(struct fk_text name);

#endif
