#include "check.h"

#include "kernel/variant.h"

struct draw {
    size_t seen;
    struct fk_step chosen;
};

static bool consider_step(void *context, struct fk_step step)
{
    struct draw *draw = context;
    if (random_below(++draw->seen) == 0)
        draw->chosen = step;
    return true;
}

bool play_random_step(struct fk_position *position, struct fk_step *step)
{
    struct draw draw = {0};
    fk_each_step(position, consider_step, &draw);
    if (draw.seen == 0)
        return false;
    fk_play_step_unchecked(position, draw.chosen);
    if (step)
        *step = draw.chosen;
    return true;
}

/* Step by step, since a position may have tens of thousands of turns. A first step may lead
 * nowhere, so the whole turn is tried again until one ends. */
bool play_random_turn(struct fk_position *position, struct fk_turn *turn)
{
    if (fk_ending_of(position) != FK_PLAYING)
        return false;
    const struct fk_position before = *position;
    struct fk_turn made = {0};
    do {
        if (made.count < FK_TURN_STEPS && play_random_step(position, &made.steps[made.count])) {
            made.count++;
        } else {
            *position = before;
            made.count = 0;
        }
    } while (made.count == 0 || position->phase != FK_BETWEEN_TURNS);
    if (turn)
        *turn = made;
    return true;
}

/* Any order of the first rank that keeps the king between the rooks, the same for both sides. */
static void shuffle_first_ranks(struct fk_setup *setup)
{
    for (int swap = 0; swap < 30; swap++) {
        size_t file = random_below(7);
        struct fk_cell *pair = &setup->cells[file];
        if ((pair[0].kind == KING && pair[1].kind == ROOK) ||
            (pair[0].kind == ROOK && pair[1].kind == KING))
            continue;
        for (int side = WHITE; side <= BLACK; side++, pair = &setup->cells[56 + file]) {
            struct fk_cell left = pair[0];
            pair[0] = pair[1];
            pair[1] = left;
        }
    }
}

bool scatter_men(struct fk_position *position, const struct fk_variant *variant)
{
    const struct fk_facts *game = fk_facts_of(variant);
    struct fk_setup setup;
    fk_start(position, variant);
    fk_setup_of(position, &setup);
    if (variant->rules->castling.from_any_file)
        shuffle_first_ranks(&setup);
    size_t staying = random_below(4);
    size_t arriving = 2 + random_below(8);
    for (int square = 0; square < FK_SQUARES; square++) {
        struct fk_cell *cell = &setup.cells[square];
        bool stays = cell->kind == KING || random_below(4) < staying + cell->has_right;
        if (cell->occupant == FK_PIECE && !stays)
            *cell = (struct fk_cell){.occupant = FK_EMPTY};
    }
    while (arriving > 0) {
        struct fk_cell *cell = &setup.cells[random_below(FK_SQUARES)];
        uint8_t kind = (uint8_t)random_below(game->kinds);
        if (cell->occupant != FK_EMPTY || kind == KING || !game->pieces[kind].letter)
            continue;
        uint8_t stones = game->pieces[kind].is_stack ? (uint8_t)(1 + random_below(16)) : 0;
        *cell = (struct fk_cell){
            .occupant = FK_PIECE, .side = (uint8_t)random_below(2), .kind = kind, .mark = stones};
        arriving--;
    }
    setup.side = (uint8_t)random_below(2);
    struct fk_error error;
    return fk_set_up(position, &setup, &error) != FK_NOT_SET_UP;
}
