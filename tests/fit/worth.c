/*
 * Reads selfplay's games of one variant, and prints what each kind of piece is worth in those of
 * the pawn's slot, with a 95% interval. It uses only the men that each game began with, and its
 * result.
 */
#include "model.h"

/* The unknowns: each kind on the board, each in the pocket, and having White. */
enum { IN_POCKET = FK_KINDS, FIRST_TURN = 2 * FK_KINDS, UNKNOWNS, NEWTON_STEPS = 8 };

static void count_men(const struct fk_position *position, float leads[UNKNOWNS])
{
    struct fk_setup setup;
    fk_setup_of(position, &setup);
    for (int square = 0; square < FK_SQUARES; square++)
        if (setup.cells[square].occupant == FK_PIECE)
            leads[setup.cells[square].kind] += setup.cells[square].side == FK_WHITE ? 1 : -1;
    for (int kind = 0; kind < FK_KINDS; kind++)
        leads[IN_POCKET + kind] =
            (float)(setup.pocket[FK_WHITE][kind] - setup.pocket[FK_BLACK][kind]);
    leads[FIRST_TURN] = 1;
}

/* The error of the ratio follows from those of its two parts, and from how they vary together. */
static void print_worth(const struct model *model, int unknown, const char *name, const char *place)
{
    const double deviations = 1.96;
    double pawn = model->unknowns[FK_PAWN], worth = model->unknowns[unknown] / pawn;
    double slopes[UNKNOWNS] = {[FK_PAWN] = -worth / pawn}, spread[UNKNOWNS], variance = 0;
    slopes[unknown] += 1 / pawn;
    memcpy(spread, slopes, sizeof spread);
    divide_by(model->curvature, UNKNOWNS, spread);
    for (int i = 0; i < UNKNOWNS; i++)
        variance += slopes[i] * spread[i] * model->dispersion;
    if (model->unknowns[unknown] != 0)
        printf("%5.1f ± %.1f  %s%s\n", worth, deviations * sqrt(variance), name, place);
}

int main(int argc, char **argv)
{
    static const struct command command = {
        .synopsis = "Usage: $0 < POSITIONS\n", .options_help = "", .examples = ""};
    struct common_options common;
    read_options(&command, NULL, argc, argv, &common);
    struct model model = {.size = UNKNOWNS, .stiffness = 1e-8};
    struct fk_position start = {.variant = common.variant};
    for (double result; read_sample(&common, "result", &start, &result);) {
        float leads[UNKNOWNS] = {0};
        count_men(&start, leads);
        add_sample(&model, 0, result, leads);
    }
    regress(&model, NEWTON_STEPS);
    const struct fk_facts *game = fk_facts_of(start.variant);
    for (int kind = 0; kind < game->kinds; kind++) {
        print_worth(&model, kind, game->pieces[kind].name, "");
        print_worth(&model, IN_POCKET + kind, game->pieces[kind].name, " in the pocket");
    }
    print_worth(&model, FIRST_TURN, "having White", "");
    model_free(&model);
    free_options(&common);
    return fflush(stdout) != 0;
}
