#include "notation/pgn_draws.h"

struct draw_search {
    const struct fk_listener *listener; /* NULL once it has been told */
    enum fk_draw draw;
    struct fk_history history;
};

static void look_for_draw(void *context, const struct fk_visit *visit)
{
    struct draw_search *search = context;
    if (!visit->turn || visit->depth > 0 || !search->listener)
        return;
    if (search->draw == FK_NO_DRAW) {
        search->draw = fk_history_add(&search->history, visit->position);
        return;
    }
    struct fk_remark remark = {
        .turn = visit->item,
        .offset = visit->item->offset,
        .message =
            search->draw == FK_FIVEFOLD
                ? "play goes on after a fivefold repetition, which is a draw"
                : "play goes on after 75 moves with no capture or pawn move, which is a draw"};
    search->listener->hear(search->listener->context, &remark);
    search->listener = NULL;
}

void fk_tell_of_draw(const struct fk_game *game, const struct fk_listener *listener)
{
    struct draw_search search = {.listener = listener};
    search.draw = fk_history_start(&search.history, &game->start);
    fk_walk_game(game, look_for_draw, &search);
}
