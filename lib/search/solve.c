/* The solver's public face. Each call starts on one thread, and takes on more if it proves long. */
#include "search/solve.h"

#include <stdlib.h>
#include <string.h>

#include "search/solve_claims.h"
#include "search/solve_guided.h"
#include "search/solve_threads.h"

/* Check-ins before a call is worth the cost of starting threads. */
enum { PATIENCE = 8 };

struct fk_solver *fk_solver_new(const struct fk_solver_options *options)
{
    struct fk_solver *solver = aligned_alloc(_Alignof(struct fk_solver), sizeof *solver);
    if (!solver)
        return NULL;
    memset(solver, 0, sizeof *solver);
    solver->commons.options = *options;
    solver->prover.commons = &solver->commons;
    fk_open_proofs(&solver->commons.table, options->table_bytes);
    return solver;
}

void fk_solver_free(struct fk_solver *solver)
{
    if (!solver)
        return;
    fk_close_proofs(&solver->commons.table);
    free(solver->prover.stack.choices);
    free(solver);
}

void fk_solver_reset(struct fk_solver *solver)
{
    struct prover *prover = &solver->prover;
    solver->commons.table.filled += prover->added;
    fk_clear_proofs(&solver->commons.table);
    *prover = (struct prover){.commons = &solver->commons, .stack = prover->stack};
    solver->variant = NULL;
}

void fk_vacate_solver(struct fk_solver *solver)
{
    fk_solver_reset(solver);
    fk_close_proofs(&solver->commons.table);
}

struct prover *fk_lone_prover(struct fk_solver *solver, const struct fk_variant *variant)
{
    if (solver->variant && solver->variant != variant)
        fk_solver_reset(solver);
    solver->variant = variant;
    solver->commons.is_stopped = false;
    solver->prover.halt = RUNNING;
    solver->prover.patience = 0;
    return &solver->prover;
}

static struct prover *ready_prover(struct fk_solver *solver, const struct fk_variant *variant)
{
    struct prover *prover = fk_lone_prover(solver, variant);
    prover->patience = solver->commons.options.threads > 1 ? PATIENCE : 0;
    return prover;
}

struct fk_claim fk_claim_after(struct fk_solver *solver, const struct fk_position *position,
                               struct fk_claim claim, const struct fk_turn *turn)
{
    struct fk_position after;
    fk_copy(&after, position);
    fk_play_unchecked(&after, turn);
    if (!claim.stipulation.restrictions.limits_defences)
        return fk_plain_claim_after(position, &claim, turn, &after);
    return fk_claim_left(fk_lone_prover(solver, position->variant), position, &claim, turn, &after);
}

/* As in #-9. Such a claim is made because it is thought to hold, and has no keys to look for. */
static bool is_whole_defence(const struct fk_claim *claim)
{
    return claim->stipulation.has_half_move &&
           claim->plies == fk_claim_of(claim->stipulation).plies;
}

enum fk_proof fk_prove(struct fk_solver *solver, const struct fk_position *position,
                       struct fk_claim claim)
{
    if (claim.plies > MOST_PLIES)
        return FK_CUT_SHORT;
    struct prover *prover = ready_prover(solver, position->variant);
    if (is_whole_defence(&claim) && fk_suits_guidance(position, &claim))
        return fk_prove_guided(prover, position, &claim, NULL);
    enum fk_proof proof = fk_run_prover(prover, position, &claim);
    if (prover->halt != WANTS_HELP)
        return proof;
    _Atomic uint8_t verdict = FK_CUT_SHORT;
    fk_work_together(prover, &(struct job){position, claim, .verdicts = &verdict});
    return verdict;
}

struct verdict_walk {
    struct prover *prover;
    struct job job; /* `first` counts the options that have been reported */
    size_t option;
    fk_verdict_visitor *visit;
    void *context;
    bool has_key, is_ended;
};

/* The visitor may use the solver, and so leave the prover in any state. */
static bool report(struct verdict_walk *walk, bool is_key, const struct fk_turn *turn,
                   const struct fk_position *after)
{
    struct prover *prover = walk->prover;
    int patience = prover->patience;
    bool is_stopped = prover->commons->is_stopped;
    walk->has_key |= is_key;
    walk->is_ended = !walk->visit(walk->context, turn, after, is_key);
    prover->halt = RUNNING;
    prover->patience = patience;
    prover->commons->is_stopped = is_stopped;
    return !walk->is_ended;
}

static bool try_option(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    struct verdict_walk *walk = context;
    struct job *job = &walk->job;
    struct fk_claim rest = fk_claim_left(walk->prover, job->position, &job->claim, turn, after);
    enum fk_proof proof = fk_run_prover(walk->prover, after, &rest);
    if (proof == FK_CUT_SHORT)
        return false;
    job->first++;
    return report(walk, proof == FK_PROVED, turn, after);
}

static bool count_option(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    (void)turn;
    (void)after;
    ++*(size_t *)context;
    return true;
}

/* They are reported in order, until the job is stopped: then the later ones are worth having too.
 */
static bool report_verdict(void *context, const struct fk_turn *turn,
                           const struct fk_position *after)
{
    struct verdict_walk *walk = context;
    size_t task = walk->option++;
    if (task < walk->job.first)
        return true;
    if (walk->job.verdicts[task] == FK_CUT_SHORT)
        return walk->prover->commons->is_stopped;
    walk->job.first += task == walk->job.first;
    return report(walk, walk->job.verdicts[task] == FK_PROVED, turn, after);
}

/* False where some option is left unsettled. */
static bool finish_together(struct verdict_walk *walk)
{
    struct job *job = &walk->job;
    size_t count = 0;
    fk_each_option(job->position, job->claim, count_option, &count);
    job->verdicts = calloc(count, sizeof *job->verdicts);
    if (!job->verdicts)
        return false;
    for (size_t task = job->first; task < count; task++)
        job->verdicts[task] = FK_CUT_SHORT;
    while (job->first < count && !walk->is_ended && !walk->prover->commons->is_stopped) {
        fk_work_together(walk->prover, job);
        walk->option = 0;
        fk_each_option(job->position, job->claim, report_verdict, walk);
    }
    free(job->verdicts);
    return job->first == count;
}

enum fk_proof fk_each_verdict(struct fk_solver *solver, const struct fk_position *position,
                              struct fk_claim claim, fk_verdict_visitor *visit, void *context)
{
    if (claim.plies > MOST_PLIES)
        return FK_CUT_SHORT;
    struct verdict_walk walk = {.prover = ready_prover(solver, position->variant),
                                .job = {position, claim, .is_each_option = true},
                                .visit = visit,
                                .context = context};
    bool is_whole = fk_each_option(position, claim, try_option, &walk);
    if (walk.prover->halt == WANTS_HELP)
        is_whole = finish_together(&walk);
    return !is_whole && !walk.is_ended ? FK_CUT_SHORT : walk.has_key ? FK_PROVED : FK_REFUTED;
}

struct key_filter {
    fk_turn_visitor *visit;
    void *context;
};

static bool visit_if_key(void *context, const struct fk_turn *turn, const struct fk_position *after,
                         bool is_key)
{
    const struct key_filter *filter = context;
    return !is_key || filter->visit(filter->context, turn, after);
}

enum fk_proof fk_each_key(struct fk_solver *solver, const struct fk_position *position,
                          struct fk_claim claim, fk_turn_visitor *visit, void *context)
{
    return fk_each_verdict(solver, position, claim, visit_if_key,
                           &(struct key_filter){visit, context});
}

static bool keep_key(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    (void)after;
    *(struct fk_turn *)context = *turn;
    return false;
}

enum fk_proof fk_first_key(struct fk_solver *solver, const struct fk_position *position,
                           struct fk_claim claim, struct fk_turn *key)
{
    key->count = 1;
    if (!fk_is_resisted(claim) && fk_suits_guidance(position, &claim))
        return fk_prove_guided(fk_lone_prover(solver, position->variant), position, &claim,
                               key->steps);
    key->count = 0;
    enum fk_proof proof = fk_each_key(solver, position, claim, keep_key, key);
    return key->count ? FK_PROVED : proof;
}
