/* A chart of one piece's moves, found by letting it try them on an open board. */
#include <string.h>

#include "fairykit/words.h"
#include "game/queries.h"

enum { STONES = 3 };

/* Where a hopper finds something to hop over. */
static const struct offset hurdles[] = {{0, 2}, {1, 1}, {-2, 0}, {-1, -2}, {2, -2}};

struct trial {
    struct fk_position position;
    struct fk_reach *reach;
    fk_square prey; /* or FK_NO_SQUARE */
};

static struct fk_cell enemy_in(const struct fk_facts *game)
{
    int kind = 0;
    while (kind < FK_KINDS - 1 && (!game->pieces[kind].letter || kind == KING || kind == PAWN))
        kind++;
    return (struct fk_cell){FK_PIECE, .side = BLACK, .kind = (uint8_t)kind,
                            .mark = game->pieces[kind].is_stack};
}

/* The kings, and whatever else every position has, stand in a corner. */
static void clear_board(struct fk_setup *setup, const struct fk_reach *reach, bool uses_top)
{
    const struct fk_setup start = *setup;
    int end = end_of_board(setup);
    int corner = uses_top ? end - 1 : 0;
    memset(setup->pocket, 0, sizeof setup->pocket);
    setup->side = WHITE;
    for (int square = 0; square < end; square++)
        if (start.cells[square].occupant != FK_MISSING)
            setup->cells[square] = (struct fk_cell){.occupant = FK_EMPTY};
    for (int square = 0; square < end; square++) {
        struct fk_cell cell = start.cells[square];
        bool is_king = cell.kind == KING && !cell_holds(cell, WHITE, reach->piece.kind);
        if (cell.occupant == FK_PIECE ? !is_king
                                      : cell.occupant == FK_EMPTY || cell.occupant == FK_MISSING)
            continue;
        while (setup->cells[corner].occupant != FK_EMPTY || corner == reach->origin)
            corner += uses_top ? -1 : 1;
        cell.has_right = false;
        setup->cells[corner] = cell;
    }
    setup->cells[reach->origin] = reach->piece;
}

static bool note_step(void *context, struct fk_step step)
{
    struct trial *trial = context;
    const struct engine *engine = trial->position.variant->engine;
    if (step.from != trial->reach->origin || step.type == FK_STOP)
        return true;
    if (trial->prey == FK_NO_SQUARE) {
        if (step.to != step.from && !engine->captures(&trial->position, step))
            trial->reach->squares[step.to] |= FK_MOVES_THERE;
        return true;
    }
    struct fk_position next = trial->position;
    engine->play(&next, step);
    bool is_taken =
        next.captured && (step.to == trial->prey || engine->kind_at(&next, trial->prey) < 0);
    trial->reach->squares[trial->prey] |= is_taken ? FK_TAKES_THERE : 0;
    return !is_taken;
}

static void try_steps(struct fk_reach *reach, struct fk_setup setup, fk_square prey)
{
    struct trial trial = {.reach = reach, .prey = prey};
    if (prey != FK_NO_SQUARE)
        setup.cells[prey] = enemy_in(game_of_setup(&setup));
    setup.variant->engine->load(&trial.position, &setup);
    setup.variant->engine->each_attempt(&trial.position, note_step, &trial);
}

static void chart(struct fk_reach *reach, const struct fk_variant *variant, bool uses_top)
{
    struct fk_setup setup;
    fk_start_setup(&setup, variant);
    clear_board(&setup, reach, uses_top);
    for (int square = 0; square < end_of_board(&setup); square++)
        if (reach->squares[square] & FK_HURDLE && setup.cells[square].occupant == FK_EMPTY)
            setup.cells[square] = enemy_in(game_of_setup(&setup));
    try_steps(reach, setup, FK_NO_SQUARE);
    for (fk_square square = 0; square < end_of_board(&setup); square++)
        if (setup.cells[square].occupant == FK_EMPTY || reach->squares[square] & FK_HURDLE)
            try_steps(reach, setup, square);
}

/* Whether the one chart has a move or a capture that the other lacks. */
static bool shows_more(const struct fk_reach *one, const struct fk_reach *other)
{
    bool found = false;
    for (int square = 0; square < FK_SQUARES; square++)
        found |= (one->squares[square] & ~other->squares[square] & ~FK_HURDLE) != 0;
    return found;
}

bool fk_reach_of(const struct fk_variant *variant, int kind, struct fk_reach *reach)
{
    const struct fk_facts *game = fk_facts_of(variant);
    *reach = (struct fk_reach){
        .piece = {FK_PIECE, .kind = (uint8_t)kind,
                  .mark = game->pieces[kind].is_stack ? STONES : 0},
        .origin = fk_square_at(game, (game->files - 1) / 2, (game->ranks - 1) / 2)};
    if (!region_has(variant->rules->board, reach->origin))
        return false;
    const struct fk_reach empty = *reach;
    struct fk_reach hopping = empty;
    for (size_t i = 0; i < sizeof hurdles / sizeof *hurdles; i++) {
        fk_square square = fk_square_beyond(game, reach->origin, hurdles[i]);
        if (square != FK_NO_SQUARE && region_has(variant->rules->board, square))
            hopping.squares[square] = FK_HURDLE;
    }
    for (int corner = 0; corner < 2; corner++) {
        chart(reach, variant, corner);
        chart(&hopping, variant, corner);
    }
    if (shows_more(&hopping, reach))
        *reach = hopping;
    return shows_more(reach, &empty);
}
