/* The pool's order and bounds, and the text that the commands write. */
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "check.h"
#include "json.h"
#include "pool.h"
#include "text.h"

enum { JOBS = 3000, MOST_THREADS = 5 };

struct run {
    const struct pool_plan *plan;
    enum taken size;
    bool waits_for_results;
    size_t taken;
    atomic_size_t delivered;
    atomic_bool is_busy[MOST_THREADS];
    atomic_bool broke_order, broke_backlog, shared_thread, left_caller;
};

struct job {
    size_t number, square;
    void *owned;
};

static enum taken take(void *context, void *slot)
{
    struct run *run = context;
    struct job *job = slot;
    /* As input that comes only in answer to the last result: a pool that holds one back hangs. */
    while (run->waits_for_results && run->delivered < run->taken)
        sched_yield();
    if (run->taken - run->delivered >= run->plan->backlog)
        run->broke_backlog = true;
    if (!job->owned)
        job->owned = malloc(1);
    job->number = run->taken;
    return run->taken++ < JOBS ? run->size : TOOK_NOTHING;
}

static void work(void *context, void *slot, int thread)
{
    struct run *run = context;
    struct job *job = slot;
    if (atomic_exchange(&run->is_busy[thread], true))
        run->shared_thread = true;
    if (thread > 0)
        run->left_caller = true;
    if (job->number % 7 == 0)
        sched_yield();
    job->square = job->number * job->number;
    run->is_busy[thread] = false;
}

static void deliver(void *context, void *slot)
{
    struct run *run = context;
    const struct job *job = slot;
    if (job->square != run->delivered * run->delivered)
        run->broke_order = true;
    run->delivered++;
}

static void release(void *slot)
{
    free(((struct job *)slot)->owned);
}

static void check_pool(int threads, size_t backlog, enum taken size, bool waits_for_results)
{
    struct run run = {.size = size, .waits_for_results = waits_for_results};
    struct pool_plan plan = {threads, backlog, sizeof(struct job), &run, take, work,
                             deliver, release};
    run.plan = &plan;
    pool_run(&plan);
    CHECK(run.delivered == JOBS && run.taken == JOBS + 1, "%d threads: jobs were lost", threads);
    CHECK(!run.broke_order, "%d threads: out of order", threads);
    CHECK(!run.broke_backlog, "%d threads: past a backlog of %zu", threads, backlog);
    CHECK(!run.shared_thread, "%d threads: two had one number", threads);
    CHECK(size == TOOK_LARGE_JOB || !run.left_caller, "small jobs started a thread");
}

static void check_text(struct buffer *buffer, const char *wanted)
{
    CHECK(strcmp(buffer_string(buffer), wanted) == 0, "got %s for %s", buffer->bytes, wanted);
    buffer_free(buffer);
}

static void check_utf8(void)
{
    static const char *const good[] = {"", "\xc2\x80", "\xe0\xa0\x80", "\xed\x9f\xbf",
                                       "\xf4\x8f\xbf\xbf"};
    static const char *const bad[] = {
        "\x80",     "\xc1\xbf",         "\xe0\x9f\xbf",     "\xed\xa0\x80",
        "\xe2\x99", "\xf0\x8f\xbf\xbf", "\xf4\x90\x80\x80", "\xe9t",
        "\xff"};
    for (size_t i = 0; i < sizeof good / sizeof *good; i++)
        CHECK(is_utf8(fk_text_of(good[i])), "good text %zu is refused", i);
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        CHECK(!is_utf8(fk_text_of(bad[i])), "bad text %zu is accepted", i);
}

static void check_escapes(void)
{
    static const char bytes[] = "\"\\\n\0\033\xc2\x9b\xe2\x99\x94\xe9";
    const struct fk_text text = {bytes, sizeof bytes - 1};
    struct buffer out = {0};
    buffer_add_printable(&out, text);
    check_text(&out, "\"\\\\x0a\\x00\\x1b\\xc2\\x9b\xe2\x99\x94\\xe9");

    json_open(&out, NULL, '[');
    CHECK(!json_text(&out, NULL, text), "Latin-1 passed for UTF-8");
    CHECK(json_string(&out, NULL, "a:"), "ASCII did not pass for UTF-8");
    json_string(&out, NULL, NULL);
    json_close(&out, ']');
    check_text(&out, "[\"\\\"\\\\\\n\\u0000\\u001b\\u009b\xe2\x99\x94\\ufffd\",\"a:\",null]");
}

static void check_numbers(void)
{
    static const char most[] = "340282366920938463463374607431768211455";
    static const char *const bad[] = {"",   "-1",  "+1",
                                      "1 ", "1e3", "340282366920938463463374607431768211456"};
    fk_count count;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        CHECK(!read_count(fk_text_of(bad[i]), &count), "'%s' is read as a count", bad[i]);
    CHECK(read_count(fk_text_of(most), &count) && count + 1 == 0, "2^128 - 1 is misread");
    struct buffer out = {0};
    buffer_add_number(&out, count);
    check_text(&out, most);
}

int main(void)
{
    check_pool(1, 2, TOOK_LARGE_JOB, false);
    check_pool(2, 1, TOOK_LARGE_JOB, false);
    check_pool(MOST_THREADS, 8, TOOK_LARGE_JOB, false);
    check_pool(MOST_THREADS, 8, TOOK_SMALL_JOB, false);
    check_pool(2, 4, TOOK_LARGE_JOB, true);
    check_utf8();
    check_escapes();
    check_numbers();
    return check_summary();
}
