#include "solve/answer.h"

#include "solve/expectations.h"
#include "solve/play.h"
#include "solve/write.h"

static void find_shortest_mate(struct work *work, struct answer *answer)
{
    for (work->claim.plies = 1;; work->claim.plies += 2) {
        answer->keys = list_keys(work, &answer->problem->position, work->claim.plies);
        if (!answer->keys && work->claim.plies + 2 > FK_DEEPEST)
            reach_limit(work, DEPTH_LIMIT);
        if (answer->keys || work->limit != NO_LIMIT)
            return;
    }
}

static void count_help_solutions(struct work *work, struct answer *answer)
{
    const struct fk_position *position = &answer->problem->position;
    if (work->settings->layout == AS_KEYS) {
        answer->solutions = write_help_keys(work, position, answer->keys);
        return;
    }
    struct help_play play;
    find_help_play(work, position, work->claim.plies, answer->keys, &play);
    answer->solutions = play.solutions;
    answer->moves_saved = (work->claim.plies - play.fewest_plies) / 2;
    answer->play = play.lines;
    answer->lines = play.listed;
    answer->has_unlisted = play.has_unlisted;
}

static void find_solutions(struct work *work, struct answer *answer)
{
    const struct fk_position *position = &answer->problem->position;
    bool is_stipulated = work->claim.plies > 0;
    if (is_stipulated)
        answer->keys = list_keys(work, position, work->claim.plies);
    else
        find_shortest_mate(work, answer);

    answer->solutions = count_turns(answer->keys);
    if (work->claim.stipulation.genre == FK_HELP)
        count_help_solutions(work, answer);
    else if (is_stipulated && answer->keys && work->settings->layout != AS_KEYS)
        answer->moves_saved =
            (work->claim.plies - fewest_plies(work, position, work->claim.plies)) / 2;
}

/* Only a helpmate may be meant to have several solutions. */
static enum verdict judge(const struct answer *answer)
{
    const struct problem *problem = answer->problem;
    bool is_as_meant = answer->claim.stipulation.genre == FK_HELP && problem->expects_count &&
                       answer->solutions <= problem->expected_count;
    if (answer->solutions == 0)
        return NO_SOLUTION;
    if (answer->moves_saved > 0)
        return SHORT;
    return answer->solutions == 1 || is_as_meant ? SOUND : COOKED;
}

static void find_help_set_play(struct work *work, struct answer *answer)
{
    struct fk_position passed;
    fk_copy(&passed, &answer->problem->position);
    if (!fk_pass(&passed))
        return;
    struct help_play play;
    int plies = work->claim.plies - 1;
    find_help_play(work, &passed, plies, list_keys(work, &passed, plies), &play);
    answer->set_play = play.lines;
    answer->has_unlisted_set_play = play.has_unlisted;
}

static void find_play(struct work *work, struct answer *answer)
{
    const struct solve_settings *settings = work->settings;
    const struct fk_position *position = &answer->problem->position;
    if (work->claim.stipulation.genre == FK_HELP) {
        if (settings->wants_set_play)
            find_help_set_play(work, answer);
        return;
    }
    answer->play = find_key_play(work, position, answer->keys);
    if (settings->wants_set_play)
        answer->set_play = find_set_play(work, position);
    if (settings->wants_tries)
        answer->tries = find_tries(work, position);
}

static void write_answer(struct work *work, const struct answer *answer)
{
    switch (work->settings->layout) {
    case AS_TEXT:
        write_answer_as_text(work, answer);
        break;
    case AS_PGN:
        write_answer_as_pgn(work, answer);
        break;
    case AS_KEYS:
        write_answer_as_keys(work, answer);
        break;
    case AS_JSON:
        write_answer_as_json(work, answer);
        break;
    }
}

void answer_problem(struct work *work, const struct problem *problem)
{
    struct answer answer = {.problem = problem};
    bool is_over = fk_ending_of(&problem->position) != FK_PLAYING;
    work->claim = problem->claim;
    if (!is_over)
        find_solutions(work, &answer);
    answer.claim = work->claim;
    answer.verdict = work->limit == NO_LIMIT ? judge(&answer) : PARTIAL;
    if (!is_over && !work->settings->wants_keys_only)
        find_play(work, &answer);
    answer.limit = work->limit;
    if (answer.limit == OUTGROWN)
        return;
    write_answer(work, &answer);
    check_expectations(&answer, work->report);
}
