/* Threads, the table's size and being stopped change how long a proof takes, never what it says. */
#include <stdatomic.h>

#include "check.h"

struct problem {
    const char *variant, *fen;
    struct fk_claim claim;
};

/* Each is long enough for more threads to be started. */
static const struct problem problems[] = {
    {"chess",
     "3K4/6k1/p7/8/1P4p1/6RN/3R2B1/r3B3 w",
     {{.genre = FK_DIRECT, .goal = FK_GOAL_MATE}, .plies = 9}},
    {"chess",
     "1k6/8/5P2/p1p2K1b/P1P5/N7/8/8 b",
     {{.genre = FK_HELP, .goal = FK_GOAL_MATE}, .plies = 6}},
    {"chess",
     "r7/6p1/1p6/pP3Rp1/K3R2B/2k3b1/p3Q2P/7R w",
     {{.genre = FK_SELF, .goal = FK_GOAL_MATE}, .plies = 6}},
    {"goose",
     "8/5NP1/N2@2k1/1pb2p2/P7/B3P1P1/P2K2*p/3RR3 w",
     {{.genre = FK_DIRECT, .goal = FK_GOAL_MATE}, .plies = 5}},
    {"luotuoqi",
     "(t1)k3(t1)e1/6(t1)1/7D/7e/E1e1r(T2)2/5DE1/5K1E/2(T1)5 w - - 0 1 cube=w",
     {{.genre = FK_DIRECT, .goal = FK_GOAL_MATE}, .plies = 5}},
};

struct keys {
    long count;
    uint64_t sum;
    struct fk_solver *checker; /* proves each key again as it is visited, or NULL */
    struct fk_claim rest;
};

static bool add_key(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    (void)turn;
    struct keys *keys = context;
    keys->count++;
    keys->sum += fk_key_of(after).low;
    if (keys->checker)
        CHECK(fk_prove(keys->checker, after, keys->rest) == FK_PROVED, "%s: no key", fen_of(after));
    return true;
}

static struct keys no_keys(struct fk_solver *checker, struct fk_claim claim)
{
    claim.plies--;
    return (struct keys){0, 0, checker, claim};
}

static void check_options(const struct problem *problem, struct keys wanted,
                          struct fk_solver_options options)
{
    struct fk_position position = position_of(problem->variant, problem->fen);
    struct fk_solver *solver = fk_solver_new(&options);
    CHECK(fk_prove(solver, &position, problem->claim) == FK_PROVED, "%s: not proved", problem->fen);
    fk_solver_reset(solver);
    struct keys keys = no_keys(solver, problem->claim);
    enum fk_proof proof = fk_each_key(solver, &position, problem->claim, add_key, &keys);
    CHECK(proof == FK_PROVED && keys.count == wanted.count && keys.sum == wanted.sum,
          "%s with %d threads and %zu bytes: %ld keys, not %ld", problem->fen, options.threads,
          options.table_bytes, keys.count, wanted.count);
    fk_solver_free(solver);
}

static bool has_run_out(void *context)
{
    return --*(_Atomic long *)context < 0;
}

/* One solver is stopped ever later, and keeps its table, until it gets to the end. */
static void check_stopping(const struct problem *problem, struct keys wanted, int threads,
                           struct fk_solver *checker)
{
    struct fk_position position = position_of(problem->variant, problem->fen);
    _Atomic long polls_left = 0;
    struct fk_solver *solver = fk_solver_new(
        &(struct fk_solver_options){1 << 20, threads, has_run_out, .context = &polls_left});
    struct keys keys;
    enum fk_proof proof = FK_CUT_SHORT;
    long polls = 1;
    for (; proof == FK_CUT_SHORT; polls *= 3) {
        polls_left = polls;
        keys = no_keys(checker, problem->claim);
        proof = fk_each_key(solver, &position, problem->claim, add_key, &keys);
    }
    CHECK(polls > 3, "%s: never stopped", problem->fen);
    CHECK(proof == FK_PROVED && keys.count == wanted.count && keys.sum == wanted.sum,
          "%s after being stopped: %ld keys, not %ld", problem->fen, keys.count, wanted.count);
    fk_solver_free(solver);
}

int main(void)
{
    struct fk_solver *solver = fk_solver_new(&(struct fk_solver_options){.table_bytes = 1 << 24});
    for (size_t i = 0; i < sizeof problems / sizeof *problems; i++) {
        const struct problem *problem = &problems[i];
        struct fk_position position = position_of(problem->variant, problem->fen);
        struct keys wanted = no_keys(NULL, problem->claim);
        fk_each_key(solver, &position, problem->claim, add_key, &wanted);
        check_options(problem, wanted, (struct fk_solver_options){.threads = 2});
        check_options(problem, wanted, (struct fk_solver_options){1 << 24, .threads = 5});
        check_stopping(problem, wanted, 1, solver);
        check_stopping(problem, wanted, 3, solver);
    }
    struct fk_position start = position_of("chess", NULL);
    CHECK(fk_prove(solver, &start, (struct fk_claim){.plies = 1000}) == FK_CUT_SHORT,
          "a claim past the limit is neither proved nor refuted");
    fk_solver_free(solver);
    return check_summary();
}
