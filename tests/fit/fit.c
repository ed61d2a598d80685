/*
 * Reads selfplay's positions, and prints lib/analysis/weights.c with weights that predict them
 * better.
 *
 * It knows nothing of the terms: it finds each weight's part in a score by changing the weight.
 */
#include "analysis/analyst.h"
#include "kernel/variant.h"
#include "model.h"

enum { UNKNOWNS = 2 * WEIGHTS, NUDGE = 16, BLOCK = 256, NEWTON_STEPS = 3, ROW = 8 };

/* A game's positions are far from independent, so the weights are held firmly to what they were. */
static const double stiffness = 0.02;

/* Positions of one game. */
struct block {
    int count;
    struct fk_position positions[BLOCK];
    double expectations[BLOCK];
    int scores[BLOCK];
    float rates[BLOCK][UNKNOWNS];
};

static int score_for_white(const struct appraisal *appraisal, const struct fk_position *position)
{
    int score = position->variant->analyst->evaluate(appraisal, position);
    return position->side == FK_WHITE ? score : -score;
}

static void add_block(struct model *model, struct block *block, struct appraisal *appraisal)
{
    const struct analyst *analyst = block->positions->variant->analyst;
    tapered weights[WEIGHTS];
    analyst->reweigh(appraisal, fk_weights);
    for (int i = 0; i < block->count; i++)
        block->scores[i] = score_for_white(appraisal, &block->positions[i]);
    for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
        memcpy(weights, fk_weights, sizeof weights);
        weights[unknown / 2] += unknown % 2 ? TAPERED(0, NUDGE) : TAPERED(NUDGE, 0);
        analyst->reweigh(appraisal, weights);
        for (int i = 0; i < block->count; i++)
            block->rates[i][unknown] =
                (float)(score_for_white(appraisal, &block->positions[i]) - block->scores[i]) /
                NUDGE;
    }
    for (int i = 0; i < block->count; i++)
        add_sample(model, block->scores[i], block->expectations[i], block->rates[i]);
    block->count = 0;
}

static void read_samples(struct model *model, const struct common_options *common)
{
    static struct block block;
    struct appraisal *appraisal = NULL;
    const struct fk_variant *variant = NULL;
    for (struct reading reading = {.game = 0}; read_calm_position(common, &reading);) {
        const struct fk_position *position = &reading.position;
        if (block.count == BLOCK || (block.count > 0 && position->variant != variant))
            add_block(model, &block, appraisal);
        if (position->variant != variant) {
            free(appraisal);
            variant = position->variant;
            appraisal = allocated(variant->analyst->appraise(variant));
        }
        block.expectations[block.count] = reading.expectation;
        block.positions[block.count++] = *position;
    }
    if (block.count > 0)
        add_block(model, &block, appraisal);
    free(appraisal);
}

static void print_term(const char *name, int first, int count, const double *changes)
{
    printf("    [%s] =", name);
    for (int i = first; i < first + count; i++) {
        const double *change = changes + (ptrdiff_t)2 * i;
        printf("%sT(%ld,%ld),", count > ROW && (i - first) % ROW == 0 ? "\n        " : " ",
               when_full(fk_weights[i]) + lround(change[0]),
               when_bare(fk_weights[i]) + lround(change[1]));
    }
    printf("\n");
}

static void print_weights(const double *changes)
{
    printf("/* Written by tests/fit/fit.c. */\n#include \"analysis/weights.h\"\n\n#define T "
           "TAPERED\n\n"
           "/* clang-format off */\nconst tapered fk_weights[WEIGHTS] = {\n");
#define PRINT_TERM(name, count) print_term(#name, name, count, changes);
    TERMS(PRINT_TERM)
    printf("};\n/* clang-format on */\n");
}

int main(int argc, char **argv)
{
    static const struct command command = {
        .synopsis = "Usage: $0 < POSITIONS > WEIGHTS\n", .options_help = "", .examples = ""};
    struct common_options common;
    read_options(&command, NULL, argc, argv, &common);
    struct model model = {.size = UNKNOWNS, .stiffness = stiffness};
    read_samples(&model, &common);
    regress(&model, NEWTON_STEPS);
    print_weights(model.unknowns);
    model_free(&model);
    free_options(&common);
    return fflush(stdout) != 0;
}
