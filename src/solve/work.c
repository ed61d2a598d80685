#include "solve/work.h"

enum { QUESTIONS_BETWEEN_POLLS = 1024, LONG_RESULTS = 1 << 20 };

void reach_limit(struct work *work, enum limit limit)
{
    enum limit none = NO_LIMIT;
    atomic_compare_exchange_strong(&work->limit, &none, limit);
}

bool goes_on(struct work *work)
{
    if (work->kept.used + work->scratch.used > work->most_bytes)
        reach_limit(work, MEMORY_LIMIT);
    if (++work->questions % QUESTIONS_BETWEEN_POLLS == 0)
        work->must_stop(work);
    return work->limit == NO_LIMIT;
}

void mind_results(struct work *work)
{
    size_t length = work->report->results.length;
    if (length > LONG_RESULTS || length > work->most_bytes / 2)
        work->spill(work);
}

struct fk_claim claim_in(const struct work *work, int plies)
{
    struct fk_claim claim = work->claim;
    claim.plies = plies;
    return claim;
}

bool is_proved(struct work *work, enum fk_proof proof)
{
    if (proof == FK_CUT_SHORT && work->limit == NO_LIMIT)
        fail_for_memory();
    return proof == FK_PROVED;
}

bool holds(struct work *work, const struct fk_position *position, int plies)
{
    return goes_on(work) &&
           is_proved(work, fk_prove(work->solver, position, claim_in(work, plies)));
}

int fewest_plies(struct work *work, const struct fk_position *position, int most)
{
    int plies = most % 2;
    while (plies < most && !holds(work, position, plies))
        plies += 2;
    return plies;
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
