#include "solve/write.h"

#include "json.h"

static void write_place(struct buffer *out, const struct record *record)
{
    json_string(out, "file", record->place.file);
    json_number(out, "line", record->place.line);
    json_number(out, "record", record->number);
}

void write_error_as_json(struct buffer *out, const struct problem *problem)
{
    json_open(out, NULL, '{');
    write_place(out, problem->record);
    json_string(out, "verdict", "error");
    json_string(out, "error", problem->error.message);
    json_close(out, '}');
    buffer_add_char(out, '\n');
}

static void write_words(struct buffer *out, const char *key, const char *words)
{
    json_open(out, key, '[');
    while (*words) {
        size_t length = strcspn(words, " ");
        json_text(out, NULL, (struct fk_text){words, length});
        words += length + (words[length] == ' ');
    }
    json_close(out, ']');
}

static void write_flags(struct buffer *out, const struct fk_node *node)
{
    const struct {
        const char *name;
        bool is_set;
    } flags[] = {
        {"dual", node->role == FK_DUAL}, {"refutes", node->role == FK_REFUTATION},
        {"short", node->short_by > 0},   {"zugzwang", node->is_zugzwang},
        {"abridged", node->is_abridged},
    };
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (flags[i].is_set)
            json_bool(out, flags[i].name, true);
}

static void write_nodes(struct work *work, const struct fk_variant *variant, const char *key,
                        const struct fk_node *nodes);

/* The passes of a series are left out. */
static void write_elements(struct work *work, const struct fk_variant *variant,
                           const struct fk_node *node)
{
    struct buffer *out = &work->report->results;
    for (; node; node = node->next) {
        if (node->role == FK_PASS) {
            write_elements(work, variant, node->replies);
            continue;
        }
        struct fk_turn turn;
        char coordinates[FK_TURN_SIZE];
        fk_unpack_turn(node->turn, &turn);
        fk_write_coordinates(variant, &turn, coordinates);
        json_open(out, NULL, '{');
        json_string(out, "san", node->san);
        json_string(out, "uci", coordinates);
        if (node->count > 1)
            write_words(out, "also", node->label + strlen(node->san) + 1);
        write_flags(out, node);
        if (node->threats)
            write_nodes(work, variant, "threats", node->threats);
        if (node->replies)
            write_nodes(work, variant, "replies", node->replies);
        json_close(out, '}');
        mind_results(work);
    }
}

static void write_nodes(struct work *work, const struct fk_variant *variant, const char *key,
                        const struct fk_node *nodes)
{
    json_open(&work->report->results, key, '[');
    write_elements(work, variant, nodes);
    json_close(&work->report->results, ']');
}

static void write_first_turns(struct work *work, const struct answer *answer, const char *key,
                              const struct fk_turn_list *turn)
{
    struct buffer *out = &work->report->results;
    json_open(out, key, '[');
    for (; turn; turn = turn->next) {
        char san[FK_TURN_SIZE];
        json_open(out, NULL, '{');
        json_text(out, "san", name_first_turn(work, answer, turn, san));
        json_string(out, "uci", turn->coordinates);
        json_close(out, '}');
        mind_results(work);
    }
    json_close(out, ']');
}

static void write_source(struct work *work, const struct problem *problem)
{
    struct buffer *out = &work->report->results;
    json_open(out, "tags", '{');
    for (size_t i = 0; i < problem->game->tag_count; i++) {
        if (!json_text_key(out, problem->game->tags[i].name) ||
            !json_text(out, NULL, problem->game->tags[i].value))
            diagnose(work->report, place_in(problem->record, problem->game->tags[i].offset),
                     SEVERITY_ERROR,
                     "this tag is not UTF-8, as JSON must be: name its encoding with --encoding");
    }
    json_close(out, '}');
    json_number(out, "move", problem->posed.problem.position.move_number);
}

static void write_problem(struct work *work, const struct answer *answer)
{
    struct buffer *out = &work->report->results;
    const struct problem *problem = answer->problem;
    const struct fk_problem *posed = &answer->found->problem;
    char name[FK_STIPULATION_SIZE];
    write_place(out, problem->record);
    if (problem->id.length > 0)
        json_text(out, "id", buffer_text(&problem->id));
    else
        json_string(out, "id", NULL);
    if (problem->game)
        write_source(work, problem);
    json_string(out, "variant", fk_facts_of(posed->position.variant)->name);
    json_fen(out, "fen", &posed->position);
    json_string(out, "stipulation",
                has_stipulation(answer) ? fk_write_stipulation(posed->stipulation, name) : NULL);
    json_string(out, "starts", posed->position.side == FK_WHITE ? "white" : "black");
}

static void write_search(struct work *work, const struct answer *answer)
{
    static const char *const limits[OUTGROWN] = {[TIME_LIMIT] = "time",
                                                 [DEPTH_LIMIT] = "depth",
                                                 [SIZE_LIMIT] = "size",
                                                 [INTERRUPTED] = "interrupt"};
    const struct fk_answer *found = answer->found;
    struct buffer *out = &work->report->results;
    json_string(out, "verdict", name_of_verdict(answer->verdict));
    json_string(out, "limit", limits[answer->limit]);
    if (fk_is_restricted(found->problem.stipulation.restrictions))
        json_bool(out, "restricted", true);
    if (found->has_enough)
        json_bool(out, "exhaustive", false);
    json_number(out, "solutions", found->solutions);
    write_first_turns(work, answer, "keys", found->keys);
    if (found->refuted || found->unsettled) {
        write_first_turns(work, answer, "refuted", found->refuted);
        write_first_turns(work, answer, "unsettled", found->unsettled);
    }
}

void write_answer_as_json(struct work *work, const struct answer *answer)
{
    const struct fk_popeye_options *options = &answer->problem->posed.options;
    const struct fk_answer *found = answer->found;
    const struct fk_variant *variant = found->problem.position.variant;
    struct buffer *out = &work->report->results;
    json_open(out, NULL, '{');
    write_problem(work, answer);
    write_search(work, answer);
    if (!work->settings->wants_keys_only || fk_is_solved_by_lines(found->problem.stipulation))
        write_nodes(work, variant, "play", found->solution.nodes);
    if (found->solution.has_unlisted || found->set_play.has_unlisted)
        json_bool(out, "abridged", true);
    if (options->refutations > 0)
        write_nodes(work, variant, "tries", found->tries.nodes);
    if (options->shows_set_play)
        write_nodes(work, variant, "set", found->set_play.nodes);
    json_close(out, '}');
    buffer_add_char(out, '\n');
}
