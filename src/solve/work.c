#include "solve/work.h"

#include "output.h"

void stop_work(struct work *work, enum limit limit)
{
    enum limit none = NO_LIMIT;
    atomic_compare_exchange_strong(&work->stop, &none, limit);
}

void allow_seconds(struct work *work, double seconds)
{
    enum limit out_of_time = TIME_LIMIT;
    atomic_compare_exchange_strong(&work->stop, &out_of_time, NO_LIMIT);
    work->deadline = seconds > 0 ? seconds_now() + seconds - work->spent : 0;
    work->spent = 0;
}

enum limit limit_of(const struct work *work, enum fk_limit limit)
{
    switch (limit) {
    case FK_STOPPED:
        return work->stop;
    case FK_DEPTH_LIMIT:
        return DEPTH_LIMIT;
    case FK_SIZE_LIMIT:
        return SIZE_LIMIT;
    case FK_OUT_OF_MEMORY:
        fail_for_memory();
    default:
        return NO_LIMIT;
    }
}

const char *describe_limit(enum limit limit)
{
    switch (limit) {
    case TIME_LIMIT:
        return "the time limit";
    case DEPTH_LIMIT:
        return "the limit on depth";
    case INTERRUPTED:
        return "an interrupt";
    default:
        return "the limit on a solution's size";
    }
}

/* The last byte stays, as JSON places its commas by the byte before. */
void mind_results(struct work *work)
{
    struct buffer *results = &work->report->results;
    if (results->length <= work->most_results)
        return;
    if (work->has_whole_machine)
        write_results((struct fk_text){results->bytes, results->length - 1});
    else
        work->stop = OUTGROWN;
    results->bytes[0] = results->bytes[results->length - 1];
    results->length = 1;
    work->has_spilt = true;
}
