/* Charts the lines of play: first finds the final positions, then every way to them. */
#include <stdlib.h>

#include "kernel/variant.h"
#include "search/help/walk.h"

/* Past these the lines are charted in parts, so that the first need not wait for the last. */
enum { MOST_ENDINGS = 8192, ENDINGS_BYTES = 2 << 20, CHART_BYTES = 6 << 20 };

/* What is spent, after a stop, on the lines that were found before it. */
enum { LAST_EFFORT = 5000000, LOOK_UPS_BETWEEN_POLLS = 4096 };

static bool open_expedition(struct expedition *expedition, const struct fk_position *position,
                            struct fk_claim claim)
{
    struct fk_setup setup;
    struct cast cast;
    struct allowance left = allowance_of(&claim.stipulation, position->side, claim.plies);
    bool is_narrow = position->variant->rules->facts.stride == NARROW_STRIDE;
    expedition->composer = is_narrow ? &fk_narrow_composer : &fk_wide_composer;
    fk_setup_of(position, &setup);
    fk_list_cast(&cast, &setup, expedition->composer->pocket);
    expedition->distances = expedition->composer->open(&setup, &cast, left.moves);
    return expedition->distances &&
           fk_open_visits(&expedition->visits, expedition->options->table_bytes);
}

struct expedition *fk_start_expedition(const struct fk_solver_options *options,
                                       const struct fk_position *position, struct fk_claim claim)
{
    struct expedition *expedition = calloc(1, sizeof *expedition);
    if (!expedition)
        return NULL;
    expedition->options = options;
    if (open_expedition(expedition, position, claim))
        return expedition;
    fk_end_expedition(expedition);
    return NULL;
}

void fk_end_expedition(struct expedition *expedition)
{
    if (!expedition)
        return;
    fk_free_nodes(&expedition->chart.positions);
    fk_close_visits(&expedition->visits);
    if (expedition->distances)
        expedition->composer->close(expedition->distances);
    free(expedition);
}

static bool open_quest(struct quest *quest, struct expedition *expedition,
                       const struct fk_position *position, struct fk_claim claim)
{
    struct fk_setup setup;
    fk_setup_of(position, &setup);
    *quest = (struct quest){expedition, claim, .endings_salt = new_salt(expedition),
                            .salt = new_salt(expedition), .lock = PTHREAD_MUTEX_INITIALIZER};
    fk_list_cast(&quest->cast, &setup, expedition->composer->pocket);
    fk_set_scene(&quest->start, position, &quest->cast, expedition->distances);
    size_t capacity =
        room_for(expedition, ENDINGS_BYTES) / fk_bytes_per_finale(&quest->cast, claim.plies);
    return fk_open_finales(&quest->endings, &quest->cast, expedition->distances,
                           capacity < MOST_ENDINGS ? capacity : MOST_ENDINGS, claim.plies);
}

struct tracing {
    const struct expedition *expedition;
    size_t effort_after_stop;
};

static bool spend_on_tracing(void *context, size_t effort)
{
    struct tracing *tracing = context;
    tracing->effort_after_stop += is_told_to_stop(tracing->expedition) ? effort : 0;
    return tracing->effort_after_stop < LAST_EFFORT;
}

static enum charting trace_lines(struct quest *quest)
{
    struct chart *chart = &quest->expedition->chart;
    struct walk walk = {.quest = quest,
                        .finales = &quest->endings,
                        .room = all_leads(&quest->endings).end,
                        .salt = quest->salt,
                        .chart = chart,
                        .spend = spend_on_tracing,
                        .context = &(struct tracing){quest->expedition, 0}};
    bool is_traced = fk_walk(&walk);
    if (quest->state != COMPLETE)
        return PARTLY_CHARTED;
    return chart->is_full ? TOO_MANY_LINES : is_traced ? CHARTED : PARTLY_CHARTED;
}

enum charting fk_chart_lines(struct expedition *expedition, const struct fk_position *position,
                             struct fk_claim claim)
{
    fk_free_nodes(&expedition->chart.positions);
    expedition->chart = (struct chart){.bytes_left = room_for(expedition, CHART_BYTES)};
    if (claim.plies <= 0)
        return CHARTED;
    struct quest quest;
    if (open_quest(&quest, expedition, position, claim))
        fk_seek_endings(&quest);
    enum charting charting = quest.state == OVERFLOWED ? TOO_MANY_LINES : trace_lines(&quest);
    fk_close_finales(&quest.endings);
    pthread_mutex_destroy(&quest.lock);
    return charting;
}

enum fk_proof fk_look_up_line(struct expedition *expedition, const struct fk_position *position,
                              struct fk_claim claim)
{
    if (++expedition->look_ups % LOOK_UPS_BETWEEN_POLLS == 0 && is_told_to_stop(expedition))
        return FK_CUT_SHORT;
    return is_charted(&expedition->chart, position, claim.plies) || fk_is_fulfilled(position, claim)
               ? FK_PROVED
               : FK_REFUTED;
}
