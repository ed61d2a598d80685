/* Help and series play in Popeye's layout: a line to each solution, the shortest first. */
#include <stdlib.h>
#include <string.h>

#include "problem/popeye/solution.h"

/* Beyond this, lines are sorted a batch at a time. */
enum { BATCH_BYTES = 1 << 18 };

struct batch {
    struct layout *layout;
    const struct fk_problem *problem;
    int passes; /* before the first turn */
    size_t used;
    bool is_full;
    int most_plies;
    char text[BATCH_BYTES]; /* for each line its plies as an int, its text and a NUL */
};

static void print_batch(struct batch *batch)
{
    const struct fk_printer *printer = batch->layout->printer;
    for (int wanted = 1; wanted <= batch->most_plies; wanted++) {
        for (size_t at = 0; at < batch->used;) {
            int plies;
            memcpy(&plies, batch->text + at, sizeof plies);
            struct fk_text line = fk_text_of(batch->text + at + sizeof plies);
            if (plies == wanted)
                printer->print(printer->context, line);
            at += sizeof plies + line.length + 1;
        }
    }
    batch->used = 0;
}

static void add_text(void *context, struct fk_text text)
{
    struct batch *batch = context;
    batch->is_full |= text.length > BATCH_BYTES - batch->used;
    if (batch->is_full)
        return;
    memcpy(batch->text + batch->used, text.start, text.length);
    batch->used += text.length;
}

/* One side's moves are numbered. A series of several moves counts afresh after its introduction. */
static void print_line(const struct batch *batch, const struct fk_printer *printer,
                       const struct fk_turn *turns, int count)
{
    static const char *const openings[] = {"\n", "\n  1...", "\n  1...  ..."};
    struct fk_stipulation stipulation = batch->problem->stipulation;
    struct fk_position position;
    fk_copy(&position, &batch->problem->position);
    int numbered = position.side ^ batch->passes % 2;
    unsigned number = batch->passes > 0;
    bool is_introduction = stipulation.introduction > 0 && stipulation.moves > 1;
    fk_print(printer, "%s", openings[batch->passes]);
    for (int i = 0; i < count; i++) {
        if (fk_is_pass(&turns[i])) {
            fk_play_unchecked(&position, &turns[i]);
            continue;
        }
        if (is_introduction && position.side != numbered) {
            is_introduction = false;
            numbered = position.side;
            number = 0;
        }
        if (position.side == numbered)
            fk_print(printer, "%3u.", ++number);
        fk_print_turn(batch->layout, printer, &position, &turns[i], i + 1 == count);
        printer->print(printer->context, fk_text_of(i + 1 < count ? " " : ""));
    }
}

static bool add_line(void *context, const struct fk_turn *turns, int count,
                     const struct fk_position *end)
{
    (void)end;
    struct batch *batch = context;
    size_t start = batch->used;
    add_text(batch, (struct fk_text){(const char *)&count, sizeof count});
    print_line(batch, &(struct fk_printer){add_text, batch}, turns, count);
    add_text(batch, (struct fk_text){"", 1});
    if (count > batch->most_plies)
        batch->most_plies = count;
    if (batch->is_full) {
        batch->is_full = false;
        batch->used = start;
        print_batch(batch);
        print_line(batch, batch->layout->printer, turns, count);
    }
    return true;
}

static void print_first_moves(struct fk_study *study, void *layout)
{
    struct situation start;
    fk_situation_of(&start, &study->answer.problem);
    for (const struct fk_turn_list *turn = fk_list_sorted_options(study, &start); turn;
         turn = turn->next)
        fk_print_first_move(layout, &start.position, turn);
}

static void print_phase(struct batch *batch, const struct fk_problem *problem, int passes,
                        struct fk_request request)
{
    struct layout *layout = batch->layout;
    batch->problem = problem;
    batch->passes = passes;
    request.visit_line = add_line;
    request.line_context = batch;
    fk_solve(layout->study, problem, &request);
    if (layout->part->options.shows_first_moves)
        fk_run_study(layout->study, print_first_moves, layout);
    print_batch(batch);
    fk_print(layout->printer, "\n");
}

void fk_print_lines(struct layout *layout)
{
    const struct fk_problem *problem = &layout->part->problem;
    struct batch *batch = malloc(sizeof *batch);
    if (!batch) {
        fk_start_study(layout->study, problem, layout->request);
        layout->study->answer.limit = FK_OUT_OF_MEMORY;
        return;
    }
    memset(batch, 0, offsetof(struct batch, text));
    batch->layout = layout;
    struct fk_problem set_play;
    int passes = problem->stipulation.has_half_move;
    bool has_set_play = layout->part->options.shows_set_play && !problem->position.in_check;
    if (has_set_play && fk_set_play_of(problem, &set_play))
        print_phase(batch, &set_play, passes + 1, (struct fk_request){0});
    else if (has_set_play && problem->stipulation.genre != FK_DIRECT)
        fk_print(layout->printer, "\n");
    print_phase(batch, problem, passes, *layout->request);
    free(batch);
}
