/* Plays a game's items through the rules: the main line and every variation. */
#include <stdlib.h>

#include "board/template.h"
#include "game/error.h"
#include "notation/pgn_bird.h"
#include "notation/pgn_player.h"
#include "notation/turn_read.h"

/* Lapses that mark a file's style more than one turn, and are told of once in a game. */
enum {
    STYLE_LAPSES = FK_NEEDLESS_ORIGIN | FK_ODD_SPELLING | FK_LONG_ALGEBRAIC | FK_COORDINATES,
};

OUT_OF_LINE bool fail_for_memory(struct player *player, const struct fk_item *item)
{
    struct fk_error error;
    fk_fail_as(&error, FK_ERROR_NO_MEMORY, 0, "there is not enough memory for this game");
    return fail_turn(player, item, &error);
}

static void tell_lapses(struct player *player, const struct fk_item *turn, unsigned lapses)
{
    lapses &= ~player->told_lapses;
    player->told_lapses |= lapses & STYLE_LAPSES;
    for (; lapses; lapses &= lapses - 1)
        tell(player, false, turn, fk_describe_lapse(lapses));
}

static inline void watch_main_line(struct player *player, const struct fk_item *item,
                                   const struct fk_turn *turn)
{
    if (turn->steps[0].type == FK_NULL_MOVE)
        tell(player, false, item, "a null move in the main line");
    watch_position(&player->watch, &player->game->end);
}

/* SAN is written in the position before the turn, but most games are in SAN already. So that
 * position is kept only from the first turn that needs it, and is found then by playing again. */
static bool respell_in_san(struct player *player, struct fk_item *item, const struct fk_turn *turn)
{
    struct fk_game *game = player->game;
    if (!player->keeps_before &&
        !fk_walk_items(game, (size_t)(item - game->items), &player->before, NULL, NULL))
        return false;
    player->keeps_before = true;
    char *out = reserve_text(game, FK_TURN_SIZE);
    if (out)
        item->text = keep_text(game, fk_play_recorded_san(&player->before, turn, item->text,
                                                          player->replay->letters, out));
    return out != NULL;
}

/* False where memory runs out. */
static bool respell(struct player *player, struct fk_item *item, const struct fk_turn *turn,
                    unsigned lapses)
{
    struct fk_game *game = player->game;
    const struct fk_replay *replay = player->replay;
    if (replay->spelling == FK_AS_WRITTEN || player->has_failed)
        return true;
    if (replay->spelling == FK_IN_SAN)
        return (!lapses && replay->letters == game->letters) || respell_in_san(player, item, turn);
    char *out = reserve_text(game, FK_TURN_SIZE);
    if (out)
        item->text =
            keep_text(game, fk_write_recorded_coordinates(&game->end, turn, item->text, out));
    return out != NULL;
}

/* Gives the turn its true number and side, and keeps the position where it will be needed. */
static inline bool prepare_turn(struct player *player, struct fk_item *item)
{
    const struct fk_position *position = &player->game->end;
    uint32_t number = item->number;
    uint8_t side = item->side;
    item->number = position->move_number;
    item->side = position->side;
    bool may_be_unnumbered = (number == 0) & (item->side == FK_BLACK);
    if (RARELY(!(may_be_unnumbered | ((number == item->number) & (side <= item->side)))) &&
        !fk_judge_number(player, item, number, side))
        return false;
    if (player->keeps_before)
        fk_copy(&player->before, position);
    return !item->has_variation || fk_mark_fork(&player->lines) || fail_for_memory(player, item);
}

INLINE bool play_turn(struct player *player, struct fk_item *item, enum fk_spelling spelling,
                      bool wants_warnings, fk_turn_visitor *follow)
{
    struct fk_game *game = player->game;
    struct fk_turn turn;
    struct fk_error error;
    unsigned lapses;
    if (!prepare_turn(player, item))
        return false;
    if (!play_text(&game->end, item->text, game->letters, &turn, &lapses, &error))
        return fail_turn(player, item, &error);

    if (RARELY(player->keeps_before) && is_recorded_otherwise(game->end.variant, &turn))
        lapses = fk_lapses_in_record(&player->before, &turn, item->text, game->letters, lapses);
    game->turns += player->lines.depth == 0;
    if (wants_warnings && lapses)
        tell_lapses(player, item, lapses);
    if (wants_warnings && player->lines.depth == 0)
        watch_main_line(player, item, &turn);
    if (follow && player->lines.depth == 0 &&
        !follow(player->replay->follower, &turn, &game->end)) {
        game->was_stopped = true;
        return false;
    }
    return spelling == FK_AS_WRITTEN || respell(player, item, &turn, lapses) ||
           fail_for_memory(player, item);
}

/* Whether the item is a lone N that would make a legal turn with the word after it. */
OUT_OF_LINE bool may_be_knights_letter(const struct fk_game *game, const struct fk_item *item)
{
    const struct fk_item *next = item + 1;
    char joined[FK_TURN_SIZE] = "N";
    if (next == game->items + game->item_count || next->type != FK_ITEM_TURN || next->number != 0 ||
        next->text.length >= sizeof joined)
        return false;
    memcpy(joined + 1, next->text.start, next->text.length);
    return is_legal_text(game->end, (struct fk_text){joined, next->text.length + 1}, game->letters);
}

static bool pass_item(struct player *player, struct fk_item *item)
{
    const struct fk_game *game = player->game;
    fk_change_line(&player->lines, item);
    if (item->type != FK_ITEM_NAG)
        return true;
    item->number += item->side == FK_BLACK && game->end.side == FK_WHITE && game->turns > 0;
    item->side = FK_WHITE;
    if (item->text.length == 0 || !may_be_knights_letter(game, item))
        return true;
    struct fk_error error;
    fk_fail_as(&error, FK_ERROR_AMBIGUOUS_TURN, item->offset, LONE_N);
    return fail_turn(player, NULL, &error);
}

/* The item that closes the line, or `end`. */
static struct fk_item *end_of_line(struct fk_item *item, const struct fk_item *end)
{
    for (size_t depth = 0; item < end; item++) {
        if (item->type == FK_ITEM_CLOSE && depth-- == 0)
            break;
        depth += item->type == FK_ITEM_OPEN;
    }
    return item;
}

INLINE void play_items(struct player *player, enum fk_spelling spelling, bool wants_warnings,
                       fk_turn_visitor *follow)
{
    struct fk_item *end = player->game->items + player->game->item_count;
    for (struct fk_item *item = player->game->items; item < end; item++) {
        if (!RARELY(item->type != FK_ITEM_TURN)) {
            if (play_turn(player, item, spelling, wants_warnings, follow))
                continue;
        } else if (item->type == FK_ITEM_OPEN && player->replay->skips_variations) {
            item = end_of_line(item + 1, end - 1);
            continue;
        } else if (pass_item(player, item)) {
            continue;
        }
        if (player->game->was_stopped)
            return;
        item = end_of_line(item, end) - 1;
    }
}

/* Nearly all the time goes here, so checking and picking each have a copy compiled for them. */
static void play_in_best_way(struct player *player)
{
    const struct fk_replay *replay = player->replay;
    bool wants_warnings = replay->listener.wants_warnings;
    if (replay->spelling == FK_AS_WRITTEN && wants_warnings && !replay->follow)
        play_items(player, FK_AS_WRITTEN, true, NULL);
    else if (replay->spelling == FK_AS_WRITTEN && !wants_warnings)
        play_items(player, FK_AS_WRITTEN, false, replay->follow);
    else
        play_items(player, replay->spelling, wants_warnings, replay->follow);
}

bool fk_play_game(struct fk_game *game, const struct fk_replay *replay)
{
    struct player player = {.game = game,
                            .replay = replay,
                            .lines.position = &game->end,
                            .keeps_before = records_whole_turns(game->start.variant),
                            .told_lapses = replay->expects_numbers ? 0 : FK_COORDINATES};
    fk_copy(&game->end, &game->start);
    game->turns = 0;
    game->was_stopped = false;
    if (replay->listener.wants_warnings)
        watch_position(&player.watch, &game->start);
    fk_judge_first_turn(&player);
    if (game->item_count > 0)
        play_in_best_way(&player);
    if (player.lines.depth > 0)
        fk_copy(&game->end, &player.lines.forks[0].after);
    if (replay->spelling != FK_AS_WRITTEN)
        game->letters = replay->spelling == FK_IN_SAN ? replay->letters : NULL;
    if (player.watch.is_suspect)
        fk_tell_of_draw(game, &replay->listener);
    free(player.lines.forks);
    return !player.has_failed;
}
