/* Going into and out of a game's variations. */
#include <stdlib.h>

#include "notation/pgn_player.h"

bool fk_mark_fork(struct lines *lines)
{
    if (lines->depth >= lines->capacity) {
        int capacity = 2 * lines->depth + 4;
        struct fork *forks = realloc(lines->forks, (size_t)capacity * sizeof *forks);
        if (!forks)
            return false;
        lines->forks = forks;
        lines->capacity = capacity;
    }
    fk_copy(&lines->forks[lines->depth].before, lines->position);
    return true;
}

void fk_change_line(struct lines *lines, const struct fk_item *item)
{
    if (item->type == FK_ITEM_OPEN && lines->depth < lines->capacity) {
        struct fork *fork = &lines->forks[lines->depth++];
        fk_copy(&fork->after, lines->position);
        fk_copy(lines->position, &fork->before);
    } else if (item->type == FK_ITEM_CLOSE && lines->depth > 0) {
        fk_copy(lines->position, &lines->forks[--lines->depth].after);
    }
}

bool fk_walk_items(const struct fk_game *game, size_t count, struct fk_position *position,
                   fk_item_visitor *visit, void *context)
{
    struct lines lines = {.position = position};
    fk_copy(position, &game->start);
    bool is_well = true;
    for (size_t i = 0; is_well && i < count; i++) {
        const struct fk_item *item = &game->items[i];
        bool is_turn = item->type == FK_ITEM_TURN;
        struct fk_turn turn;
        struct fk_error error;
        unsigned lapses;
        if (is_turn)
            is_well = (!item->has_variation || fk_mark_fork(&lines)) &&
                      fk_play_text(position, item->text, game->letters, &turn, &lapses, &error);
        else
            fk_change_line(&lines, item);
        if (is_well && visit)
            visit(context, &(struct fk_visit){item, is_turn ? &turn : NULL, position, lines.depth});
    }
    free(lines.forks);
    return is_well;
}

bool fk_walk_game(const struct fk_game *game, fk_item_visitor *visit, void *context)
{
    struct fk_position position;
    return fk_walk_items(game, game->item_count, &position, visit, context);
}
