/* Under every pair of options, the pieces that are said to attack an enemy are just those that have
 * a step which takes it. And the steps that masks let through are just those that leave the king
 * safe. Crowded boards are where they would part ways. */
#include <stdio.h>

#include "options/support.h"

#include "check.h"

enum { BOARDS = 40, STEPS = 5, NAME_SIZE = 100 };

struct captors {
    const struct board *board;
    squares of[SQUARES]; /* by victim: where the steps that take it start */
};

static bool note_captors(void *context, struct steps steps)
{
    struct captors *captors = context;
    FOR_EACH_SQUARE (to, steps.to) {
        struct fk_step step = step_to(steps, to);
        FOR_EACH_SQUARE (victim, victims_of(captors->board, captors->board->side, step))
            captors->of[victim] |= only(step.from);
    }
    return true;
}

/* No rule that judges a setup matters here, so the men stand anywhere but on the end ranks. */
static void crowd(struct fk_position *position, const struct fk_variant *variant)
{
    const struct fk_facts *game = fk_facts_of(variant);
    struct fk_setup setup = {.variant = variant, .en_passant = FK_NO_SQUARE};
    setup.side = (uint8_t)random_below(2);
    size_t stronger = random_below(2);
    for (size_t men = 8 + random_below(32), kings = 0; men > 0;) {
        size_t square = random_below(SQUARES);
        uint8_t kind = kings < 2 ? KING : (uint8_t)random_below(game->kinds);
        bool promotes =
            variant->rules->pieces[kind].is_pawn || variant->rules->pieces[kind].promotes;
        if (setup.cells[square].occupant != FK_EMPTY || !game->pieces[kind].letter ||
            (kind == KING && kings == 2) || (promotes && has(RANK(0) | RANK(7), (int)square)))
            continue;
        size_t side = kind == KING ? kings++ : random_below(3) ? stronger : !stronger;
        uint8_t stones = game->pieces[kind].is_stack ? (uint8_t)(1 + random_below(4)) : 0;
        setup.cells[square] = (struct fk_cell){FK_PIECE, (uint8_t)side, kind, .mark = stones};
        men--;
    }
    variant->engine->load(position, &setup);
}

/* A shot starts on its victim's square, and so does not tell who fires it. */
static void check_attacks(const struct fk_position *position)
{
    const struct board *board = board_of(position);
    struct captors captors = {.board = board};
    struct generator gen = generator_for(board, board->side, note_captors, &captors);
    gen.legality = UNCHECKED;
    fk_generate(&gen);
    FOR_EACH_SQUARE (enemy, enemies_of(board, board->side)) {
        squares said = attackers(board, board->side, enemy, blockers_for(board, board->side));
        squares found = captors.of[enemy];
        if (has(found, enemy) ? !said || (found & ~said & ~only(enemy)) : said != found)
            CHECK(false, "%s misjudges the attacks on %s in %s", rules_of(board)->facts.name,
                  fk_name_of_square(&rules_of(board)->facts, (fk_square)enemy).text,
                  fen_of(position));
    }
}

struct digest {
    int count;
    uint64_t sum;
    struct fk_step sample;
};

static bool add_to_digest(void *context, struct steps steps)
{
    struct digest *digest = context;
    FOR_EACH_SQUARE (to, steps.to) {
        struct fk_step step = step_to(steps, to);
        uint64_t number = 0;
        memcpy(&number, &step, sizeof step);
        digest->sum += number * (number >> 7 | 1) * number;
        if (random_below((size_t)++digest->count) == 0)
            digest->sample = step;
    }
    return true;
}

static struct digest digest_of(const struct board *board, bool by_looking)
{
    struct digest digest = {0};
    struct generator gen = generator_for(board, board->side, add_to_digest, &digest);
    gen.legality = by_looking ? BY_LOOKING : gen.legality;
    fk_generate(&gen);
    return digest;
}

/* Plays on for a few steps, so as to meet the later parts of a turn. */
static void check_masks(struct fk_position *position)
{
    const struct board *board = board_of(position);
    for (int i = 0; i < STEPS && !in_check(board, opponent(board->side)); i++) {
        struct digest fast = digest_of(board, false);
        struct digest plain = digest_of(board, true);
        if (fast.count != plain.count || fast.sum != plain.sum)
            CHECK(false, "%s has %d steps by masks and %d by looking in %s",
                  rules_of(board)->facts.name, fast.count, plain.count, fen_of(position));
        if (plain.count == 0)
            return;
        fk_play_step_unchecked(position, plain.sample);
    }
}

/* False for a pair that clashes, or that has no hooks. */
static bool check_pair(const struct option *first, const struct option *second)
{
    char name[NAME_SIZE];
    (void)snprintf(name, sizeof name, "chess+%s+%s", first->name, second->name);
    struct fk_error error;
    const struct fk_variant *variant = fk_find_variant(shared_catalog(), fk_text_of(name), &error);
    if (!variant || variant->engine->board_bytes != sizeof(struct board))
        return false;
    for (int i = 0; i < BOARDS; i++) {
        struct fk_position position;
        crowd(&position, variant);
        check_attacks(&position);
        check_masks(&position);
    }
    return true;
}

int main(void)
{
    int pairs = 0;
    for (size_t i = 0; !fk_option(i)->is_condition; i++)
        for (size_t j = 0; j < i; j++)
            pairs += check_pair(fk_option(j), fk_option(i));
    CHECK(pairs > 900, "only %d pairs were tried", pairs);
    return check_summary();
}
