/* The Killer Immobilizer freezes its neighbours, and takes them at the end of its third turn beside
 * them. A square's tally is how many such turns its piece has had. */
#include "options/turn_order.h"

enum { MOST_CHOICES = 4 }; /* which keeps every turn within FK_TURN_STEPS */

static squares immobilized(const struct board *board, enum side side)
{
    return board->sides[side] & around(pieces(board, opponent(side), QUEEN)) &
           ~board->layers[QUEEN];
}

static squares held(const struct board *board, enum side side)
{
    return immobilized(board, side) & ~board->layers[KING];
}

static bool can_take_all(const struct board *board, squares set)
{
    struct board next = *board;
    remove_pieces(&next, set);
    return !set || !fk_in_check(&next, board->side);
}

/* The enemies whose time has come, and that could each be taken alone. */
static squares due(const struct board *board)
{
    enum side us = board->side;
    squares set = prey_among(board, us, held(board, opponent(us)) & board->tallies[1]);
    FOR_EACH_SQUARE (square, set)
        if (!can_take_all(board, only(square)))
            set &= ~only(square);
    return set;
}

/* A smallest group in the set that shields the king together; empty where all can be taken. */
static squares shields_among(const struct board *board, squares set)
{
    if (can_take_all(board, set))
        return NO_SQUARES;
    FOR_EACH_SQUARE (square, set)
        if (!can_take_all(board, set & ~only(square)))
            set &= ~only(square);
    return set;
}

/* The step ends on the mover's king, where it takes nothing. */
static bool offer_choices(struct generator *gen)
{
    const struct board *board = gen->board;
    struct steps steps = steps_on(pieces(board, gen->us, KING), SPARING, NO_PIECE);
    FOR_EACH_SQUARE (shield, is_offered(board, SPARING) ? shields_among(board, due(board)) : 0) {
        steps.detail = (uint32_t)shield;
        if (!fk_offer(gen, steps))
            return false;
    }
    return true;
}

static bool may_choose(const struct board *board)
{
    return several(board->tallies[1] & enemies_of(board, board->side));
}

/* A piece that is spared is set back by the turn that it is about to gain. */
static void keep_tallies(struct board *board, const struct event *event)
{
    for (int i = 0; i < 2; i++)
        board->tallies[i] &= all_pieces(board) & ~event->victims;
    if (event->step.type == SPARING) {
        set_tally(board, (int)event->step.detail, 1);
        notes_of(board)->choices++;
    }
    if (may_choose(board) && notes_in(board)->choices < MOST_CHOICES)
        open_part(board, SPARING);
}

static void kill_and_count(struct board *board, const struct event *event)
{
    (void)event;
    enum side us = board->side;
    squares victims = due(board);
    while (!can_take_all(board, victims))
        victims &= ~only(first_of(shields_among(board, victims)));
    if (victims)
        capture(board, victims);
    squares theirs = held(board, opponent(us));
    squares ours = held(board, us);
    board->tallies[1] = (board->tallies[1] & ours) | (board->tallies[0] & theirs);
    board->tallies[0] = (board->tallies[0] & ours) | theirs;
}

static char *write_held(const struct fk_setup *setup, char *out)
{
    const char *separator = "";
    for (int square = 0; square < SQUARES; square++) {
        if (!setup->cells[square].tally)
            continue;
        out = put_square(stpcpy(out, separator), game_of_setup(setup), (fk_square)square);
        out = put_small(stpcpy(out, ":"), setup->cells[square].tally);
        separator = ",";
    }
    return out;
}

static bool read_held(struct fk_setup *setup, struct fk_text value, struct fk_error *error)
{
    enum { ENTRY = sizeof "c3:2," - 1 };
    size_t at = 0;
    do {
        const char *entry = value.start + at;
        int square = 0;
        if (value.length % ENTRY != ENTRY - 1 || (at > 0 && entry[-1] != ',') ||
            !fk_squares_in((struct fk_text){entry, 2}, &square, 1) || entry[2] != ':' ||
            (entry[3] != '1' && entry[3] != '2') || setup->cells[square].tally)
            return fk_fail(error, strlen("held=") + at,
                           "held= gives each square once, with a count of 1 or 2, as "
                           "in held=c3:2,d4:1");
        setup->cells[square].tally = (uint8_t)(entry[3] - '0');
        at += ENTRY;
    } while (at < value.length);
    return true;
}

static bool accepts(const struct fk_setup *setup, struct fk_error *error)
{
    struct fk_position position;
    const struct board *board = fk_board_for(&position, setup);
    for (int square = 0; square < SQUARES; square++)
        if (setup->cells[square].tally && !has(held(board, WHITE) | held(board, BLACK), square))
            return fk_fail(error, 0,
                           "held= names %s, where no Killer Immobilizer holds a piece that it "
                           "could take",
                           fk_square_text(square).text);
    return true;
}

static bool objects_to_choice(const struct fk_position *position, struct fk_text text,
                              struct fk_error *error)
{
    const struct board *board = board_of(position);
    if (!skips_part(board, SPARING, '\0', text))
        return false;
    squares shields = shields_among(board, due(board));
    fk_object(error, "the Killer Immobilizer would expose its king by taking all that is due, so "
                     "the turn must end by naming the piece to spare: ");
    int named = 0;
    FOR_EACH_SQUARE (shield, shields)
        fk_append(error, "%s=%s", fk_separator(named++, size_of(shields), " or "),
                  fk_square_text(shield).text);
    return true;
}

const struct option fk_option_killer_immobilizer = {
    .name = "killer-immobilizer",
    .summary = "a short queen that freezes its neighbours, and takes them after three turns",
    .slot = QUEEN,
    .pieces = {{.facts.name = "Killer Immobilizer",
                .piece.gaits = {{SLIDES(EVERY_WAY), .range = 3, .use = MOVES_ONLY}},
                .piece.goes = "slides as a queen, up to three squares, to an empty one"}},
    .module = &(const struct rule_hooks){.frozen = immobilized,
                                         .permits = fk_permits_unfrozen,
                                         .steps = offer_choices,
                                         .after_step = keep_tallies,
                                         .end_turn = kill_and_count,
                                         .may_prolong = may_choose},
    .referee = &(const struct referee){.accepts = accepts,
                                       .objects = fk_objects_to_frozen,
                                       .objects_to_text = objects_to_choice,
                                       .further_step = "to choose what an Immobilizer spares"},
    .field = {"held", FIELD_TEXT, NULL, write_held, read_held},
    .field_index = HELD_FIELD,
    .needs = NEEDS_TURN_ORDER,
};
