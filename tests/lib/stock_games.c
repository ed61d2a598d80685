/* Random play in the stock games and the sample rules, each fast way against a plain one. */
#include <stdio.h>
#include <stdlib.h>

#include "check.h"
#include "full_width.h"
#include "round_trips.h"
#include "variants/run_time.h"

enum { PLIES = 60, BUDGET = 3000 };

static fk_count count_turns(struct fk_counter *counter, const struct fk_position *position)
{
    struct fk_error error = {0};
    fk_count lines = 0;
    CHECK(fk_perft(counter, position, 1, &lines, &error), "%s", error.message);
    return lines;
}

/* The same game with no promises, so that each step is played to see whether it is legal. */
static struct gait_tables *make_plain_twin(struct fk_variant *twin, struct rules *rules)
{
    const struct run_time_kernel *kernel =
        fk_hooked_kernel.suits(rules) ? &fk_hooked_kernel : &fk_wide_hooked_kernel;
    struct gait_tables *tables = kernel->prepare(rules);
    rules->promises = 0;
    rules->counts_in_lanes = false;
    *twin = kernel->engines;
    twin->rules = rules;
    return tables;
}

static void check_solver(struct fk_solver *solver, const struct fk_position *position)
{
    static const struct fk_claim claims[] = {
        {{.genre = FK_DIRECT, .goal = FK_GOAL_MATE}, .plies = 1},
        {{.genre = FK_DIRECT, .goal = FK_GOAL_MATE}, .plies = 3},
        {{.genre = FK_HELP, .goal = FK_GOAL_MATE}, .plies = 2},
        {{.genre = FK_SELF, .goal = FK_GOAL_MATE}, .plies = 2}};
    fk_solver_reset(solver);
    check_against_full_width(solver, position, claims[random_below(4)], BUDGET);
}

static void check_game(struct fk_solver *solver, struct fk_counter *counter,
                       const struct fk_variant *variant)
{
    struct rules rules = *variant->rules;
    struct fk_variant twin;
    struct gait_tables *tables = make_plain_twin(&twin, &rules);
    struct fk_position position;
    struct fk_turn turn;
    fk_start(&position, variant);
    struct fk_position before = position;
    for (int ply = 0; ply < PLIES && play_random_turn(&position, &turn); ply++) {
        check_turn(&before, &turn);
        check_guess(&before, &turn);
        check_fen_and_epd(&position);
        check_reachable(&position);
        struct fk_setup setup;
        struct fk_position plain;
        struct fk_error error = {0};
        CHECK(fk_read_fen(&setup, &twin, fk_text_of(fen_of(&position)), &error) &&
                  fk_set_up(&plain, &setup, &error) == FK_SET_UP &&
                  count_turns(counter, &position) == count_turns(counter, &plain),
              "%s: %s %s", rules.facts.name, fen_of(&position), error.message);
        if (ply % 20 == 19 || fk_ending_of(&position) != FK_PLAYING)
            check_solver(solver, &before);
        before = position;
    }
    free(tables);
}

int main(void)
{
    struct fk_solver *solver = fk_solver_new(&(struct fk_solver_options){.table_bytes = 1 << 16});
    struct fk_counter *counter = fk_counter_new(&(struct fk_perft_options){.threads = 1});
    struct fk_entry entry;
    load_sample_games(shared_catalog(), "testdata/variants/rules.ini");
    for (size_t i = 0; fk_catalog_entry(shared_catalog(), i, &entry) && !entry.slot; i++)
        if (!fk_builtin_variant(i))
            check_game(solver, counter, variant_named(entry.name));
    static const char *const built[] = {"goose+N=NN",
                                        "duck+Q=gQ",
                                        "pocket-wizard+mule",
                                        "falcon-hunter+roc",
                                        "crazyhouse+lazy-camel",
                                        "atomic+N=zebra",
                                        "three-check+madrasi",
                                        "seirawan+roc",
                                        "antichess+Q=amazon",
                                        "chess+P=berolinapawn",
                                        "capablanca+mule",
                                        "berolina+circe",
                                        "shatranj+kamikaze",
                                        "querquisite+roc",
                                        "horde+andernach"};
    for (size_t i = 0; i < sizeof built / sizeof *built; i++)
        check_game(solver, counter, variant_named(built[i]));
    fk_counter_free(counter);
    fk_solver_free(solver);
    return check_summary();
}
