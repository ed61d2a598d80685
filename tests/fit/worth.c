/*
 * Reads selfplay's games of one variant, and prints what each kind of piece is worth in those of
 * the pawn's slot, with a 95% interval. It predicts each game's result from the men in its calm
 * positions, and so uses none of the computer's scores.
 */
#include "model.h"

/* The unknowns: each kind, each stone of a stack but the first, and having White. */
enum { STONE = FK_KINDS, HAVING_WHITE, UNKNOWNS, NEWTON_STEPS = 6, CALM_TURNS = 2 };

static void count_men(const struct fk_position *position, float leads[UNKNOWNS])
{
    struct fk_setup setup;
    fk_setup_of(position, &setup);
    for (int square = 0; square < FK_SQUARES; square++) {
        struct fk_cell cell = setup.cells[square];
        if (cell.occupant != FK_PIECE)
            continue;
        float sign = cell.side == FK_WHITE ? 1 : -1;
        leads[cell.kind] += sign;
        if (fk_facts_of(setup.variant)->pieces[cell.kind].is_stack)
            leads[STONE] += sign * (float)(fk_number_on(setup.variant, cell) - 1);
    }
    for (int kind = 0; kind < FK_KINDS; kind++)
        leads[kind] += (float)(setup.pocket[FK_WHITE][kind] - setup.pocket[FK_BLACK][kind]);
    leads[HAVING_WHITE] = 1;
}

/* How far each game pulls the ratio, squared and summed: its positions are not independent, so
 * this is the variance (Huber's sandwich). `games` has the number of each sample's game. */
static double variance_of(const struct model *model, const size_t *games, double slopes[UNKNOWNS])
{
    double variance = 0, pull = 0;
    divide_by(model->curvature, UNKNOWNS, slopes);
    for (size_t i = 0; i < count_samples(model); i++) {
        const struct sample *sample = sample_at(model, i);
        double miss = sample->expectation - guess_for(model, sample);
        pull += miss * sum_along(model, sample, slopes) / LOGIT_SCALE;
        if (i + 1 == count_samples(model) || games[i + 1] != games[i]) {
            variance += pull * pull;
            pull = 0;
        }
    }
    return variance;
}

static void print_worth(const struct model *model, const size_t *games, int unknown,
                        const char *name)
{
    const double deviations = 1.96;
    double pawn = model->unknowns[FK_PAWN], worth = model->unknowns[unknown] / pawn;
    double slopes[UNKNOWNS] = {[FK_PAWN] = -worth / pawn};
    slopes[unknown] += 1 / pawn;
    if (model->unknowns[unknown] != 0)
        printf("%5.2f ± %.2f  %s\n", worth, deviations * sqrt(variance_of(model, games, slopes)),
               name);
}

int main(int argc, char **argv)
{
    static const struct command command = {
        .synopsis = "Usage: $0 < POSITIONS\n", .options_help = "", .examples = ""};
    struct common_options common;
    read_options(&command, NULL, argc, argv, &common);
    struct model model = {.size = UNKNOWNS, .stiffness = 1e-8};
    struct reading reading = {.position.variant = common.variant};
    struct buffer games = {0};
    while (read_calm_position(&common, &reading)) {
        float leads[UNKNOWNS] = {0};
        if (reading.position.halfmoves < CALM_TURNS)
            continue;
        count_men(&reading.position, leads);
        add_sample(&model, 0, reading.result, leads);
        buffer_add(&games, &reading.game, sizeof reading.game);
    }
    if (!games.bytes)
        fail(STATUS_TROUBLE, "no calm position was given");
    regress(&model, NEWTON_STEPS);
    const struct fk_facts *game = fk_facts_of(reading.position.variant);
    for (int unknown = 0; unknown <= STONE; unknown++)
        print_worth(&model, (const size_t *)(void *)games.bytes, unknown,
                    unknown == STONE ? "each further stone" : game->pieces[unknown].name);
    buffer_free(&games);
    model_free(&model);
    free_options(&common);
    return fflush(stdout) != 0;
}
