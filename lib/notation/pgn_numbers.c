/* Move numbers that do not fit the play. */
#include "notation/pgn_player.h"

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

bool fk_judge_number(struct player *player, const struct fk_item *turn, uint32_t number,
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
void fk_judge_first_turn(struct player *player)
{
    const struct fk_game *game = player->game;
    const struct fk_item *turn = first_turn(game);
    player->may_restart = turn && turn->number != 0;
    if (player->may_restart && turn->side == FK_WHITE && game->start.side == FK_BLACK &&
        !fk_find_tag(game, "Stipulation") && suits_both_sides(game, turn))
        tell(player, true, turn,
             "its number makes it White's, but Black is to move, so it is taken for Black's");
}
