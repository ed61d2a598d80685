/* Each sort of failure has its code. */
#include "check.h"

static void keep_code(void *context, const struct fk_remark *remark)
{
    if (remark->is_error || remark->is_doubt)
        *(enum fk_error_code *)context = remark->code;
}

/* As a program would load a game with nothing but the library. */
static enum fk_error_code code_of(const char *pgn)
{
    enum fk_error_code code = FK_ERROR_INVALID;
    struct fk_replay replay = {.listener = {.hear = keep_code, .context = &code}};
    struct fk_starter *starter = fk_starter_new(shared_catalog(), fk_builtin_variant(0), NULL);
    struct fk_game game = {0};
    if (fk_read_pgn(&game, fk_text_of(pgn), &replay.listener) &&
        fk_start_from_tags(starter, &game, &replay.listener))
        fk_play_game(&game, &replay);
    fk_free_game(&game);
    fk_starter_free(starter);
    return code;
}

int main(void)
{
    static const struct {
        const char *pgn;
        enum fk_error_code code;
    } cases[] = {
        {"1. e4 )", FK_ERROR_SYNTAX},
        {"1. xyz", FK_ERROR_SYNTAX},
        {"[FEN \"8/8\"]", FK_ERROR_SYNTAX},
        {"[Variant \"xyzzy\"]", FK_ERROR_UNKNOWN_VARIANT},
        {"[FEN \"8/8/8/8/8/8/8/K7 w\"]", FK_ERROR_BAD_POSITION},
        {"[FEN \"k7/8/8/8/8/8/8/K7 w K\"]", FK_ERROR_BAD_RIGHT},
        {"1. e5", FK_ERROR_ILLEGAL_TURN},
        {"1. Nf3 a6 2. d4 a5 3. Nd2", FK_ERROR_AMBIGUOUS_TURN},
        {"1. f3 e5 2. g4 Qh4# 3. a3", FK_ERROR_GAME_OVER},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        CHECK(code_of(cases[i].pgn) == cases[i].code, "%s has the code %d", cases[i].pgn,
              (int)code_of(cases[i].pgn));
    struct fk_error error;
    CHECK(!fk_find_variant(shared_catalog(), fk_text_of("chess+xyzzy"), &error) &&
              error.code == FK_ERROR_UNKNOWN_VARIANT,
          "an unknown option has the code %d", (int)error.code);
    return check_summary();
}
