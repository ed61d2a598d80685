/* Holds the solver against the full-width one, on random problems in every game and stipulation.
 * The ROUNDS environment variable asks for a longer run. */
#include <stdlib.h>

#include "check.h"
#include "full_width.h"

enum { BUDGET = 12000 };

static const struct fk_stipulation stipulations[] = {
    {FK_DIRECT, FK_AIM_MATE, 0}, {FK_DIRECT, FK_AIM_STALEMATE, 0},
    {FK_SELF, FK_AIM_MATE, 0},   {FK_SELF, FK_AIM_STALEMATE, 0},
    {FK_HELP, FK_AIM_MATE, 0},   {FK_HELP, FK_AIM_STALEMATE, 0},
};

enum { STIPULATIONS = sizeof stipulations / sizeof *stipulations };

static int random_int(int least, int most)
{
    return least + (int)random_below((size_t)(most - least) + 1);
}

/* An empty square at most `reach` from the centre. */
static fk_square square_near(const struct fk_setup *setup, int centre, int reach)
{
    const struct fk_facts *game = fk_facts_of(setup->variant);
    for (int tries = 0;; tries++) {
        int wide = reach + tries / 16;
        int file = centre % game->stride + random_int(-wide, wide);
        int rank = centre / game->stride + random_int(-wide, wide);
        if (file >= 0 && file < game->files && rank >= 0 && rank < game->ranks &&
            setup->cells[fk_square_at(game, file, rank)].occupant == FK_EMPTY)
            return fk_square_at(game, file, rank);
    }
}

/* Moves what stands on a square of the start position, with some chance, to near the centre. */
static void scatter(struct fk_setup *setup, struct fk_cell cell, int centre, int percent)
{
    const struct fk_facts *game = fk_facts_of(setup->variant);
    bool is_needed = cell.occupant != FK_PIECE || cell.kind == FK_KING;
    if (!is_needed && random_int(0, 99) >= percent)
        return;
    if (!is_needed && random_below(3) == 0)
        cell.kind = (uint8_t)random_below(game->kinds);
    if (!is_needed && (cell.kind == FK_KING || !game->pieces[cell.kind].letter))
        return;
    cell.mark = game->pieces[cell.kind].is_stack ? (uint8_t)random_int(1, 4) : 0;
    cell.has_right = false;
    setup->cells[square_near(setup, centre, random_int(1, 6))] = cell;
}

/* A few men of the start position stay at home with their rights; others crowd round one square. */
static bool try_random_problem(struct fk_position *position, const struct fk_variant *variant)
{
    struct fk_setup start;
    fk_start(position, variant);
    fk_setup_of(position, &start);
    struct fk_setup setup = start;
    for (int square = 0; square < FK_SQUARES; square++) {
        struct fk_cell *cell = &setup.cells[square];
        bool is_castler = cell->kind == FK_KING || cell->kind == FK_ROOK;
        if (cell->occupant != FK_MISSING && random_below(is_castler ? 4 : 16))
            *cell = (struct fk_cell){.occupant = FK_EMPTY};
        else
            start.cells[square].occupant = FK_EMPTY;
    }
    const struct fk_facts *game = fk_facts_of(variant);
    int centre = fk_square_at(game, random_int(0, game->files - 1),
                              random_below(4) ? random_int(0, 1) * (game->ranks - 1) : 3);
    int percent[2] = {random_int(0, 45), random_int(0, 20)};
    int strong = random_int(0, 1);
    for (int square = 0; square < FK_SQUARES; square++)
        if (start.cells[square].occupant != FK_EMPTY)
            scatter(&setup, start.cells[square], centre,
                    percent[start.cells[square].side != strong]);
    setup.side = (uint8_t)random_below(2);
    for (int field = 0; field < FK_COUNTERS; field++)
        for (int side = 0; side < 2; side++)
            setup.counters[field][side] ^= random_below(4) == 0 && field == 0;
    struct fk_error error;
    return fk_set_up(position, &setup, &error) != FK_NOT_SET_UP &&
           (random_below(2) || play_random_turn(position, NULL));
}

/* Returns the number of claims of two plies or more that hold. */
static int check_problem(struct fk_solver *solver, const struct fk_position *position,
                         struct fk_stipulation claim, long budget)
{
    int proved = 0;
    for (; claim.plies <= 7; claim.plies++) {
        enum fk_proof proof = check_against_full_width(solver, position, claim, budget);
        if (proof == FK_CUT_SHORT)
            break;
        proved += proof == FK_PROVED && claim.plies >= 2;
    }
    return proved;
}

static void check_game(struct fk_solver *solver, const struct fk_variant *variant, long rounds)
{
    const struct fk_facts *game = fk_facts_of(variant);
    int proved = 0;
    for (long round = 0; round < rounds; round++) {
        struct fk_position position;
        while (!try_random_problem(&position, variant))
            continue;
        fk_solver_reset(solver);
        for (size_t i = 0; i < STIPULATIONS; i++)
            if (stipulations[i].aim == FK_AIM_MATE || round % 4 == 0)
                proved += check_problem(solver, &position, stipulations[i],
                                        BUDGET * (game->bird ? 8 : 1));
    }
    CHECK(proved > 0, "%s: no random claim held, so little was tested", game->name);
}

int main(void)
{
    const char *asked = getenv("ROUNDS");
    long rounds = asked ? strtol(asked, NULL, 10) : 30;
    struct fk_solver *solver = fk_solver_new(&(struct fk_solver_options){.table_bytes = 1 << 16});
    for (size_t i = 0; fk_builtin_variant(i); i++)
        check_game(solver, fk_builtin_variant(i), rounds);
    fk_solver_free(solver);
    return check_summary();
}
