/* Plays a record that has been read, and finds how it ends. */
#include "records/checks.h"

static bool keep_history(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    struct loader *loader = context;
    fk_history_add(&loader->history, after);
    return !loader->follow || loader->follow(loader->follower, turn, after);
}

static unsigned draws_at_end(const struct loader *loader)
{
    const struct fk_position *end = &loader->game.end;
    return (unsigned)fk_is_dead(end) << FK_DEAD_MATERIAL |
           (unsigned)(fk_repetitions(&loader->history) >= 3) << FK_THREEFOLD |
           (unsigned)(end->halfmoves >= FK_FIFTY_MOVE_CLOCK) << FK_FIFTY_MOVES;
}

const char *name_of_ending(const struct loader *loader)
{
    return loader->draws ? fk_name_of_draw_claim((enum fk_draw_claim)__builtin_ctz(loader->draws))
                         : loader->outcome.name;
}

bool play_record(struct loader *loader, const struct record *record, fk_turn_visitor *follow,
                 void *follower)
{
    const struct load_plan *plan = loader->plan;
    struct fk_game *game = &loader->game;
    struct fk_replay replay = {.spelling = plan->spelling,
                               .letters = plan->out_letters,
                               .expects_numbers = record->format == INPUT_PGN,
                               .listener = listener_of(loader),
                               .skips_variations = plan->skips_variations,
                               .follow = plan->watches_draws ? keep_history : follow,
                               .follower = plan->watches_draws ? loader : follower};
    /* PGN4 owes nothing to PGN's export format. */
    replay.listener.wants_warnings &= record->format != INPUT_PGN4;
    game->letters = record->format == INPUT_PGN4 ? NULL : plan->letters;
    loader->follow = follow;
    loader->follower = follower;
    if (plan->watches_draws)
        fk_history_start(&loader->history, &game->start);

    bool is_legal = fk_play_game(game, &replay);
    if (game->was_stopped)
        return loader->findings.errors == 0;
    loader->is_played_out = is_legal && loader->is_read_whole;
    loader->outcome = fk_outcome_of(&game->end);
    if (plan->watches_draws && loader->outcome.ending == FK_PLAYING)
        loader->draws = draws_at_end(loader);
    if (loader->is_read_whole)
        settle_result(loader, record);
    return loader->findings.errors == 0;
}
