/* Holds the solver against the full-width one, on random problems in every game and stipulation.
 * For a longer run, set ROUNDS (problems for each game) and BUDGET (turns for each claim). */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "full_width.h"

enum { DEEPEST = 7 };

/* Deepens until the budget is spent. Returns how many claims of a ply or more held. */
static int check_claims(struct fk_solver *solver, const struct fk_position *position,
                        enum fk_goal aim, long budget)
{
    int proved = 0;
    for (enum fk_genre genre = FK_DIRECT; genre <= FK_HELP; genre++) {
        for (int plies = 0; plies <= DEEPEST; plies++) {
            struct fk_claim claim = {{.genre = genre, .goal = aim}, .plies = plies};
            enum fk_proof proof = check_against_full_width(solver, position, claim, budget);
            if (proof == FK_CUT_SHORT)
                break;
            proved += proof == FK_PROVED && plies > 0;
        }
    }
    return proved;
}

static int check_game(struct fk_solver *solver, const struct fk_variant *variant, long rounds)
{
    long budget = setting("BUDGET", 4000) * (fk_facts_of(variant)->bird ? 16 : 1);
    int proved = 0;
    for (long round = 0; round < rounds; round++) {
        struct fk_position position = random_problem(variant);
        fk_solver_reset(solver);
        proved += check_claims(solver, &position, FK_GOAL_MATE, budget);
        if (round % 4 == 0)
            proved += check_claims(solver, &position, FK_GOAL_STALEMATE, budget);
    }
    return proved;
}

/* The sample games, and chess with each option that may stand alone. */
static void check_run_time_games(struct fk_solver *solver, long rounds)
{
    struct fk_catalog *catalog = fk_catalog_new();
    load_sample_games(catalog, "testdata/variants/boards.ini");
    load_sample_games(catalog, "testdata/variants/fairies.ini");
    load_sample_games(catalog, "testdata/variants/pockets.ini");
    size_t first = 0;
    while (fk_builtin_variant(first))
        first++;
    int proved = 0;
    struct fk_entry entry;
    for (size_t i = first; fk_catalog_entry(catalog, i, &entry); i++) {
        char name[128];
        if (entry.is_stock)
            continue;
        (void)snprintf(name, sizeof name, "%s%s", entry.slot ? "chess+" : "", entry.name);
        struct fk_error error;
        const struct fk_variant *variant = fk_find_variant(catalog, fk_text_of(name), &error);
        proved += variant ? check_game(solver, variant, rounds) : 0;
    }
    CHECK(proved > 0, "no claim held in any run-time game, so little was tested");
    fk_solver_reset(solver);
    fk_catalog_free(catalog);
}

/* In each of these, the only mates are of one sort, which a shortcut could overlook. */
static const struct {
    const char *variant, *fen, *mates;
} rare_mates[] = {
    {"pocket-knight", "6rk/6pp/8/8/8/8/8/K7[N] w", "N@f7"},
    {"falcon-hunter", "7k/5K2/6P1/8/8/8/8/8[H] w - - 0 1 entries=1/0", "H@h1 H@h2"},
    {"chess", "7k/5K1p/8/3pP3/8/8/8/B7 w - d6", "e5d6"},
    {"chess", "8/8/8/8/4ppp1/4pkp1/8/2N1K2R w K", "e1g1"},
    {"chess", "6nb/5Ppk/7p/8/8/8/8/K7 w", "f7f8n"},
    {"querquisite", "**4**/7k/6pp/1U6/8/8/8/8/K7/**4** w", "b6a8"},
    {"luotuoqi", "8/8/3K4/2E5/D2k4/5E2/3(T1)4/8 w - - 0 1 cube=-", "a4b3 a4b5 a4c2"},
    {"luotuoqi", "8/8/5d2/8/(T1)7/8/k2K4/1R2e2e w - - 0 1 cube=w", "d2c3,b1d1"},
    {"chess+take-and-make", "8/3K4/p7/2k5/1prR4/4B3/2p5/b2q4 w", "d4d1h5"},
    /* And after Kxj3 here, a pawn would uncover mate if it could stride over the king. */
    {"decimal-falcon-hunter", "10/10/10/3B6/10/4FP3P/7F1k/7H1P/8HP/6K2R w", ""},
};

static bool strike_off(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    char text[FK_TURN_SIZE];
    size_t length = fk_write_coordinates(after->variant, turn, text);
    char *found = strstr(context, text);
    CHECK(found != NULL, "%s: %s is not expected", fen_of(after), text);
    if (found)
        memset(found, ' ', length);
    return true;
}

/* Each is also tried with the other side to move, so that the search must come upon the mate. */
static void check_rare_mates(struct fk_solver *solver)
{
    const struct fk_claim in_one = {{.genre = FK_DIRECT, .goal = FK_GOAL_MATE}, .plies = 1};
    for (size_t i = 0; i < sizeof rare_mates / sizeof *rare_mates; i++) {
        struct fk_position position = position_of(rare_mates[i].variant, rare_mates[i].fen);
        char mates[64];
        (void)snprintf(mates, sizeof mates, "%s", rare_mates[i].mates);
        fk_solver_reset(solver);
        fk_each_key(solver, &position, in_one, strike_off, mates);
        CHECK(strspn(mates, " ") == strlen(mates), "%s: missed %s", rare_mates[i].fen, mates);
        check_claims(solver, &position, FK_GOAL_MATE, 20000);
        CHECK(fk_pass(&position), "%s: cannot pass", rare_mates[i].fen);
        check_claims(solver, &position, FK_GOAL_MATE, 20000);
    }
}

int main(void)
{
    long rounds = setting("ROUNDS", 32);
    struct fk_solver *solver = fk_solver_new(&(struct fk_solver_options){.table_bytes = 1 << 16});
    check_rare_mates(solver);
    for (size_t i = 0; fk_builtin_variant(i); i++) {
        const struct fk_variant *variant = fk_builtin_variant(i);
        int proved = check_game(solver, variant, rounds);
        for (int more = 0; !proved && more < 500; more++)
            proved = check_game(solver, variant, 1);
        CHECK(proved > 0, "%s: no claim held, so little was tested", fk_facts_of(variant)->name);
    }
    check_run_time_games(solver, rounds / 16);
    fk_solver_free(solver);
    return check_summary();
}
