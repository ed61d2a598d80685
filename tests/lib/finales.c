/* Holds the search from finales against one that plays every option, line for line.
 * For a longer run, set ROUNDS (problems for each game) and BUDGET (turns for each claim),
 * and GAME for just one of the games. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "full_width.h"
#include "search/help/help.h"
#include "search/solve.h"

enum { LONGEST = 16 };

/* A set of lines, whatever their order. */
struct digest {
    long lines;
    uint64_t sum;
};

static bool add_line(void *context, const struct fk_turn *turns, int count,
                     const struct fk_position *end)
{
    struct digest *digest = context;
    uint64_t hash = fk_key_of(end).low;
    for (int i = 0; i < count; i++) {
        struct fk_step step = turns[i].steps[0];
        hash = (hash ^ hash >> 31) * 0x9e3779b97f4a7c15 +
               (uint64_t)(step.from | step.to << 8 | step.piece << 16);
    }
    digest->lines++;
    digest->sum += hash;
    return true;
}

struct plain_search {
    struct digest digest;
    long budget;
    struct fk_turn turns[LONGEST];
};

struct plain_node {
    struct plain_search *search;
    const struct fk_position *position;
    struct fk_claim claim;
    int length;
};

static bool play_option(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    const struct plain_node *node = context;
    struct plain_node next = {node->search, after,
                              fk_claim_after(NULL, node->position, node->claim, turn),
                              node->length + 1};
    node->search->turns[node->length] = *turn;
    if (fk_is_fulfilled(after, next.claim))
        add_line(&node->search->digest, node->search->turns, next.length, after);
    else
        fk_each_option(after, next.claim, play_option, &next);
    return --node->search->budget > 0;
}

/* Returns the number of lines, or -1 where the budget will not do. */
static long check_claim(const struct fk_position *position, struct fk_claim claim, long budget)
{
    struct plain_search plain = {.budget = budget};
    if (!fk_each_option(position, claim, play_option,
                        &(struct plain_node){&plain, position, claim, 0}))
        return -1;
    struct fk_solver *solver = fk_solver_new(&(struct fk_solver_options){.threads = 1});
    struct digest found = {0};
    enum fk_proof proof = fk_each_line_by(solver, position, claim, true, add_line, &found);
    fk_solver_free(solver);
    char text[FK_STIPULATION_SIZE];
    CHECK(found.lines == plain.digest.lines && found.sum == plain.digest.sum &&
              proof == (found.lines ? FK_PROVED : FK_REFUTED),
          "%s %s, %s: %ld lines, not %ld", fk_facts_of(position->variant)->name, fen_of(position),
          fk_write_stipulation(claim.stipulation, text), found.lines, plain.digest.lines);
    return found.lines;
}

/* Lengthens the stipulation until the budget is spent. Returns whether it came to have a line. */
static bool check_lengths(const struct fk_position *position, struct fk_stipulation stipulation,
                          long budget)
{
    long lines = 0;
    for (int plies = 3; plies < LONGEST && !lines; plies++) {
        stipulation.moves = (uint8_t)(plies / 2);
        stipulation.has_half_move = plies % 2;
        struct fk_claim claim = fk_claim_of(stipulation);
        if (!(stipulation.is_series && stipulation.has_half_move) &&
            fk_finales_serve(position, claim))
            lines = check_claim(position, claim, budget);
    }
    return lines > 0;
}

/* Stalemate is near only where there are few men. */
static struct fk_position sparse_problem(const struct fk_variant *variant)
{
    struct fk_position position;
    struct fk_setup setup;
    struct fk_error error;
    do {
        position = random_problem(variant);
        fk_setup_of(&position, &setup);
        size_t side = random_below(2);
        memset(setup.pocket[side], 0, sizeof setup.pocket[side]);
        for (struct fk_cell *cell = setup.cells; cell < setup.cells + FK_SQUARES; cell++)
            if (cell->occupant == FK_PIECE && cell->kind != FK_KING &&
                random_below(4) < (cell->side == side ? 2 : 1))
                *cell = (struct fk_cell){.occupant = FK_EMPTY};
    } while (fk_set_up(&position, &setup, &error) == FK_NOT_SET_UP);
    return position;
}

static void check_game(const struct fk_variant *variant, long rounds, int solved[2])
{
    const char *wanted = getenv("GAME");
    if (wanted && strcmp(wanted, fk_facts_of(variant)->name) != 0)
        return;
    for (long round = 0; round < rounds; round++) {
        bool is_mate = round % 2;
        struct fk_position position = is_mate ? random_problem(variant) : sparse_problem(variant);
        struct fk_stipulation stipulation = {.genre = random_below(4) ? FK_HELP : FK_DIRECT,
                                             .goal = is_mate ? FK_GOAL_MATE : FK_GOAL_STALEMATE,
                                             .is_exact = random_below(8) == 0};
        stipulation.is_series = stipulation.genre == FK_DIRECT || random_below(3) == 0;
        solved[is_mate] += check_lengths(&position, stipulation, setting("BUDGET", 20000));
    }
}

/* Whatever game the search takes itself to serve, it must get right. */
static void check_catalog(long rounds, int solved[2])
{
    const struct fk_claim claim = fk_claim_of((struct fk_stipulation){FK_HELP, .moves = 2});
    struct fk_entry entry;
    for (size_t i = 0; fk_catalog_entry(shared_catalog(), i, &entry); i++) {
        char name[128];
        struct fk_error error;
        struct fk_position start;
        (void)snprintf(name, sizeof name, "%s%s", entry.slot ? "chess+" : "", entry.name);
        const struct fk_variant *game = fk_find_variant(shared_catalog(), fk_text_of(name), &error);
        if (!game)
            continue;
        fk_start(&start, game);
        if (fk_finales_serve(&start, claim))
            check_game(game, rounds, solved);
    }
}

/* Each has a line that needs what its comment names. */
static const struct {
    const char *variant, *fen, *stipulation;
} rare_problems[] = {
    /* Mate by castling; and a block by the rook that has castled. */
    {"chess", "8/p7/8/8/4ppp1/4pkp1/8/2N1K2R b K", "h#1"},
    {"chess", "r3k3/3p4/8/8/8/8/8/1R4KQ b q", "h#1"},
    /* Double check: by two lines that en passant opens, by promotion, and by a battery. */
    {"chess", "1N6/3p4/4k3/1N2P3/8/1B6/8/4RR1K b", "h#1"},
    {"chess", "6rn/R4P1k/7p/8/1p6/8/8/1K6 b", "h#1"},
    {"chess", "6rk/7p/8/p3N3/8/8/1B6/1K6 b", "h#1"},
    /* A pinned man cannot take the checker; and one cannot move at all. */
    {"chess", "6rk/6pp/8/p7/5N2/8/8/1K5R b", "h#1"},
    {"chess", "k7/8/1K6/8/5b2/8/7R/8 b", "h=1"},
    /* A drop mates, or blocks. */
    {"pocket-knight", "6rk/6pp/8/p7/8/8/8/K7[N] b", "h#1"},
    {"pocket-knight", "7k/6pp/8/4N3/8/8/8/K7[n] b", "h#1"},
    {"falcon-hunter", "7k/5K2/6P1/p7/8/8/8/8[H] b - - 0 1 entries=1/0", "h#1"},
};

static void check_rare_problems(void)
{
    for (size_t i = 0; i < sizeof rare_problems / sizeof *rare_problems; i++) {
        struct fk_position position = position_of(rare_problems[i].variant, rare_problems[i].fen);
        struct fk_stipulation stipulation;
        struct fk_error error;
        fk_read_stipulation(fk_text_of(rare_problems[i].stipulation), &stipulation, &error);
        struct fk_claim claim = fk_claim_of(stipulation);
        CHECK(fk_finales_serve(&position, claim) && check_claim(&position, claim, 1000000) > 0,
              "%s has no line", rare_problems[i].fen);
    }
}

int main(void)
{
    static const char *const games[] = {
        "chess",
        "chess960",
        "falcon-hunter",
        "pocket-knight",
        "pocket-wizard",
        "querquisite+kings-leap",
        "decimal-falcon-hunter",
        "chess+G=grasshopper+Y=nightrider+promotions:QGY",
        "chess+M=mao+C=pao+Z=fmWfcFbR2+promotions:MCZ",
    };
    long rounds = setting("ROUNDS", 24);
    int solved[2] = {0, 0};
    check_rare_problems();
    for (size_t i = 0; i < sizeof games / sizeof *games; i++)
        check_game(variant_named(games[i]), rounds, solved);
    check_catalog(rounds / 6, solved);
    CHECK(solved[false] && solved[true], "little was tested: %d stalemates and %d mates",
          solved[false], solved[true]);
    return check_summary();
}
