/* The guided search for one key of a long problem, against the plain search for all. */
#include "check.h"
#include "full_width.h"

enum { ROUNDS = 40, POLLS = 30 };

static bool has_run_out(void *context)
{
    return --*(long *)context < 0;
}

static bool stop_at_key(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    (void)context, (void)turn, (void)after;
    return false;
}

struct solvers {
    struct fk_solver *guided, *plain;
    long polls_left;
};

static bool is_refuted_key(struct solvers *solvers, const struct fk_position *position,
                           struct fk_claim claim, const struct fk_turn *key)
{
    struct fk_position after = *position;
    fk_play_unchecked(&after, key);
    return fk_prove(solvers->plain, &after, fk_claim_after(NULL, position, claim, key)) ==
           FK_REFUTED;
}

/* Returns the answer; FK_CUT_SHORT where either search takes too long. */
static enum fk_proof compare(struct solvers *solvers, const struct fk_position *position,
                             struct fk_stipulation stipulation)
{
    struct fk_claim claim = fk_claim_of(stipulation);
    struct fk_turn key;
    fk_solver_reset(solvers->plain);
    fk_solver_reset(solvers->guided);
    solvers->polls_left = POLLS;
    enum fk_proof wanted = fk_each_key(solvers->plain, position, claim, stop_at_key, NULL);
    if (wanted == FK_CUT_SHORT)
        return wanted;
    solvers->polls_left = 8L * POLLS;
    enum fk_proof proof = fk_first_key(solvers->guided, position, claim, &key);
    CHECK(proof == FK_CUT_SHORT ||
              (proof == wanted && (!proof || !is_refuted_key(solvers, position, claim, &key))),
          "%s, %s, genre %d, goal %d: the first key is wrong", fk_facts_of(position->variant)->name,
          fen_of(position), stipulation.genre, stipulation.goal);
    return proof;
}

static void check_long_mates(struct solvers *solvers)
{
    static const struct {
        const char *fen;
        struct fk_stipulation stipulation;
        enum fk_proof proof;
    } mates[] = {
        {"8/8/8/8/8/3k4/8/R3K2R w", {.moves = 9}, FK_PROVED},
        {"8/8/8/8/8/3k4/8/R3K2R b", {.moves = 9, .has_half_move = true}, FK_PROVED},
        {"8/8/8/8/8/3k4/8/N3K3 b", {.moves = 4, .has_half_move = true}, FK_REFUTED},
    };
    for (size_t i = 0; i < sizeof mates / sizeof *mates; i++) {
        struct fk_position position = position_of("chess", mates[i].fen);
        struct fk_claim claim = fk_claim_of(mates[i].stipulation);
        struct fk_turn key;
        fk_solver_reset(solvers->guided);
        solvers->polls_left = 1 << 20;
        CHECK(mates[i].proof == (fk_is_resisted(claim)
                                     ? fk_prove(solvers->guided, &position, claim)
                                     : fk_first_key(solvers->guided, &position, claim, &key)),
              "%s: wrong answer", mates[i].fen);
    }
}

int main(void)
{
    static const char *const games[] = {"chess", "chess", "crazyhouse", "atomic", "chess+circe"};
    struct solvers solvers;
    struct fk_solver_options options = {1 << 20, 1, has_run_out, .context = &solvers.polls_left};
    solvers.guided = fk_solver_new(&options);
    solvers.plain = fk_solver_new(&options);
    check_long_mates(&solvers);
    long answers[FK_CUT_SHORT + 1] = {0};
    for (int round = 0; round < ROUNDS || !answers[FK_PROVED] || !answers[FK_REFUTED]; round++) {
        struct fk_position position =
            random_problem(variant_named(games[random_below(sizeof games / sizeof *games)]));
        struct fk_stipulation stipulation = {.genre = round % 4 ? FK_DIRECT : FK_SELF, .moves = 5};
        stipulation.goal = round % 5 ? FK_GOAL_MATE : FK_GOAL_STALEMATE;
        answers[compare(&solvers, &position, stipulation)]++;
    }
    fk_solver_free(solvers.guided);
    fk_solver_free(solvers.plain);
    return check_summary();
}
