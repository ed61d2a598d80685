/* The Killer Immobilizer freezes its neighbours, and takes them at the end of its third turn beside
 * them. Each square keeps a count of the turns that its piece has been held. */
#include "options/turn_order.h"

enum { MOST_CHOICES = 4 }; /* which keeps every turn within FK_TURN_STEPS */

static bool offer_choices(struct generator *gen);
static char *write_held(const struct fk_setup *setup, char *out);
static bool read_held(struct fk_setup *setup, struct fk_text value, struct fk_error *error);

static void spell_choice(struct pen *pen, struct fk_step step)
{
    fk_pen_square(pen, step.detail);
}

/* Its detail is the square, and its note how many have been spared. */
static const struct step_type sparing = {'=',
                                         spell_choice,
                                         LAST_CHOICE,
                                         offer_choices,
                                         "sparing a piece (= and a square)",
                                         .is_owed = true,
                                         .has_no_order = true};

/* The squares whose count is at least 1, and 2. */
struct __attribute__((packed, may_alias)) counts {
    squares once, twice;
};

static const struct field counts = {"held", sizeof(struct counts), .write = write_held,
                                    .read = read_held};

static struct counts counts_in(const struct board *board)
{
    return *(const struct counts *)state_in(board, &counts);
}

static int count_on(const struct fk_setup *setup, int square)
{
    const struct counts *kept = (const struct counts *)state_in_setup(setup, &counts);
    return has(kept->once, square) + has(kept->twice, square);
}

static squares immobilized(const struct board *board, enum side side)
{
    return board->sides[side] & neighbours_of(pieces(board, opponent(side), QUEEN)) &
           ~board->layers[QUEEN];
}

static squares held(const struct board *board, enum side side)
{
    return immobilized(board, side) & ~board->layers[KING];
}

static bool can_take_all(const struct board *board, squares set)
{
    if (!set)
        return true;
    struct board next = *board;
    remove_pieces(&next, set);
    return !fk_in_check(&next, board->side);
}

/* The enemies whose time has come, and that could each be taken alone. */
static squares due(const struct board *board)
{
    enum side us = board->side;
    squares set = prey_among(board, us, held(board, opponent(us)) & counts_in(board).twice);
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
    struct steps steps = steps_on(pieces(board, gen->us, KING), type_of(board, &sparing), NO_PIECE);
    FOR_EACH_SQUARE (shield, shields_among(board, due(board))) {
        steps.detail = (uint32_t)shield;
        if (!fk_offer(gen, steps))
            return false;
    }
    return true;
}

static bool may_choose(const struct board *board)
{
    return several(counts_in(board).twice & enemies_of(board, board->side));
}

/* A piece that is spared is set back by the turn that it is about to gain. */
static void keep_counts(struct board *board, const struct event *event)
{
    struct counts *kept = (struct counts *)state_of(board, &counts);
    kept->once &= all_pieces(board) & ~event->victims;
    kept->twice &= kept->once;
    if (is_of_type(board, event->step, &sparing)) {
        kept->twice &= ~only(event->step.detail);
        note_of(board, &sparing)->number++;
    }
    if (may_choose(board) && note_in(board, &sparing).number < MOST_CHOICES)
        open_part(board, &sparing);
}

static void kill_and_count(struct board *board, const struct event *event)
{
    (void)event;
    enum side us = board->side;
    squares victims = counts_in(board).twice ? due(board) : NO_SQUARES;
    while (!can_take_all(board, victims))
        victims &= ~only(first_of(shields_among(board, victims)));
    if (victims)
        capture(board, victims);
    squares theirs = held(board, opponent(us));
    squares ours = held(board, us);
    struct counts *kept = (struct counts *)state_of(board, &counts);
    kept->twice = (kept->twice & ours) | (kept->once & theirs);
    kept->once = (kept->once & ours) | theirs;
}

static char *write_held(const struct fk_setup *setup, char *out)
{
    const char *separator = "";
    for (int square = 0; square < SQUARES; square++) {
        if (!count_on(setup, square))
            continue;
        out = put_square(stpcpy(out, separator), game_of_setup(setup), (fk_square)square);
        out = put_small(stpcpy(out, ":"), count_on(setup, square));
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
            (entry[3] != '1' && entry[3] != '2') || count_on(setup, square))
            return fk_fail(error, strlen("held=") + at,
                           "held= gives each square once, with a count of 1 or 2, as "
                           "in held=c3:2,d4:1");
        struct counts *kept = (struct counts *)state_of_setup(setup, &counts);
        kept->once |= only(square);
        kept->twice |= if_so(entry[3] == '2', only(square));
        at += ENTRY;
    } while (at < value.length);
    return true;
}

static bool accepts(const struct fk_setup *setup, struct fk_error *error)
{
    struct fk_position position;
    const struct board *board = fk_board_for(&position, setup);
    for (int square = 0; square < SQUARES; square++)
        if (count_on(setup, square) && !has(held(board, WHITE) | held(board, BLACK), square))
            return fk_fail(error, 0,
                           "held= names %s, where no Killer Immobilizer holds a piece that it "
                           "could take",
                           fk_square_text(square).text);
    return true;
}

static void show_counts(const struct fk_setup *setup, struct fk_exhibits *exhibits)
{
    for (int square = 0; square < SQUARES; square++) {
        int count = count_on(setup, square);
        if (count)
            fk_exhibit(exhibits,
                       (struct fk_exhibit){FK_BADGE, "held",
                                           count == 1 ? "for one turn" : "for two turns",
                                           .number = (uint8_t)count, .square = (fk_square)square});
    }
}

static bool objects_to_choice(const struct fk_position *position, struct fk_text text,
                              struct fk_error *error)
{
    const struct board *board = board_of(position);
    if (!is_offered(board, &sparing) ||
        (text.length > 0 && notes_in(board)->offered != part_bit(board, &sparing)))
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
                .piece.goes = "slides as a queen, up to three squares, to an empty one",
                .piece.also =
                    "It freezes every enemy next to it but another Immobilizer. At the end of its "
                    "side's turn it captures each of them, other than a king, that it has held for "
                    "three turns running, unless that would expose its own king."}},
    .module = &(const struct rule_hooks){.frozen = immobilized,
                                         .permits = fk_permits_unfrozen,
                                         .restricts = fk_frozen_movers,

                                         .after_step = keep_counts,
                                         .end_turn = kill_and_count,
                                         .may_prolong = may_choose,
                                         .promises = MASKS_SUFFICE},
    .referee = &(const struct referee){.accepts = accepts,
                                       .objects = fk_objects_to_frozen,
                                       .objects_to_text = objects_to_choice,
                                       .shows = show_counts,
                                       .further_step = "to choose what an Immobilizer spares"},
    .steps = {&sparing},
    .field = &counts,
    .needs = HAS_ONE_KING,
};
