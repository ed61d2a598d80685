#include "records/run.h"

#include <inttypes.h>
#include <stdlib.h>

#include "new_file.h"
#include "output.h"
#include "progress.h"
#include "records/strangers.h"

struct job {
    struct batch batch;
    struct report report;
    struct buffer rejects;
    const char *last_reject;
    struct totals totals;
    struct strangers strangers;
    size_t override_start, override_end; /* that warning, within the diagnostics */
};

struct run {
    const struct run_plan *plan;
    struct input *input;
    struct loader **loaders; /* by thread */
    int rejects;
    struct totals totals;
    struct strangers strangers; /* of the file that is being delivered */
    bool has_told_override;
};

static enum taken take(void *context, void *slot)
{
    struct run *run = context;
    struct job *job = slot;
    return input_take(run->input, &job->batch, &job->report);
}

void add_record_as_it_came(struct buffer *out, const struct record *record)
{
    struct fk_text text = record->text;
    const char *feed = memchr(text.start, '\n', text.length);
    bool has_return = feed ? feed > text.start && feed[-1] == '\r' : record->ends_with_return;
    const char *line_end = has_return ? "\r\n" : "\n";
    buffer_add_text(out, text);
    buffer_add_string(out, line_end);
    if (record->format != INPUT_TURNS && record->format != INPUT_EPD)
        buffer_add_string(out, line_end);
}

/* Each job warns of its first, and only the first job's warning is delivered. */
static void warn_of_override(struct job *job, const struct loader *loader,
                             const struct record *record)
{
    job->override_start = job->report.diagnostics.length;
    diagnose(&job->report, record->place, SEVERITY_WARNING,
             "%s %" PRIu64 ": its own variant, %s, overrides -v %s", record_noun(record),
             record->number, fk_facts_of(loader->variant)->name,
             fk_facts_of(loader->plan->common->variant)->name);
    job->override_end = job->report.diagnostics.length;
}

static void work_on_record(const struct run_plan *plan, struct job *job, struct loader *loader,
                           const struct record *record)
{
    if (!plan->handler_loads)
        load_record(loader, record);
    plan->handle(plan->context, loader, record, &job->report.results);
    if (loader->overrides_variant && job->override_end == 0)
        warn_of_override(job, loader, record);
    if (loader->has_unknown_variant)
        note_stranger(&job->strangers, loader, record);
    else
        findings_report(&loader->findings, record, &job->report);
    job->totals.turns += loader->game.turns;
    job->totals.warnings += loader->findings.warnings;
    job->totals.invalid += loader->findings.errors > 0;
    bool is_kept = record->text.start == job->last_reject; /* for another of its twins */
    if (loader->findings.errors > 0 && plan->rejects && !record->is_too_long && !is_kept) {
        add_record_as_it_came(&job->rejects, record);
        job->last_reject = record->text.start;
    }
}

static void work(void *context, void *slot, int thread)
{
    struct run *run = context;
    struct job *job = slot;
    if (!run->loaders[thread]) {
        run->loaders[thread] = allocated(calloc(1, sizeof **run->loaders));
        run->loaders[thread]->plan = &run->plan->load;
        run->loaders[thread]->own = allocated(calloc(1, run->plan->own_size + 1));
    }
    job->totals = (struct totals){0};
    job->last_reject = NULL;
    job->rejects.length = job->override_end = 0;
    for (size_t i = 0; i < job->batch.count; i++)
        work_on_record(run->plan, job, run->loaders[thread], &job->batch.records[i]);
}

static void deliver(void *context, void *slot)
{
    struct run *run = context;
    struct job *job = slot;
    struct buffer *diagnostics = &job->report.diagnostics;
    if (job->override_end > 0 && run->has_told_override) {
        memmove(diagnostics->bytes + job->override_start, diagnostics->bytes + job->override_end,
                diagnostics->length - job->override_end);
        diagnostics->length -= job->override_end - job->override_start;
    }
    run->has_told_override |= job->override_end > 0;
    if (job->batch.count == 0 ? job->report.status == STATUS_TROUBLE
                              : job->batch.records[0].place.file != run->strangers.file)
        tell_of_strangers(&run->strangers);
    merge_strangers(&run->strangers, &job->strangers);
    if (run->plan->sift)
        run->plan->sift(run->plan->sifter, &job->report.results);
    if (job->rejects.length > 0)
        write_file(run->rejects, run->plan->rejects, buffer_text(&job->rejects));
    report_print(&job->report);

    run->totals.records += job->batch.count;
    run->totals.turns += job->totals.turns;
    run->totals.invalid += job->totals.invalid;
    run->totals.warnings += job->totals.warnings;
    progress_show("records", run->totals.records, 0);
}

static void release(void *slot)
{
    struct job *job = slot;
    batch_free(&job->batch);
    report_free(&job->report);
    buffer_free(&job->rejects);
    buffer_free(&job->strangers.list);
}

/* Letters that collide with the game of -v would fail every record alike. */
static void check_letters(const struct fk_letters *letters, const struct common_options *common)
{
    struct fk_error error;
    if (letters && common->names_variant && !fk_letters_suit(letters, common->variant, &error))
        fail(STATUS_TROUBLE, "%s", error.message);
}

static void free_loader(const struct run_plan *plan, struct loader *loader)
{
    if (!loader)
        return;
    if (plan->free_own)
        plan->free_own(loader->own);
    free(loader->own);
    loader_free(loader);
    free(loader);
}

static void finish(struct run *run)
{
    const struct run_plan *plan = run->plan;
    progress_clear();
    tell_of_strangers(&run->strangers);
    buffer_free(&run->strangers.list);
    if (plan->rejects)
        close_new_file(run->rejects, plan->rejects);

    run->totals.input = input_totals(run->input);
    run->totals.warnings += run->has_told_override;
    uint64_t missing = first_missing(&plan->input.wanted, run->totals.input.records);
    if (missing > 0)
        diagnose_now(NO_PLACE, SEVERITY_ERROR,
                     "--game: there is no record %" PRIu64 ", only %" PRIu64, missing,
                     run->totals.input.records);
    for (int i = 0; i < plan->threads; i++)
        free_loader(plan, run->loaders[i]);
    free((void *)run->loaders);
    input_close(run->input);
}

struct totals run_records(const struct run_plan *plan)
{
    check_letters(plan->load.letters, plan->load.common);
    check_letters(plan->load.out_letters, plan->load.common);
    struct input_plan input = plan->input;
    input.joins_twins = true; /* so that one job sees to their text, if it is rejected */
    struct run run = {
        .plan = plan,
        .input = input_open(&input),
        .loaders = allocated(calloc((size_t)plan->threads, sizeof(struct loader *))),
    };
    if (plan->rejects)
        run.rejects = open_new_file("--rejects", plan->rejects, plan->is_forced, input.common);
    write_results(plan->prologue);
    pool_run(&(struct pool_plan){.threads = plan->threads,
                                 .job_size = sizeof(struct job),
                                 .context = &run,
                                 .take = take,
                                 .work = work,
                                 .deliver = deliver,
                                 .release = release});
    finish(&run);
    return run.totals;
}
