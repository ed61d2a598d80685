#include "solve/answer.h"

#include "stipulation.h"

const char *name_of_verdict(enum verdict verdict)
{
    static const char *const names[] = {[PARTIAL] = "partial",
                                        [NO_SOLUTION] = "no solution",
                                        [SHORT] = "short",
                                        [COOKED] = "cooked",
                                        [SOUND] = "sound"};
    return names[verdict];
}

static void write_count(struct buffer *out, const struct answer *answer)
{
    bool is_help = answer->claim.stipulation.genre == FK_HELP;
    buffer_add_number(out, answer->solutions);
    buffer_printf(out, " %s%s", is_help ? "solution" : "key", answer->solutions == 1 ? "" : "s");

    const char *bird = fk_facts_of(answer->problem->position.variant)->bird;
    size_t ideas = is_help ? answer->lines : count_ideas(answer->keys);
    if (bird && ideas > 0 && ideas < answer->solutions && !answer->has_unlisted)
        buffer_printf(out, ", or %zu apart from the %s's squares", ideas, bird);
}

static void write_partial(struct buffer *out, const struct answer *answer)
{
    buffer_printf(out, "Partial: stopped by %s", describe_limit(answer->limit));
    int refuted = answer->claim.plies / 2 + (answer->limit == DEPTH_LIMIT);
    if (answer->solutions > 0) {
        buffer_add_string(out, " after finding ");
        write_count(out, answer);
        buffer_add_string(out, ". There may be more.");
    } else if (answer->problem->claim.plies == 0 && refuted > 0) {
        buffer_printf(out, ". Any mate takes more than %d move%s.", refuted,
                      refuted > 1 ? "s" : "");
    } else {
        buffer_add_string(out, " before anything was proved.");
    }
}

static void write_solved(struct buffer *out, const struct answer *answer)
{
    const struct problem *problem = answer->problem;
    bool is_help = answer->claim.stipulation.genre == FK_HELP;
    if (answer->verdict == SHORT) {
        struct fk_claim shortest = answer->claim;
        char name[STIPULATION_SIZE];
        shortest.plies -= 2 * answer->moves_saved;
        buffer_printf(out, "Short: solved as %s; ",
                      shortest.plies > 0 ? write_stipulation(shortest, name) : "one turn");
    } else {
        buffer_add_string(out, answer->verdict == SOUND ? "Sound: " : "Cooked: ");
    }
    write_count(out, answer);
    if (answer->verdict == COOKED && is_help && !problem->expects_count)
        buffer_add_string(out, ", unless so many are meant");
    if (answer->verdict == SOUND && answer->solutions > 1 &&
        answer->solutions == problem->expected_count)
        buffer_add_string(out, ", as meant");
    buffer_add_char(out, '.');
}

void write_verdict(struct buffer *out, const struct answer *answer)
{
    if (answer->verdict == PARTIAL) {
        write_partial(out, answer);
        return;
    }
    if (answer->verdict != NO_SOLUTION)
        write_solved(out, answer);
    else if (fk_ending_of(&answer->problem->position) != FK_PLAYING)
        buffer_add_string(out, "No solution: the game is already over.");
    else
        buffer_add_string(out, "No solution.");
    if (answer->limit != NO_LIMIT)
        buffer_printf(out, " That is proved, but the play is partial: stopped by %s.",
                      describe_limit(answer->limit));
}
