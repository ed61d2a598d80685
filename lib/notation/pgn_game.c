/* Keeping and building a game's tags and items. */
#include "notation/pgn_game.h"

#include <stdlib.h>
#include <string.h>

#include "notation/pgn_bird.h"

static void free_chunks(struct chunk *chunk)
{
    while (chunk) {
        struct chunk *older = chunk->older;
        free(chunk);
        chunk = older;
    }
}

void fk_clear_game(struct fk_game *game)
{
    game->start.variant = game->end.variant = NULL;
    game->has_usual_start = false;
    game->letters = NULL;
    game->variant_name = game->start_fen = (struct fk_text){0};
    game->turns = game->tag_count = game->item_count = 0;
    game->result = FK_UNDECIDED;
    game->result_offset = 0;
    struct fk_storage *storage = game->storage;
    if (storage && storage->chunk) {
        free_chunks(storage->chunk->older);
        storage->chunk->older = NULL;
        storage->spare = storage->chunk->bytes;
        storage->spare_size = storage->chunk->size;
    }
}

void fk_free_game(struct fk_game *game)
{
    if (game->storage)
        free_chunks(game->storage->chunk);
    free(game->storage);
    free(game->tags);
    free(game->items);
    *game = (struct fk_game){0};
}

static bool has_storage(struct fk_game *game)
{
    if (!game->storage)
        game->storage = calloc(1, sizeof *game->storage);
    return game->storage != NULL;
}

/* NULL, with the array as it was, where memory runs out. */
static void *grown(void *array, size_t *capacity, size_t needed, size_t size)
{
    size_t count = needed + needed / 2 + 16;
    void *larger = count <= SIZE_MAX / size ? realloc(array, count * size) : NULL;
    if (larger)
        *capacity = count;
    return larger;
}

bool fk_grow_tags(struct fk_game *game, size_t more)
{
    if (!has_storage(game))
        return false;
    struct fk_tag *tags =
        grown(game->tags, &game->storage->tag_capacity, game->tag_count + more, sizeof *tags);
    game->tags = tags ? tags : game->tags;
    return tags != NULL;
}

bool fk_grow_items(struct fk_game *game, size_t more)
{
    if (!has_storage(game))
        return false;
    struct fk_item *items =
        grown(game->items, &game->storage->item_capacity, game->item_count + more, sizeof *items);
    game->items = items ? items : game->items;
    return items != NULL;
}

bool fk_grow_text(struct fk_game *game, size_t more)
{
    if (!has_storage(game))
        return false;
    struct fk_storage *storage = game->storage;
    size_t size = more + (storage->chunk ? 2 * storage->chunk->size : 2048);
    struct chunk *chunk = malloc(sizeof *chunk + size);
    if (!chunk)
        return false;
    chunk->older = storage->chunk;
    chunk->size = storage->spare_size = size;
    storage->chunk = chunk;
    storage->spare = chunk->bytes;
    return true;
}

static bool copy_text(struct fk_game *game, struct fk_text *text)
{
    char *copy = reserve_text(game, text->length);
    if (!copy)
        return false;
    if (text->length > 0)
        memcpy(copy, text->start, text->length);
    *text = keep_text(game, text->length);
    return true;
}

bool fk_add_tag(struct fk_game *game, struct fk_text name, struct fk_text value)
{
    if (!reserve_tags(game, 1) || !copy_text(game, &name) || !copy_text(game, &value))
        return false;
    game->tags[game->tag_count++] = (struct fk_tag){name, value, 0, fk_role_of_tag(name)};
    return true;
}

/* The NAGs and comments on the way are marked too, so that none is passed twice. */
bool fk_note_variation(struct fk_game *game)
{
    for (size_t i = game->item_count; i-- > 0;) {
        struct fk_item *item = &game->items[i];
        if (item->has_variation || item->type == FK_ITEM_OPEN || item->type == FK_ITEM_CLOSE)
            return item->type != FK_ITEM_OPEN;
        item->has_variation = true;
        if (item->type == FK_ITEM_TURN)
            return true;
    }
    return false;
}

bool fk_add_item(struct fk_game *game, struct fk_item item)
{
    if (!reserve_items(game, 1) || !copy_text(game, &item.text))
        return false;
    if (item.type == FK_ITEM_OPEN)
        fk_note_variation(game);
    game->items[game->item_count++] = item;
    return true;
}

bool fk_add_turn(struct fk_game *game, struct fk_position *position, const struct fk_turn *turn)
{
    char san[FK_TURN_SIZE];
    struct fk_item item = {
        .type = FK_ITEM_TURN, .number = position->move_number, .side = position->side};
    item.text =
        (struct fk_text){san, fk_play_recorded_san(position, turn, item.text, game->letters, san)};
    return fk_add_item(game, item);
}
