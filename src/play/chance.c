#include "play/chance.h"

#include <stdlib.h>

enum { OPENING_TURNS = 4, MOST_TRIES = 12, JUDGING_NODES = 1000, LEVEL_ENOUGH = 60 };

/* SplitMix64 (Steele, Lea and Flood). */
uint64_t next_random(uint64_t *seed)
{
    uint64_t bits = *seed += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

struct lottery {
    uint64_t *seed, entries;
    struct fk_step *winner;
};

static bool enter_step(void *context, struct fk_step step)
{
    struct lottery *lottery = context;
    if (next_random(lottery->seed) % ++lottery->entries == 0)
        *lottery->winner = step;
    return true;
}

bool random_turn(const struct fk_position *position, uint64_t *seed, struct fk_turn *turn)
{
    struct fk_position now;
    fk_copy(&now, position);
    for (turn->count = 0; turn->count == 0 || now.phase != FK_BETWEEN_TURNS; turn->count++) {
        struct lottery lottery = {.winner = &turn->steps[turn->count]};
        lottery.seed = seed;
        fk_each_step(&now, enter_step, &lottery);
        if (lottery.entries == 0)
            return false;
        fk_play_step_unchecked(&now, *lottery.winner);
    }
    return true;
}

/* False where the game is over. */
static bool judge_end(const struct course *course, struct fk_analyser *judge, int *score)
{
    struct fk_analysis analysis = course_analyse(
        course, course->count, judge, (struct fk_analysis_request){.limits.nodes = JUDGING_NODES});
    *score = analysis.line_count > 0 ? analysis.lines->score : 0;
    return analysis.line_count > 0;
}

static bool add_random_turns(struct course *course, uint64_t seed)
{
    struct fk_turn turn;
    for (int i = 0; i < OPENING_TURNS; i++) {
        if (!random_turn(course_end(course), &seed, &turn))
            return false;
        course_add(course, &turn);
    }
    return true;
}

void add_opening(struct course *course, struct fk_analyser *judge, uint64_t *seed)
{
    size_t count = course->count;
    int level, score, least = -1;
    uint64_t best = 0;
    judge_end(course, judge, &level);
    for (int i = 0; i < MOST_TRIES && (least < 0 || least > LEVEL_ENOUGH); i++) {
        uint64_t tried = next_random(seed);
        if (add_random_turns(course, tried) && judge_end(course, judge, &score) &&
            (least < 0 || abs(score - level) < least)) {
            least = abs(score - level);
            best = tried;
        }
        course->count = count;
    }
    if (least >= 0)
        add_random_turns(course, best);
}
