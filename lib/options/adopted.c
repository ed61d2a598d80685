/* The adopted proposals as options. Their hooks are those that luotuoqi compiles. */
#include "options/turn_order.h"

#include "options/bypasser.h"
#include "options/cube.h"
#include "options/flanking.h"

#define TOWER_PIECE                                             \
    .facts = {'T', "Tower", true}, .piece.hooks = &tower_hooks, \
    .piece.goes = "slides as a queen, no more squares than it has stones that move"

const struct option fk_option_eaglet = {
    .name = "eaglet",
    .summary = "goes diagonally forward or straight back, and does not promote",
    .slot = PAWN,
    .pieces = {{.facts = {'E', "Eaglet", false},
                .betza = "fFbW",
                .piece.goes = "steps one square diagonally forward or straight back"}},
};

const struct option fk_option_bypasser = {
    .name = "bypasser",
    .summary = "slides diagonally, and captures the enemies beside its path",
    .slot = BISHOP,
    .pieces = {{.facts = {'D', "Bypasser", false},
                .piece.hooks = &bypasser_hooks,
                .piece.goes = "slides along diagonals to an empty square"}},
    .referee = &bypasser_referee,
};

static void stack_queens(struct fk_setup *start)
{
    FOR_EACH_SQUARE (square, FILES(3, 3) & (RANK(0) | RANK(7)))
        start->cells[square].mark = FIRST_TOWER;
}

const struct option fk_option_tower = {
    .name = "tower",
    .summary = "the Tower of Hanoi, eight stones that split and merge",
    .slot = QUEEN,
    .pieces = {{TOWER_PIECE}},
    .referee = &tower_referee,
    .arrange = stack_queens,
};

/* Beside a Tower of Hanoi the stones are of its kind, so that they merge with it. */
static void share_the_tower(struct rules *rules)
{
    if (!rules->facts.pieces[QUEEN].is_stack) {
        add_referee(rules, &tower_referee);
        return;
    }
    rules->facts.pieces[PAWN] = (struct fk_piece_facts){.name = "pawn"};
    rules->pieces[PAWN] = (struct piece){0};
}

static void lay_out_stones(struct fk_setup *start)
{
    uint8_t kind = game_of_setup(start)->pieces[PAWN].is_stack ? PAWN : QUEEN;
    FOR_EACH_SQUARE (square, RANK(1) | RANK(6)) {
        start->cells[square].kind = kind;
        start->cells[square].mark = 1;
    }
}

/* Not adopted, but made of what was. */
const struct option fk_option_piece_of_eight = {
    .name = "piece-of-eight",
    .summary = "a Tower of one stone",
    .slot = PAWN,
    .pieces = {{TOWER_PIECE}},
    .amend = share_the_tower,
    .arrange = lay_out_stones,
};

const struct option fk_option_flanking = {
    .name = "flanking",
    .summary = "a pawn between two pieces of one type may become one itself",
    .slot = RULE_SLOT,
    .module = &flanking_hooks,
    .referee = &flanking_referee,
};

/* Among other parts, the Cube's move waits its turn, and any capture before it forfeits it. */
static void open_or_pass_cube(struct board *board, const struct event *event)
{
    int part = part_played(event);
    if (part == CUBE_MOVE)
        pass_cube(board);
    else if (event->victims)
        notes_of(board)->open &= (uint16_t)~part_bit(CUBE_MOVE);
    else if (part == FIRST_PART && board->counters[CUBE][board->side])
        open_part(board, CUBE_MOVE);
}

static void add_cube(struct rules *rules)
{
    static const struct rule_hooks cube_among_parts = {
        .after_step = open_or_pass_cube, .promises = PLAIN_MOVES, .may_prolong = may_use_cube};
    fk_insert_module(rules, fk_orders_turns(rules) ? &cube_among_parts : &cube_hooks);
}

const struct option fk_option_cube = {
    .name = "cube",
    .summary = "its holder may pass it on, to move again after a quiet move",
    .slot = RULE_SLOT,
    .referee = &cube_referee,
    .field = {.name = "cube", .form = FIELD_HOLDER, .usual = usual_cube},
    .field_index = CUBE,
    .amend = add_cube,
};
