#include "solve/expectations.h"

#include <ctype.h>

#include "text.h"

enum { LONGEST_QUOTE = 40, MOST_COMPLAINTS = 20 };

/* Takes the next word off a list, without the marks and the comma after it. */
static bool next_turn(struct fk_text *list, struct fk_text *word)
{
    while (list->length > 0 && isspace((unsigned char)list->start[0]))
        *list = text_after(*list, 1);
    *word = (struct fk_text){list->start, 0};
    while (word->length < list->length && !isspace((unsigned char)word->start[word->length]))
        word->length++;
    *list = text_after(*list, word->length);
    while (word->length > 1 && strchr("!?,", word->start[word->length - 1]))
        word->length--;
    return word->length > 0;
}

static bool is_key(const struct answer *answer, const struct fk_turn *turn)
{
    char coordinates[FK_TURN_SIZE];
    fk_write_coordinates(answer->found->problem.position.variant, turn, coordinates);
    for (const struct fk_turn_list *key = answer->found->keys; key; key = key->next)
        if (strcmp(key->coordinates, coordinates) == 0)
            return true;
    return false;
}

/* False after a complaint. */
static bool check_best_move(const struct answer *answer, struct fk_text word, struct report *report)
{
    struct fk_position position;
    struct fk_turn turn;
    struct fk_error error;
    unsigned lapses;
    fk_copy(&position, &answer->found->problem.position);
    bool is_legal = fk_play_text(&position, word, NULL, &turn, &lapses, &error);
    if (is_legal &&
        (answer->verdict == FK_PARTIAL || answer->found->has_enough || is_key(answer, &turn)))
        return true;
    diagnose(report, place_of(answer->problem, word), SEVERITY_ERROR, "bm %.*s: %s",
             word.length < LONGEST_QUOTE ? (int)word.length : LONGEST_QUOTE, word.start,
             is_legal ? "expected as a key, but it is none" : error.message);
    return false;
}

static void check_best_moves(const struct answer *answer, struct report *report)
{
    struct fk_operation operation;
    int complaints = 0;
    for (struct fk_text rest = answer->problem->operations; fk_next_operation(&rest, &operation);) {
        if (!fk_text_is(operation.name, "bm") || fk_is_stipulation(&operation))
            continue;
        struct fk_text list = operation.operand, word;
        while (complaints < MOST_COMPLAINTS && next_turn(&list, &word))
            complaints += !check_best_move(answer, word, report);
    }
}

static void report_wrong_count(const struct answer *answer, struct report *report)
{
    const struct problem *problem = answer->problem;
    struct buffer message = {0};
    buffer_add_string(&message, "expected ");
    buffer_add_number(&message, problem->expected_count);
    buffer_printf(&message, " %s%s, but found ",
                  fk_is_solved_by_lines(answer->found->problem.stipulation) ? "solution" : "key",
                  problem->expected_count == 1 ? "" : "s");
    buffer_add_number(&message, answer->found->solutions);
    struct fk_text operand = problem->record->text;
    fk_find_operation(problem->operations, "solutions", &operand);
    diagnose(report, place_of(problem, operand), SEVERITY_ERROR, "%s", buffer_string(&message));
    buffer_free(&message);
}

void check_expectations(const struct answer *answer, struct report *report)
{
    const struct problem *problem = answer->problem;
    if (answer->limit != NO_LIMIT)
        diagnose(report, problem->record->place,
                 answer->verdict == FK_PARTIAL ? SEVERITY_ERROR : SEVERITY_WARNING,
                 "the %s is partial: stopped by %s",
                 answer->verdict == FK_PARTIAL ? "answer" : "play", describe_limit(answer->limit));
    check_best_moves(answer, report);
    if (answer->verdict == FK_PARTIAL)
        return;
    bool may_have_more =
        answer->found->has_enough && answer->found->solutions < problem->expected_count;
    if (problem->expects_count && answer->found->solutions != problem->expected_count &&
        !may_have_more)
        report_wrong_count(answer, report);
    else if (!problem->expects_count && answer->found->solutions == 0 &&
             report->status == STATUS_OK)
        report->status = STATUS_FINDING;
}
