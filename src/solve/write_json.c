#include "solve/write.h"

#include "json.h"
#include "solve/label.h"
#include "stipulation.h"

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

static void write_flags(struct buffer *out, const struct node *node)
{
    const struct {
        const char *name;
        bool is_set;
    } flags[] = {
        {"dual", node->role == DUAL},    {"refutes", node->role == REFUTATION},
        {"short", node->short_by > 0},   {"zugzwang", node->is_zugzwang},
        {"abridged", node->is_abridged},
    };
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (flags[i].is_set)
            json_bool(out, flags[i].name, true);
}

static void write_nodes(struct work *work, const struct fk_variant *variant, const char *key,
                        const struct node *node)
{
    struct buffer *out = &work->report->results;
    json_open(out, key, '[');
    for (; node; node = node->next) {
        struct fk_turn turn;
        char coordinates[FK_TURN_SIZE];
        unpack_turn(node->turn, &turn);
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
    json_close(out, ']');
}

static void write_keys(struct work *work, const struct answer *answer)
{
    struct buffer *out = &work->report->results;
    json_open(out, "keys", '[');
    for (const struct turn *key = answer->keys; key; key = key->next) {
        char san[FK_TURN_SIZE];
        json_open(out, NULL, '{');
        json_text(out, "san", name_turn(work, &answer->problem->position, key, san));
        json_string(out, "uci", key->coordinates);
        json_close(out, '}');
        mind_results(work);
    }
    json_close(out, ']');
}

static void write_problem(struct buffer *out, const struct answer *answer)
{
    const struct problem *problem = answer->problem;
    char name[STIPULATION_SIZE];
    write_place(out, problem->record);
    if (problem->id.length > 0)
        json_text(out, "id", problem->id);
    else
        json_string(out, "id", NULL);
    json_string(out, "variant", fk_facts_of(problem->position.variant)->name);
    json_fen(out, "fen", &problem->position);
    bool has_claim = problem->claim.plies > 0 || answer->keys;
    json_string(out, "stipulation", has_claim ? write_stipulation(answer->claim, name) : NULL);
    json_string(out, "starts", problem->position.side == FK_WHITE ? "white" : "black");
}

void write_answer_as_json(struct work *work, const struct answer *answer)
{
    static const char *const limits[OUTGROWN] = {[TIME_LIMIT] = "time",
                                                 [DEPTH_LIMIT] = "depth",
                                                 [MEMORY_LIMIT] = "size",
                                                 [INTERRUPTED] = "interrupt"};
    const struct solve_settings *settings = work->settings;
    const struct fk_variant *variant = answer->problem->position.variant;
    struct buffer *out = &work->report->results;
    json_open(out, NULL, '{');
    write_problem(out, answer);
    json_string(out, "verdict", name_of_verdict(answer->verdict));
    json_string(out, "limit", limits[answer->limit]);
    json_number(out, "solutions", answer->solutions);
    write_keys(work, answer);
    if (!settings->wants_keys_only || answer->claim.stipulation.genre == FK_HELP)
        write_nodes(work, variant, "play", answer->play);
    if (answer->has_unlisted || answer->has_unlisted_set_play)
        json_bool(out, "abridged", true);
    if (settings->wants_tries)
        write_nodes(work, variant, "tries", answer->tries);
    if (settings->wants_set_play)
        write_nodes(work, variant, "set", answer->set_play);
    json_close(out, '}');
    buffer_add_char(out, '\n');
}
