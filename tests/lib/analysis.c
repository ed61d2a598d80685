/* The analyser, held against the solver and the rules. */
#include <stdio.h>
#include <string.h>

#include "check.h"

enum { TABLE_BYTES = 1 << 20, POSITIONS = 6, NODES = 600, MOST_TURNS = 60, MATE_NODES = 1000000 };

static struct fk_analysis analysis_of(struct fk_analyser *analyser,
                                      const struct fk_position *position,
                                      struct fk_analysis_request request)
{
    struct fk_analysis analysis;
    CHECK(fk_analyse(analyser, position, &request, &analysis), "no memory");
    return analysis;
}

static bool differs(void *context, struct fk_step step)
{
    return memcmp(context, &step, sizeof step) != 0;
}

static void check_line(struct fk_position position, const struct fk_line *line)
{
    const struct fk_position root = position;
    CHECK(line->turn_count > 0, "an empty line in %s", fen_of(&root));
    for (int i = 0; i < line->turn_count; i++)
        for (int j = 0; j < line->turns[i].count; j++) {
            struct fk_step step = line->turns[i].steps[j];
            if (!CHECK(!fk_each_step(&position, differs, &step), "an illegal line in %s: %s",
                       fk_facts_of(root.variant)->name, fen_of(&root)))
                return;
            fk_play_step_unchecked(&position, step);
            CHECK((position.phase == FK_BETWEEN_TURNS) == (j + 1 == line->turns[i].count),
                  "a broken turn in %s", fen_of(&root));
        }
}

/* However soon a search stops, its lines are legal, distinct and in order. */
static void check_lines(struct fk_analyser *analyser, const struct fk_position *position)
{
    struct fk_analysis analysis =
        analysis_of(analyser, position,
                    (struct fk_analysis_request){.limits.nodes = 1 + random_below(NODES),
                                                 .lines = 1 + (int)random_below(3)});
    CHECK((analysis.line_count > 0) == (fk_outcome_of(position).ending == FK_PLAYING),
          "%d lines in %s", analysis.line_count, fen_of(position));
    for (int i = 0; i < analysis.line_count; i++) {
        check_line(*position, &analysis.lines[i]);
        for (int j = 0; j < i; j++)
            CHECK(memcmp(analysis.lines[i].turns->steps, analysis.lines[j].turns->steps,
                         sizeof(struct fk_step)) != 0 &&
                      analysis.lines[j].score >= analysis.lines[i].score,
                  "lines %d and %d in %s", j, i, fen_of(position));
    }
}

static void check_game(struct fk_analyser *analyser, const struct fk_variant *variant)
{
    for (int i = 0; i < POSITIONS; i++) {
        struct fk_position position;
        if (i % 2 == 0 || !scatter_men(&position, variant)) {
            fk_start(&position, variant);
            for (size_t turns = random_below(MOST_TURNS);
                 turns > 0 && play_random_turn(&position, NULL); turns--)
                continue;
        }
        check_lines(analyser, &position);
    }
}

/* Every option that chess takes as it is. */
static void check_options(struct fk_analyser *analyser)
{
    struct fk_entry entry;
    for (size_t i = 0; fk_catalog_entry(shared_catalog(), i, &entry); i++) {
        char name[256];
        struct fk_error error;
        (void)snprintf(name, sizeof name, "%s%s", entry.slot ? "chess+" : "", entry.name);
        const struct fk_variant *variant =
            fk_find_variant(shared_catalog(), fk_text_of(name), &error);
        if (variant)
            check_game(analyser, variant);
    }
}

static bool has_seen_mate;

static void note_mate(void *context, const struct fk_analysis *analysis)
{
    has_seen_mate = analysis->lines->mate > 0 && analysis->lines->mate <= *(const int *)context;
}

static bool is_done(void *context)
{
    (void)context;
    return has_seen_mate;
}

/* The analyser finds each directmate, with a key that the solver proves. */
static void check_problem(struct fk_analyser *analyser, struct fk_solver *solver, const char *line)
{
    struct fk_epd epd;
    struct fk_setup setup;
    struct fk_error error;
    struct fk_position position;
    struct fk_text text;
    struct fk_stipulation stipulation;
    if (!fk_read_epd(&epd, &setup, shared_catalog(), variant_named("chess"), fk_text_of(line),
                     &error) ||
        !fk_find_operation(epd.operations, "stip", &text) || text.start[0] != '#' ||
        !fk_read_stipulation(text, &stipulation, &error) ||
        fk_set_up(&position, &setup, &error) != FK_SET_UP)
        return;
    struct fk_claim claim = fk_claim_of(stipulation);
    int moves = text.start[1] - '0';
    fk_solver_reset(solver);
    if (fk_prove(solver, &position, claim) != FK_PROVED)
        return;
    has_seen_mate = false;
    fk_analyser_reset(analyser);
    struct fk_analysis analysis =
        analysis_of(analyser, &position,
                    (struct fk_analysis_request){.limits.nodes = MATE_NODES,
                                                 .should_stop = is_done,
                                                 .report = note_mate,
                                                 .context = &moves});
    const struct fk_turn *key = analysis.lines->turns;
    claim = fk_claim_after(solver, &position, claim, key);
    fk_play_unchecked(&position, key);
    CHECK(has_seen_mate && fk_prove(solver, &position, claim) == FK_PROVED,
          "the mate is missed: %s", line);
}

static void check_problems(struct fk_analyser *analyser)
{
    struct fk_solver *solver =
        fk_solver_new(&(struct fk_solver_options){.table_bytes = TABLE_BYTES, .threads = 1});
    FILE *file = fopen("testdata/vectors/problems.epd", "r");
    char line[FK_FEN_SIZE];
    if (CHECK(file && solver, "cannot read the problems"))
        while (fgets(line, sizeof line, file))
            check_problem(analyser, solver, line);
    if (file)
        (void)fclose(file);
    fk_solver_free(solver);
}

int main(void)
{
    struct fk_analyser *analyser = fk_analyser_new(TABLE_BYTES, 1),
                       *crew = fk_analyser_new(TABLE_BYTES, 3);
    check_problems(analyser);
    check_options(analyser);
    check_game(crew, variant_named("luotuoqi"));
    fk_analyser_free(analyser);
    fk_analyser_free(crew);
    return check_summary();
}
