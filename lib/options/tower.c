/* Towers in the queen's slot, and in the pawn's. */
#include "options/support.h"

#include "options/tower.h"

static void stack(struct fk_setup *start, int slot, uint8_t kind, uint8_t stones)
{
    for (struct fk_cell *cell = start->cells; cell < start->cells + FK_SQUARES; cell++)
        if (cell->occupant == FK_PIECE && cell->kind == slot && !cell->mark)
            *cell = (struct fk_cell){FK_PIECE, cell->side, kind, .mark = stones};
}

static void stack_queens(struct fk_setup *start)
{
    stack(start, QUEEN, QUEEN, 8);
}

const struct option fk_option_tower = {
    .name = "tower",
    .summary = "the Tower of Hanoi, eight stones that split and merge",
    .slot = QUEEN,
    .pieces = {{TOWER(.facts, .piece)}},
    .referee = &tower_referee,
    .arrange = stack_queens,
};

/* Beside a Tower of Hanoi the stones are of its kind, so that they merge with it. */
static void share_the_tower(struct rules *rules)
{
    if (rules->pieces[QUEEN].hooks != &tower_hooks)
        return;
    rules->facts.pieces[PAWN] = (struct fk_piece_facts){.name = "pawn"};
    rules->pieces[PAWN] = (struct piece){0};
    rules->pocket_kinds &= (uint16_t) ~(1U << PAWN);
}

static void lay_out_stones(struct fk_setup *start)
{
    uint8_t kind = game_of_setup(start)->pieces[PAWN].is_stack ? PAWN : QUEEN;
    stack(start, PAWN, kind, 1);
}

const struct option fk_option_piece_of_eight = {
    .name = "piece-of-eight",
    .summary = "a Tower of one stone",
    .slot = PAWN,
    .pieces = {{TOWER(.facts, .piece)}},
    .referee = &tower_referee,
    .removes = HAS_PAWNS,
    .amend = share_the_tower,
    .arrange = lay_out_stones,
};
