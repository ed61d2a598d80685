/* The state of a game's replay, shared by the parts for its turns, its lines and its numbers. */
#ifndef FK_NOTATION_PGN_PLAYER_H
#define FK_NOTATION_PGN_PLAYER_H

#include "notation/pgn_draws.h"
#include "notation/pgn_game.h"

/* Where a line stood before and after the turn whose variations are being played. */
struct fork {
    struct fk_position before, after;
};

struct lines {
    struct fk_position *position;
    struct fork *forks; /* by depth */
    int depth, capacity;
};

struct player {
    struct fk_game *game;
    const struct fk_replay *replay;
    struct lines lines;
    unsigned told_lapses;
    bool has_told_number, may_restart, has_failed, keeps_before;
    struct draw_watch watch;
    struct fk_position before;
};

/* Call this before a turn that has a variation. False where memory runs out. */
bool fk_mark_fork(struct lines *lines);

/* Follows any item that is not a turn. */
void fk_change_line(struct lines *lines, const struct fk_item *item);

/* Takes `position` through the first `count` items. `visit` may be NULL. */
bool fk_walk_items(const struct fk_game *game, size_t count, struct fk_position *position,
                   fk_item_visitor *visit, void *context);

static inline void tell(const struct player *player, bool is_doubt, const struct fk_item *turn,
                        const char *message)
{
    struct fk_remark remark = {
        .turn = turn, .offset = turn->offset, .message = message, .is_doubt = is_doubt};
    player->replay->listener.hear(player->replay->listener.context, &remark);
}

static inline bool fail_turn(struct player *player, const struct fk_item *item,
                             const struct fk_error *error)
{
    player->has_failed = true;
    return tell_error(&player->replay->listener, error, item);
}

static inline bool is_legal_text(struct fk_position position, struct fk_text text,
                                 const struct fk_letters *letters)
{
    return fk_play_text(&position, text, letters, &(struct fk_turn){0}, &(unsigned){0},
                        &(struct fk_error){0});
}

/* For a turn whose `number` and `side`, as written, are not its own. False after an error. */
bool fk_judge_number(struct player *player, const struct fk_item *turn, uint32_t number,
                     uint8_t side);

/* Before any turn is played. */
void fk_judge_first_turn(struct player *player);

#endif
