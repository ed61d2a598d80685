#include "options/turn_order.h"

#include "options/en_passant.h"

static bool is_owed(int part)
{
    return part == PUT_BACK || part >= PLACING;
}

static bool stop_at_legal_step(void *context, struct steps steps)
{
    FOR_EACH_SQUARE (to, steps.to)
        if (fk_leaves_king_safe(context, step_to(steps, to)))
            return false;
    return true;
}

/* Steps are tried one by one, since the first nearly always does. */
static bool has_legal_step(struct board *board, int part)
{
    notes_of(board)->offered = part_bit(part);
    board->phase = FK_MUST_CONTINUE;
    struct generator gen = generator_for(board, board->side, stop_at_legal_step, board);
    gen.legality = UNCHECKED;
    FOR_EACH_HOOK(board, steps, steps, if (!steps(&gen)) return true);
    return false;
}

static void offer_open_parts(struct board *board)
{
    uint16_t offered = 0;
    bool owes = false;
    for (int part = THROW; part <= SPARING && !owes; part++) {
        if (!(notes_in(board)->open & part_bit(part)))
            continue;
        owes = is_owed(part) && has_legal_step(board, part);
        if (owes || !is_owed(part))
            offered |= part_bit(part);
    }
    notes_of(board)->offered = offered;
    board->phase = owes ? FK_MUST_CONTINUE : offered ? FK_MAY_CONTINUE : FK_BETWEEN_TURNS;
}

/* A double step stays open to capture through the steps that follow it, unless they disturb it.
 * One of them may bring the pawn that can take. */
static void keep_en_passant(struct board *board, const struct board *before)
{
    board->en_passant = before->en_passant;
    if (fk_passers(board, board->side) != fk_passers(before, board->side))
        board->en_passant = FK_NO_SQUARE;
}

static void move_on(struct board *board, const struct event *event)
{
    int part = part_played(event);
    if (!part || event->is_trial)
        return;
    if (!is_move(event->step))
        keep_en_passant(board, event->before);
    else if (rules_of(board)->pawns.en_passant)
        fk_note_double_step(board, event);
    struct notes *notes = notes_of(board);
    notes->open = (uint16_t)((notes->open & -(2U * part_bit(part))) | notes->fresh);
    notes->fresh = 0;

    /* A further move would take the king. */
    uint16_t moves = part_bit(OTHER_HALF) | part_bit(CUBE_MOVE);
    if ((notes->open & moves) && fk_in_check(board, opponent(board->side)))
        notes->open &= (uint16_t)~moves;
    offer_open_parts(board);
}

static squares permit_offered_moves(const struct board *board, struct steps steps)
{
    bool may = board->phase == FK_BETWEEN_TURNS || steps.type >= THROW ||
               is_offered(board, CUBE_MOVE) || is_other_half(board, steps.type, steps.piece);
    return may ? steps.to : NO_SQUARES;
}

static void close_turn(struct board *board, const struct event *event)
{
    (void)event;
    if (board->en_passant != FK_NO_SQUARE && rules_of(board)->pieces[PAWN].is_pawn &&
        !pawn_attackers(board, opponent(board->side), board->en_passant))
        board->en_passant = FK_NO_SQUARE;
    memset(board->notes, 0, sizeof board->notes);
}

static bool is_under_way(const struct board *board)
{
    return board->phase != FK_BETWEEN_TURNS;
}

const struct rule_hooks fk_turn_order = {
    .permits = permit_offered_moves,
    .after_step = move_on,
    .promises = PLAIN_MOVES,
    .end_turn = close_turn,
    .may_prolong = is_under_way,
};

/* For any step where only parts that are not moves are on offer. */
static bool objects_out_of_order(const struct fk_position *position, struct fk_text text,
                                 struct fk_error *error)
{
    static const char *const descriptions[] = {
        [THROW] = "a throw (x and a square)",           [TOLL] = "a toll (x and a square)",
        [PUT_BACK] = "putting back (@ and a square)",   [RESCUE] = "a rescue (^ and a letter)",
        [PLACING] = "putting back (@ and a square)",    [HANDING] = "handing over (^ and a square)",
        [SPARING] = "sparing a piece (= and a square)",
    };
    const struct board *board = board_of(position);
    if (!is_under_way(board) || text.length == 0 || is_offered(board, OTHER_HALF) ||
        is_offered(board, CUBE_MOVE))
        return false;
    fk_object(error, "%s has moved, and the next step can only be ", fk_name_of_side(board->side));
    int count = __builtin_popcount(notes_in(board)->offered);
    for (int part = THROW, named = 0; part <= SPARING; part++)
        if (is_offered(board, part))
            fk_append(error, "%s%s", fk_separator(named++, count, " or "), descriptions[part]);
    return true;
}

const struct referee fk_turn_order_referee = {.objects_to_text = objects_out_of_order};

bool fk_always_may_prolong(const struct board *board)
{
    (void)board;
    return true;
}

bool fk_offer_places(struct generator *gen, int part, struct lifted piece)
{
    return !is_offered(gen->board, part) ||
           fk_offer(gen, steps_on(room_for(gen->board, piece.kind_plus_one - 1), part, NO_PIECE));
}

bool fk_objects_to_place(const struct board *board, int part, struct lifted piece,
                         struct fk_text text, struct fk_error *error)
{
    if (!is_offered(board, part))
        return false;
    const char *name = rules_of(board)->facts.pieces[piece.kind_plus_one - 1].name;
    if (skips_part(board, part, '@', text))
        return fk_object(error,
                         "%s must now put back %s's %s: after a comma, @ and an empty square",
                         fk_name_of_side(board->side), fk_name_of_side(!board->side), name);
    int square = fk_square_after('@', text);
    if (square < 0)
        return false;
    if (!has(empty_squares(board), square))
        return fk_object(error, "the %s goes back on an empty square, and %s is not one", name,
                         fk_square_text(square).text);
    return fk_object(error, "a pawn is put back on neither the first rank nor the last");
}
