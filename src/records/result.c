/* A game's result, as its tag, its last word and its board give it. */
#include "records/checks.h"

static const struct fk_tag *tag_with_role(const struct fk_game *game, enum fk_tag_role role)
{
    for (size_t i = 0; i < game->tag_count; i++)
        if (game->tags[i].role == role)
            return &game->tags[i];
    return NULL;
}

static void compare_with_board(struct loader *loader, size_t offset)
{
    struct fk_outcome outcome = loader->outcome;
    enum fk_result on_board = outcome.result;
    enum fk_result result = loader->game.result;
    if (on_board == FK_UNDECIDED || on_board == result)
        return;
    loader->scratch.length = 0;
    buffer_printf(&loader->scratch, "the result is %s, but %s%s, which is %s",
                  fk_name_of_result(result), fk_name_of_side(outcome.side), outcome.clause,
                  fk_name_of_result(on_board));
    note_fault(loader, result == FK_UNDECIDED ? FAULT_MINOR : FAULT_RESULT, offset, NULL,
               buffer_string(&loader->scratch));
}

/* A definite result beats *, and otherwise the tag wins. */
static void compare_with_tag(struct loader *loader, enum fk_result tagged)
{
    struct fk_game *game = &loader->game;
    enum fk_result written = game->result;
    if (tagged == FK_NO_RESULT || tagged == written)
        return;
    if (tagged != FK_UNDECIDED || written == FK_NO_RESULT)
        game->result = tagged;
    if (written == FK_NO_RESULT)
        return;
    loader->scratch.length = 0;
    buffer_printf(&loader->scratch, "the Result tag is %s, but the turns end with %s",
                  fk_name_of_result(tagged), fk_name_of_result(written));
    if (loader->plan->rigour == RIGOUR_CONVERT)
        buffer_printf(&loader->scratch, "; %s is kept", fk_name_of_result(game->result));
    note_fault(loader, FAULT_RESULT, game->result_offset, NULL, buffer_string(&loader->scratch));
}

void settle_result(struct loader *loader, const struct record *record)
{
    struct fk_game *game = &loader->game;
    const struct fk_tag *tag = tag_with_role(game, FK_TAG_RESULT);
    enum fk_result tagged = tag ? fk_result_named(tag->value) : FK_NO_RESULT;
    game->result_offset += (uint32_t)loader->base;
    size_t offset = game->result != FK_NO_RESULT || !tag ? game->result_offset : tag->offset;
    if (tag && (tagged == FK_NO_RESULT || !fk_text_is(tag->value, fk_name_of_result(tagged)))) {
        bool is_lost = tagged == FK_NO_RESULT && !is_blank(tag);
        note_fault(loader, is_lost ? FAULT_DOUBT : FAULT_MINOR, tag->offset, NULL,
                   "the Result tag should be 1-0, 0-1, 1/2-1/2 or *");
    }
    if (game->result == FK_NO_RESULT && record->format == INPUT_PGN)
        note_fault(loader, FAULT_MINOR, record->text.length, NULL, "no result ends the game");
    compare_with_tag(loader, tagged);

    loader->outcome = loader->is_played_out ? fk_outcome_of(&game->end) : (struct fk_outcome){0};
    if (game->result == FK_NO_RESULT)
        game->result = loader->outcome.result;
    compare_with_board(loader, offset);
}
