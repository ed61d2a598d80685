#include "perft/counting.h"

#include "progress.h"

static void show_parts(void *context, size_t done, size_t total)
{
    (void)context;
    progress_show("parts", done, total);
}

struct fk_counter *new_counter(const struct perft_settings *settings, bool shows_progress)
{
    return allocated(fk_counter_new(&(struct fk_perft_options){
        .table_bytes = settings->table_bytes,
        .threads = settings->common.jobs,
        .progress = shows_progress ? show_parts : NULL,
    }));
}

fk_count count_lines(struct fk_counter *counter, const struct fk_position *position, int depth)
{
    fk_count lines;
    struct fk_error error;
    if (!fk_perft(counter, position, depth, &lines, &error))
        fail(STATUS_FINDING, "%s", error.message);
    return lines;
}

static _Noreturn void fail_for_size(void)
{
    fail(STATUS_FINDING, "the count does not fit in 128 bits");
}

fk_count sum_of(fk_count a, fk_count b)
{
    if (a > ~b)
        fail_for_size();
    return a + b;
}

fk_count product_of(fk_count a, fk_count b)
{
    if (b > 0 && a > ~(fk_count)0 / b)
        fail_for_size();
    return a * b;
}

struct relay {
    fk_turn_visitor *visit;
    void *context;
};

static bool relay_turn(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    const struct relay *relay = context;
    bool lacks_bird_move =
        fk_facts_of(after->variant)->bird && turn->steps[turn->count - 1].type != FK_BIRD_MOVE;
    if (!lacks_bird_move)
        return relay->visit(relay->context, turn, after);

    struct fk_setup setup;
    fk_setup_of(after, &setup);
    struct fk_turn whole = *turn;
    struct fk_step *bird_move = &whole.steps[whole.count++];
    *bird_move = (struct fk_step){.from = FK_NO_SQUARE, .type = FK_BIRD_MOVE};
    for (; bird_move->to < FK_SQUARES; bird_move->to++) {
        bool is_empty = setup.cells[bird_move->to].occupant == FK_EMPTY;
        if (is_empty && !relay->visit(relay->context, &whole, after))
            return false;
    }
    return true;
}

void each_counted_turn(const struct fk_position *position, fk_turn_visitor *visit, void *context)
{
    fk_each_turn(position, relay_turn, &(struct relay){visit, context});
}
