/* Plays a game's items through the rules: the main line and every variation. */
#include <stdlib.h>

#include "board/template.h"
#include "game/error.h"
#include "notation/pgn_draws.h"
#include "notation/pgn_game.h"
#include "notation/turn_read.h"

/* Lapses that mark a file's style more than one turn, and are told of once in a game. */
enum {
    STYLE_LAPSES = FK_NEEDLESS_ORIGIN | FK_ODD_SPELLING | FK_LONG_ALGEBRAIC | FK_COORDINATES,
};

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
    bool has_told_number, may_restart, has_failed, has_stopped, keeps_before;
    struct draw_watch watch;
    struct fk_position before;
};

/* Call this before a turn that has a variation. False where memory runs out. */
static bool mark_fork(struct lines *lines)
{
    if (lines->depth >= lines->capacity) {
        int capacity = 2 * lines->depth + 4;
        struct fork *forks = reallocarray(lines->forks, (size_t)capacity, sizeof *forks);
        if (!forks)
            return false;
        lines->forks = forks;
        lines->capacity = capacity;
    }
    fk_copy(&lines->forks[lines->depth].before, lines->position);
    return true;
}

/* Follows any item that is not a turn. */
static void change_line(struct lines *lines, const struct fk_item *item)
{
    if (item->type == FK_ITEM_OPEN && lines->depth < lines->capacity) {
        struct fork *fork = &lines->forks[lines->depth++];
        fk_copy(&fork->after, lines->position);
        fk_copy(lines->position, &fork->before);
    } else if (item->type == FK_ITEM_CLOSE && lines->depth > 0) {
        fk_copy(lines->position, &lines->forks[--lines->depth].after);
    }
}

/* Takes `position` through the first `count` items. `visit` may be NULL. */
static bool walk(const struct fk_game *game, size_t count, struct fk_position *position,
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
            is_well = (!item->has_variation || mark_fork(&lines)) &&
                      fk_play_text(position, item->text, game->letters, &turn, &lapses, &error);
        else
            change_line(&lines, item);
        if (is_well && visit)
            visit(context, &(struct fk_visit){item, is_turn ? &turn : NULL, position, lines.depth});
    }
    free(lines.forks);
    return is_well;
}

bool fk_walk_game(const struct fk_game *game, fk_item_visitor *visit, void *context)
{
    struct fk_position position;
    return walk(game, game->item_count, &position, visit, context);
}

OUT_OF_LINE void tell(const struct player *player, bool is_doubt, const struct fk_item *turn,
                      const char *message)
{
    struct fk_remark remark = {
        .turn = turn, .offset = turn->offset, .message = message, .is_doubt = is_doubt};
    player->replay->listener.hear(player->replay->listener.context, &remark);
}

OUT_OF_LINE bool fail_turn(struct player *player, const struct fk_item *item,
                           const struct fk_error *error)
{
    player->has_failed = true;
    return tell_error(&player->replay->listener, error, item);
}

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

static void tell_number(struct player *player, const struct fk_item *turn, uint32_t number,
                        uint8_t side)
{
    if (!player->replay->listener.wants_warnings || player->has_told_number ||
        (number == 0 && !player->replay->expects_numbers))
        return;
    player->has_told_number = true;
    struct fk_error words;
    if (number == 0)
        fk_fail(&words, 0, "the move number is missing");
    else
        fk_fail(&words, 0, "the move number is written %u%s", number, side ? "..." : ".");
    tell(player, false, turn, words.message);
}

static bool is_legal_text(struct fk_position position, struct fk_text text,
                          const struct fk_letters *letters)
{
    return fk_play_text(&position, text, letters, &(struct fk_turn){0}, &(unsigned){0},
                        &(struct fk_error){0});
}

static bool suits_both_sides(const struct fk_game *game, const struct fk_item *turn)
{
    struct fk_position passed = game->end;
    return is_legal_text(passed, turn->text, game->letters) && fk_pass(&passed) &&
           is_legal_text(passed, turn->text, game->letters);
}

static const struct fk_item *first_turn(const struct fk_game *game)
{
    for (size_t i = 0; i < game->item_count; i++)
        if (game->items[i].type == FK_ITEM_TURN)
            return &game->items[i];
    return NULL;
}

/* For a turn whose `number` and `side`, as written, are not its own. False after an error. */
OUT_OF_LINE bool judge_number(struct player *player, const struct fk_item *turn, uint32_t number,
                              uint8_t side)
{
    if (side > turn->side && suits_both_sides(player->game, turn)) {
        struct fk_error error;
        fk_fail_as(&error, FK_ERROR_AMBIGUOUS_TURN, 0,
                   "its dots make it Black's, but White is to move, and either could play it");
        return fail_turn(player, turn, &error);
    }
    if (number == 1 && side == FK_WHITE && turn->number > 1 && player->lines.depth == 0 &&
        player->game->turns > 0 && player->may_restart) {
        player->may_restart = false;
        player->has_told_number = true;
        tell(player, true, turn, "the numbers start again at 1, but the game is taken to go on");
    }
    tell_number(player, turn, number, side);
    return true;
}

/* A FEN may give the move to the wrong side. Problemists, though, number Black's first turn 1. */
static void judge_first_turn(struct player *player)
{
    const struct fk_game *game = player->game;
    const struct fk_item *turn = first_turn(game);
    player->may_restart = turn && turn->number != 0;
    if (player->may_restart && turn->side == FK_WHITE && game->start.side == FK_BLACK &&
        !fk_find_tag(game, "Stipulation") && suits_both_sides(game, turn))
        tell(player, true, turn,
             "its number makes it White's, but Black is to move, so it is taken for Black's");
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
        !walk(game, (size_t)(item - game->items), &player->before, NULL, NULL))
        return false;
    player->keeps_before = true;
    char *out = reserve_text(game, FK_TURN_SIZE);
    if (out)
        item->text =
            keep_text(game, fk_play_san(&player->before, turn, player->replay->letters, out));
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
        item->text = keep_text(game, fk_write_coordinates(game->start.variant, turn, out));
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
        !judge_number(player, item, number, side))
        return false;
    if (player->keeps_before)
        fk_copy(&player->before, position);
    return !item->has_variation || mark_fork(&player->lines) || fail_for_memory(player, item);
}

/* Nearly all the time goes here, so mere checking has a copy compiled for itself. */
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

    game->turns += player->lines.depth == 0;
    if (wants_warnings && lapses)
        tell_lapses(player, item, lapses);
    if (wants_warnings && player->lines.depth == 0)
        watch_main_line(player, item, &turn);
    if (follow && player->lines.depth == 0 &&
        !follow(player->replay->follower, &turn, &game->end)) {
        player->has_stopped = true;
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
    change_line(&player->lines, item);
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
        if (player->has_stopped)
            return;
        item = end_of_line(item, end) - 1;
    }
}

bool fk_play_game(struct fk_game *game, const struct fk_replay *replay)
{
    struct player player = {.game = game,
                            .replay = replay,
                            .lines.position = &game->end,
                            .told_lapses = replay->expects_numbers ? 0 : FK_COORDINATES};
    fk_copy(&game->end, &game->start);
    game->turns = 0;
    if (replay->listener.wants_warnings)
        watch_position(&player.watch, &game->start);
    judge_first_turn(&player);

    if (game->item_count > 0 && replay->spelling == FK_AS_WRITTEN &&
        replay->listener.wants_warnings && !replay->follow)
        play_items(&player, FK_AS_WRITTEN, true, NULL);
    else if (game->item_count > 0)
        play_items(&player, replay->spelling, replay->listener.wants_warnings, replay->follow);
    if (player.lines.depth > 0)
        fk_copy(&game->end, &player.lines.forks[0].after);
    if (replay->spelling != FK_AS_WRITTEN)
        game->letters = replay->spelling == FK_IN_SAN ? replay->letters : NULL;
    if (player.watch.is_suspect)
        fk_tell_of_draw(game, &replay->listener);
    free(player.lines.forks);
    return !player.has_failed;
}
