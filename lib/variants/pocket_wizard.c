/* Pocket Wizard (Simon Edward Jepps): chess, with one Wizard for each side to drop. */
#define SET_BITS 64
#define KINDS 7
#include "search/search.h"

enum { WIZARD = ORTHODOX_KINDS };
enum { LEAPS_LEFT, LEAPS_IN_A_GAME = 3 };

#define LIGHT_SQUARES ((squares)0x55aa55aa55aa55aa)

static squares royals(const struct board *board, enum side side)
{
    return pieces(board, side, KING) | pieces(board, side, QUEEN);
}

/* A Wizard never enters where it would attack the king or a queen. */
static squares wizard_drop_squares(const struct board *board, enum side us, int kind)
{
    squares allowed = ALL_SQUARES;
    FOR_EACH_SQUARE (royal, royals(board, opponent(us)))
        allowed &= ~attacks_of(board, us, kind, royal, NO_SQUARES);
    return allowed;
}

static squares shunned_pieces(const struct board *board, enum side mover)
{
    return board->pocket[opponent(mover)][WIZARD] ? royals(board, mover) : NO_SQUARES;
}

/* A composer may give a side several Wizards. They share its leaps, which go with the last. */
static void lose_leaps(struct board *board, squares victims)
{
    enum side loser = opponent(board->side);
    if (!(pieces(board, loser, WIZARD) & ~victims) && !board->pocket[loser][WIZARD])
        board->counters[LEAPS_LEFT][loser] = 0;
}

static void spend_leap(struct board *board, const struct event *event)
{
    struct fk_step step = event->step;
    if (step.piece == WIZARD && has(leaps(2, 1, step.from), step.to))
        board->counters[LEAPS_LEFT][board->side]--;
}

static const struct rule_hooks wizardry = {
    .is_steady = true,
    .drop_squares = wizard_drop_squares,
    .before_capture = lose_leaps,
    .after_step = spend_leap,
    .watches = shunned_pieces,
};

static int count_wizards(const struct fk_setup *setup, enum side side)
{
    int wizards = setup->pocket[side][WIZARD];
    for (int square = 0; square < SQUARES; square++) {
        struct fk_cell cell = setup->cells[square];
        wizards += cell.occupant == FK_PIECE && cell.side == side && cell.kind == WIZARD;
    }
    return wizards;
}

static int usual_leaps(const struct fk_setup *setup, enum side side)
{
    return count_wizards(setup, side) ? LEAPS_IN_A_GAME : 0;
}

static const struct rules rules = {
    .facts.name = "pocket-wizard",
    .facts.summary = "each side may drop one Wizard (Simon Edward Jepps)",
    .facts.start = ORTHODOX_ARRAY "[Ww] w KQkq - 0 1",
    ORTHODOX_RULES,
    PIECE(WIZARD, 'W', "Wizard", "leaps to the second square in any of the eight directions"),
    .pieces[WIZARD].gaits = {{LEAPS(2, 0)}, {LEAPS(2, 1), .use = MOVES_ONLY, .need = A_LEAP_LEFT}},
    .facts.has_pocket = true,
    .pocket_kinds = 1 << WIZARD,
    .drop_zone = {LIGHT_SQUARES, ~LIGHT_SQUARES},
    .no_drop_in_check = true,
    .fields[LEAPS_LEFT] = {"leaps", FIELD_COUNTS, usual_leaps},
    .modules = {&wizardry},
    .drop_modules = 1,
    .counts_in_lanes = true,
};

const struct fk_variant fk_pocket_wizard = {&rules, ENGINES};
