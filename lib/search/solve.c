/* The solver's public face. Each call starts on one thread, and takes on more if it proves long. */
#include <stdlib.h>
#include <string.h>

#include "search/solve_crew.h"

/* Check-ins before a call is worth the cost of starting threads. */
enum { PATIENCE = 8 };

struct fk_solver {
    struct workshop shop;
    struct prover prover;
    const struct fk_variant *variant; /* whose positions and steps they hold */
};

struct fk_solver *fk_solver_new(const struct fk_solver_options *options)
{
    struct fk_solver *solver = aligned_alloc(_Alignof(struct fk_solver), sizeof *solver);
    if (!solver)
        return NULL;
    memset(solver, 0, sizeof *solver);
    solver->shop.options = *options;
    solver->prover.shop = &solver->shop;
    fk_open_proofs(&solver->shop.table, options->table_bytes);
    return solver;
}

void fk_solver_free(struct fk_solver *solver)
{
    if (!solver)
        return;
    fk_close_proofs(&solver->shop.table);
    free(solver->prover.stack.choices);
    free(solver);
}

void fk_solver_reset(struct fk_solver *solver)
{
    struct prover *prover = &solver->prover;
    solver->shop.table.filled += prover->added;
    fk_clear_proofs(&solver->shop.table);
    *prover = (struct prover){.shop = &solver->shop, .stack = prover->stack};
    solver->variant = NULL;
}

static struct prover *ready_prover(struct fk_solver *solver, const struct fk_variant *variant)
{
    if (solver->variant && solver->variant != variant)
        fk_solver_reset(solver);
    solver->variant = variant;
    solver->prover.halt = RUNNING;
    solver->prover.patience = solver->shop.options.threads > 1 ? PATIENCE : 0;
    return &solver->prover;
}

enum fk_proof fk_prove(struct fk_solver *solver, const struct fk_position *position,
                       struct fk_claim claim)
{
    if (claim.plies < 0 || claim.plies > MOST_PLIES)
        return claim.plies < 0 ? FK_REFUTED : FK_CUT_SHORT;
    struct prover *prover = ready_prover(solver, position->variant);
    enum fk_proof proof = fk_run_prover(prover, position, claim);
    if (prover->halt != WANTS_HELP)
        return proof;
    _Atomic uint8_t verdict;
    fk_work_together(prover, &(struct crew_job){position, claim, .count = 1, .verdicts = &verdict});
    return verdict;
}

struct key_walk {
    struct prover *prover;
    struct crew_job job; /* `first` counts the turns that one thread has settled */
    size_t turn;
    fk_verdict_visitor *visit;
    void *context;
    bool has_key, is_cut_short;
};

/* The visitor may use the solver, and so leave the prover in any state. */
static bool report(struct key_walk *walk, enum fk_proof proof, const struct fk_turn *turn,
                   const struct fk_position *after)
{
    if (proof == FK_CUT_SHORT)
        return true;
    walk->has_key |= proof == FK_PROVED;
    int patience = walk->prover->patience;
    bool goes_on = walk->visit(walk->context, turn, after, proof == FK_PROVED);
    walk->prover->halt = RUNNING;
    walk->prover->patience = patience;
    return goes_on;
}

static bool try_turn(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    struct key_walk *walk = context;
    enum fk_proof proof = fk_run_prover(walk->prover, after, walk->job.claim);
    if (proof == FK_CUT_SHORT)
        return false;
    walk->job.first++;
    return report(walk, proof, turn, after);
}

static bool count_turn(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    (void)turn;
    (void)after;
    ++*(size_t *)context;
    return true;
}

static bool report_verdict(void *context, const struct fk_turn *turn,
                           const struct fk_position *after)
{
    struct key_walk *walk = context;
    size_t task = walk->turn++;
    if (task < walk->job.first)
        return true;
    walk->is_cut_short |= walk->job.verdicts[task] == FK_CUT_SHORT;
    return report(walk, walk->job.verdicts[task], turn, after);
}

static void finish_together(struct key_walk *walk)
{
    struct crew_job *job = &walk->job;
    fk_each_turn(job->position, count_turn, &job->count);
    job->verdicts = calloc(job->count, sizeof *job->verdicts);
    walk->is_cut_short = !job->verdicts;
    if (!job->verdicts)
        return;
    fk_work_together(walk->prover, job);
    fk_each_turn(job->position, report_verdict, walk);
    free(job->verdicts);
}

enum fk_proof fk_each_verdict(struct fk_solver *solver, const struct fk_position *position,
                              struct fk_claim claim, fk_verdict_visitor *visit, void *context)
{
    if (claim.plies < 1 || claim.plies > MOST_PLIES)
        return claim.plies < 1 ? FK_REFUTED : FK_CUT_SHORT;
    claim.plies--;
    struct key_walk walk = {.prover = ready_prover(solver, position->variant),
                            .job = {position, claim, .is_each_turn = true},
                            .visit = visit,
                            .context = context};
    fk_each_turn(position, try_turn, &walk);
    walk.is_cut_short = walk.prover->halt == STOPPED;
    if (walk.prover->halt == WANTS_HELP)
        finish_together(&walk);
    return walk.is_cut_short ? FK_CUT_SHORT : walk.has_key ? FK_PROVED : FK_REFUTED;
}
