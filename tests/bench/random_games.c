/* usage: random_games VARIANT GAMES TURNS [annotated]
 * Writes seeded random games of up to so many turns as PGN, with tags like a database's. */
#include <stdio.h>

#include "check.h"
#include "options.h"
#include "program.h"

enum { VARIATION_ODDS = 12, VARIATION_TURNS = 4, NAG_ODDS = 10, COMMENT_ODDS = 4 };

/* False where the game is over. */
static bool write_turn(struct fk_position *position)
{
    struct fk_position trial = *position;
    struct fk_turn turn;
    if (!play_random_turn(&trial, &turn))
        return false;
    printf("%u%s ", position->move_number, position->side == FK_WHITE ? "." : "...");
    char san[FK_TURN_SIZE];
    fk_play_san(position, &turn, NULL, san);
    printf("%s ", san);
    return true;
}

static void annotate(struct fk_position before)
{
    if (random_below(NAG_ODDS) == 0)
        printf("$%zu ", 1 + random_below(6));
    if (random_below(COMMENT_ODDS) == 0)
        printf("{The usual plan here, though it leaves the king short of squares.} ");
    if (random_below(VARIATION_ODDS) == 0) {
        printf("(");
        for (int turns = 0; turns < VARIATION_TURNS && write_turn(&before);)
            turns++;
        printf(") ");
    }
}

static const char *result_of(const struct fk_position *position)
{
    enum fk_result result = fk_outcome_of(position).result;
    return fk_name_of_result(result == FK_UNDECIDED ? FK_DRAWN : result);
}

static void write_game(const char *variant, uint64_t number, uint64_t turns, bool is_annotated)
{
    printf("[Event \"Random play\"]\n[Site \"Nowhere\"]\n[Date \"2000.01.01\"]\n[Round \"%ju\"]\n"
           "[White \"Random, White\"]\n[Black \"Random, Black\"]\n[WhiteElo \"1000\"]\n"
           "[BlackElo \"1000\"]\n[ECO \"A00\"]\n[Variant \"%s\"]\n\n",
           (uintmax_t)number, variant);
    struct fk_position position = position_of(variant, NULL);
    for (struct fk_position before = position; turns > 0 && write_turn(&position); turns--) {
        if (is_annotated)
            annotate(before);
        before = position;
    }
    printf("%s\n\n", result_of(&position));
}

int main(int argc, char **argv)
{
    set_program_name(argv[0]);
    if (argc < 4)
        fail(STATUS_TROUBLE, "usage: random_games VARIANT GAMES TURNS [annotated]");
    uint64_t games = number_argument("GAMES", argv[2], 1, UINT32_MAX);
    uint64_t turns = number_argument("TURNS", argv[3], 0, UINT32_MAX);
    for (uint64_t number = 1; number <= games; number++)
        write_game(argv[1], number, turns, argc > 4);
    return 0;
}
