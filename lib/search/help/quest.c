/*
 * Each thread composes its share of the finales, and walks to them whenever it has a batch. What
 * is left in the end makes one batch, to which all walk together.
 */
#include <stdlib.h>

#include "search/help/walk.h"

/* All threads' batches and leads together. */
enum { BATCH_BYTES = 12 << 20, SMALLEST_BATCH = 16 };

enum { TASK_STEPS = 3, POSITIONS_FOR_A_THREAD = 20000 };

/* Where few positions can arise, it is quicker to visit them all than to compose finales. So that
 * is tried whenever the effort has doubled, with a small share of it. */
enum { FIRST_TRIAL = 1000000, SHARE_OF_A_TRIAL = 16 };

struct party {
    struct quest *quest;
    struct seeker *seekers;
    int count;
    _Atomic size_t tasks;
    atomic_bool is_in_parts; /* no batch has all the finales */
    struct walk shared;
};

struct seeker {
    struct party *party;
    pthread_t thread;
    struct finales batch;
    size_t effort, next_trial;
};

static bool goes_on(struct quest *quest)
{
    if (is_told_to_stop(quest->expedition))
        end_quest(quest, ABANDONED);
    return quest->state == SEEKING;
}

struct trial {
    struct quest *quest;
    size_t effort, most_effort;
};

static bool spend_on_trial(void *context, size_t effort)
{
    struct trial *trial = context;
    trial->effort += effort;
    return goes_on(trial->quest) && trial->effort < trial->most_effort;
}

static void try_all_positions(struct quest *quest, size_t most_effort)
{
    struct finales any;
    if (fk_open_finales(&any, &quest->cast, quest->expedition->distances, 1, quest->claim.plies)) {
        fk_add_finale(&any, (place[MOST_MEN]){ANYWHERE});
        if (fk_walk(&(struct walk){quest, &any, any.leads + 1, quest->salt, .spend = spend_on_trial,
                                   .context = &(struct trial){quest, 0, most_effort}}))
            end_quest(quest, COMPLETE);
    }
    fk_close_finales(&any);
}

static bool spend(void *context, size_t effort)
{
    struct seeker *seeker = context;
    seeker->effort += effort;
    if (seeker->effort >= seeker->next_trial) {
        seeker->next_trial *= 2;
        try_all_positions(seeker->party->quest,
                          seeker->effort * (size_t)seeker->party->count / SHARE_OF_A_TRIAL);
    }
    return goes_on(seeker->party->quest);
}

static bool spend_on_sketches(void *context, size_t sketches)
{
    return spend(context, sketches * EFFORT_OF_A_SKETCH);
}

/* Takes the walk, with room and a budget of the seeker's own. */
static bool take_walk(struct seeker *seeker, struct walk walk)
{
    walk.quest = seeker->party->quest;
    walk.room = seeker->batch.leads + seeker->batch.capacity;
    walk.spend = spend;
    walk.context = seeker;
    return fk_walk(&walk);
}

static bool take_finale(void *context, const place goals[])
{
    struct seeker *seeker = context;
    struct finales *batch = &seeker->batch;
    fk_add_finale(batch, goals);
    if (batch->count < batch->capacity)
        return true;
    uint64_t salt = new_salt(seeker->party->quest->expedition);
    bool is_done = take_walk(seeker, (struct walk){.finales = batch, .salt = salt});
    batch->count = 0;
    seeker->party->is_in_parts = true;
    return is_done;
}

static size_t next_task(void *context)
{
    struct seeker *seeker = context;
    return seeker->party->tasks++;
}

static void *compose_share(void *context)
{
    struct quest *quest = ((struct seeker *)context)->party->quest;
    const struct fk_stipulation *stipulation = &quest->claim.stipulation;
    struct commission commission = {
        .cast = &quest->cast,
        .allowance = allowance_of(stipulation, quest->start.position.side, quest->claim.plies),
        .is_mate = stipulation->goal == FK_GOAL_MATE,
        .next_task = next_task,
        .take = take_finale,
        .spend = spend_on_sketches,
        .context = context};
    if (!quest->expedition->composer->compose(quest->expedition->distances, &commission))
        end_quest(quest, ABANDONED);
    return NULL;
}

static void *walk_together(void *context)
{
    take_walk(context, ((struct seeker *)context)->party->shared);
    return NULL;
}

/* The work gets done by as many threads as can be started. */
static void work_together(struct party *party, void *(*work)(void *))
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, FK_SOLVER_STACK);
    int started = 1;
    while (started < party->count && !pthread_create(&party->seekers[started].thread, &attributes,
                                                     work, &party->seekers[started]))
        started++;
    work(party->seekers);
    while (--started)
        pthread_join(party->seekers[started].thread, NULL);
    pthread_attr_destroy(&attributes);
}

static void finish_first_batch(struct party *party)
{
    struct expedition *expedition = party->quest->expedition;
    party->shared =
        (struct walk){.finales = &party->seekers->batch,
                      .salt = party->is_in_parts ? new_salt(expedition) : party->quest->salt,
                      .task_steps = party->count > 1 ? TASK_STEPS : 0,
                      .task_salt = new_salt(expedition)};
    if (party->quest->state == SEEKING)
        work_together(party, walk_together);
    party->seekers->batch.count = 0;
}

static void finish_all_batches(struct party *party)
{
    struct finales *first = &party->seekers->batch;
    for (int i = 1; i < party->count; i++) {
        for (size_t finale = 0; finale < party->seekers[i].batch.count; finale++) {
            fk_copy_finale(first, &party->seekers[i].batch, finale);
            if (first->count < first->capacity)
                continue;
            party->is_in_parts = true;
            finish_first_batch(party);
        }
    }
    finish_first_batch(party);
}

static bool equip(struct party *party)
{
    struct quest *quest = party->quest;
    size_t capacity = room_for(quest->expedition, BATCH_BYTES) / (size_t)party->count /
                      fk_bytes_per_finale(&quest->cast, quest->claim.plies);
    capacity = capacity < SMALLEST_BATCH ? SMALLEST_BATCH : capacity;
    capacity = capacity > MOST_FINALES ? MOST_FINALES : capacity;
    bool is_ready = true;
    for (int i = 0; i < party->count; i++) {
        party->seekers[i] = (struct seeker){party, .next_trial = i ? SIZE_MAX : FIRST_TRIAL};
        is_ready &= fk_open_finales(&party->seekers[i].batch, &quest->cast,
                                    quest->expedition->distances, capacity, quest->claim.plies);
    }
    return is_ready;
}

static int threads_for(const struct quest *quest)
{
    double worth =
        fk_guess_positions(&quest->start.position, quest->claim) / POSITIONS_FOR_A_THREAD;
    int offered = quest->expedition->options->threads;
    return offered < 2 ? 1 : worth < offered ? (int)worth + 1 : offered;
}

void fk_seek_endings(struct quest *quest)
{
    struct party party = {quest, .count = threads_for(quest)};
    party.seekers = malloc((size_t)party.count * sizeof *party.seekers);
    if (party.seekers && equip(&party)) {
        work_together(&party, compose_share);
        finish_all_batches(&party);
        end_quest(quest, COMPLETE);
    }
    end_quest(quest, ABANDONED);
    for (int i = 0; party.seekers && i < party.count; i++)
        fk_close_finales(&party.seekers[i].batch);
    free(party.seekers);
}
