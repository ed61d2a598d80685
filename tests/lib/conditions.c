/* Every named piece, every condition and pairs of conditions at random, in random play: the masks
 * against playing each step, the notation against itself, and the solver against full width. */
#include <stdio.h>

#include "fairykit/pieces.h"
#include "options/support.h"

#include "check.h"
#include "full_width.h"
#include "round_trips.h"

enum { NAME_SIZE = 200, PAIRS = 150, TURNS = 6, PROOF_BUDGET = 3000 };

static const char *const forms[] = {
    "circe:super",     "circe:parrain",     "circe:diagram,rex",  "circe:couscous,clone",
    "circe:symmetry",  "circe:pwc",         "circe:chameleon",    "circe:equipollents",
    "anticirce:super", "anticirce:diagram", "mars-circe:diagram", "madrasi",
    "maximummer",      "transmuted-kings",  "L=sirene",           "G=grasshopper",
};

/* ---- Steps ---- */

/* Some steps, whatever their order. */
struct digest {
    uint64_t count, sum;
};

static bool add_step(void *context, struct fk_step step)
{
    struct digest *digest = context;
    uint64_t bits;
    memcpy(&bits, &step, sizeof bits);
    bits *= 0x9e3779b97f4a7c15;
    digest->count++;
    digest->sum += bits ^ bits >> 29;
    return true;
}

static bool add_batch(void *context, struct steps steps)
{
    FOR_EACH_SQUARE (to, steps.to)
        add_step(context, step_to(steps, to));
    return true;
}

struct trial {
    const struct fk_position *position;
    struct digest safe;
};

static bool add_if_safe(void *context, struct fk_step step)
{
    struct trial *trial = context;
    const struct engine *engine = trial->position->variant->engine;
    struct fk_position next = *trial->position;
    engine->play(&next, step);
    bool is_legal = step.type == FK_CASTLING ? engine->is_legal(trial->position, step)
                                             : !engine->in_check(&next, trial->position->side);
    return !is_legal || add_step(&trial->safe, step);
}

/* A game of data alone has a kernel of its own, which only its engine reaches. */
static struct digest steps_by_playing(const struct fk_position *position)
{
    struct trial trial = {.position = position};
    const struct board *board = board_of(position);
    if (position->variant->engine->board_bytes != sizeof *board) {
        position->variant->engine->each_attempt(position, add_if_safe, &trial);
        return trial.safe;
    }
    struct rules wary = *board->rules;
    struct board supposed = *board;
    wary.promises = 0;
    wary.stages[STAGE(concerns)] = 0;
    supposed.rules = &wary;
    struct generator gen = generator_for(&supposed, board->side, add_batch, &trial.safe);
    gen.legality = BY_LOOKING;
    fk_generate(&gen);
    return trial.safe;
}

static void check_steps(const struct fk_position *position)
{
    struct digest fast = {0};
    fk_each_step(position, add_step, &fast);
    struct digest plain = steps_by_playing(position);
    CHECK(fast.count == plain.count && fast.sum == plain.sum,
          "%s has %d steps, and %d by playing, in %s", fk_facts_of(position->variant)->name,
          (int)fast.count, (int)plain.count, fen_of(position));
}

/* ---- Games ---- */

struct tools {
    struct fk_solver *solver;
    int proofs[FK_CUT_SHORT + 1];
};

static void check_proof(struct tools *tools, const struct fk_position *position)
{
    static const struct fk_claim claims[] = {
        {{.genre = FK_DIRECT, .goal = FK_GOAL_MATE}, .plies = 1},
        {{.genre = FK_HELP, .goal = FK_GOAL_MATE}, .plies = 2},
        {{.genre = FK_HELP, .goal = FK_GOAL_STALEMATE}, .plies = 2},
        {{.genre = FK_DIRECT, .goal = FK_GOAL_MATE}, .plies = 3},
    };
    struct fk_claim claim = claims[random_below(sizeof claims / sizeof *claims)];
    fk_solver_reset(tools->solver);
    tools->proofs[check_against_full_width(tools->solver, position, claim, PROOF_BUDGET)]++;
}

static void check_game(struct tools *tools, const struct fk_variant *variant, int positions)
{

    while (positions-- > 0) {
        struct fk_position position = random_problem(variant);
        check_proof(tools, &position);
        while (positions % 2 && !scatter_men(&position, variant))
            continue;
        struct fk_position next = position;
        struct fk_turn turn;
        for (int i = 0; i < TURNS && play_random_turn(&next, &turn); i++, position = next) {
            check_steps(&position);
            check_turn(&position, &turn);
            check_fen_and_epd(&next);
        }
        check_steps(&position);
    }
}

static void check_pieces(struct tools *tools)
{
    for (size_t i = ORTHODOX_KINDS; fk_named_piece(i); i++) {
        char name[NAME_SIZE];
        const char *piece = fk_named_piece(i)->name;
        (void)snprintf(name, sizeof name, "chess+X=%s+B=%s", piece, piece);
        const struct fk_variant *variant = variant_named(name);
        CHECK(fk_piece_like(variant, ORTHODOX_KINDS) == fk_named_piece(i), "%s is not known",
              piece);
        for (enum fk_language language = FK_ENGLISH; language < FK_LANGUAGES; language++)
            CHECK(fk_piece_coded(fk_text_of(fk_named_piece(i)->codes[language]), language) ==
                      fk_named_piece(i),
                  "the %s shares a code", piece);
        check_game(tools, variant, 4);
    }
}

/* ---- Conditions ---- */

struct conditions {
    size_t count;
    char names[100][NAME_SIZE / 4];
};

static void list_conditions(struct conditions *list)
{
    const struct option *option;
    for (size_t i = 0; (option = fk_option(i)); i++)
        if (option->is_condition)
            (void)snprintf(list->names[list->count++], sizeof *list->names, "%s%s%s", option->name,
                           option->terms ? ":" : "", option->terms ? option->terms : "");
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        (void)snprintf(list->names[list->count++], sizeof *list->names, "%s", forms[i]);
}

int main(void)
{
    static struct conditions list;
    struct tools tools = {
        .solver = fk_solver_new(&(struct fk_solver_options){.table_bytes = 1 << 16, .threads = 1})};
    char name[NAME_SIZE];
    check_pieces(&tools);
    list_conditions(&list);
    for (size_t i = 0; i < list.count; i++) {
        (void)snprintf(name, sizeof name, "chess+%s", list.names[i]);
        check_game(&tools, variant_named(name), 12);
    }
    int pairs = 0;
    for (int i = 0; i < PAIRS; i++) {
        (void)snprintf(name, sizeof name, "chess+%s+%s", list.names[random_below(list.count)],
                       list.names[random_below(list.count)]);
        struct fk_error error;
        const struct fk_variant *variant =
            fk_find_variant(shared_catalog(), fk_text_of(name), &error);
        pairs += variant != NULL;
        if (variant)
            check_game(&tools, variant, 4);
    }
    CHECK(pairs > PAIRS * 3 / 4, "only %d pairs combine", pairs);
    CHECK(tools.proofs[FK_PROVED] > 20 && tools.proofs[FK_REFUTED] > 20, "%d proved, %d refuted",
          tools.proofs[FK_PROVED], tools.proofs[FK_REFUTED]);
    fk_solver_free(tools.solver);
    return check_summary();
}
