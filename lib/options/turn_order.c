#include "options/turn_order.h"

#include "options/allot.h"
#include "options/en_passant.h"

static const struct step_type *part_at(const struct board *board, int place)
{
    return declared_type(rules_of(board), FIRST_LATER_TYPE + place);
}

static bool admits_moves(const struct step_type *part)
{
    return part->part == PARTNERS_MOVE || part->part == FREE_MOVE;
}

const struct step_type *fk_part_played(const struct event *event)
{
    const struct board *board = event->before;
    struct fk_step step = event->step;
    if (step.type >= FIRST_LATER_TYPE)
        return declared_type(rules_of(board), step.type);
    FOR_EACH_SQUARE (place, is_move(step) ? notes_in(board)->offered : 0) {
        const struct step_type *part = part_at(board, place);
        if (part->part == FREE_MOVE || (part->part == PARTNERS_MOVE && step.type == FK_MOVE &&
                                        step.piece == note_in(board, part).number))
            return part;
    }
    return NULL;
}

bool fk_offers_a_free_move(const struct board *board)
{
    FOR_EACH_SQUARE (place, notes_in(board)->offered)
        if (part_at(board, place)->part == FREE_MOVE)
            return true;
    return false;
}

/* ---- The steps on offer ---- */

static bool offer_parts(struct generator *gen)
{
    const struct board *board = gen->board;
    unsigned movers = 0;
    FOR_EACH_SQUARE (place, notes_in(board)->offered) {
        const struct step_type *part = part_at(board, place);
        if (admits_moves(part))
            movers |= part->part == FREE_MOVE ? EVERY_KIND : 1U << note_in(board, part).number;
        else if (!part->offer(gen))
            return false;
    }
    gen->kinds &= movers;
    return true;
}

/* A drop is no move for a partner. */
static squares drop_squares(const struct board *board, enum side us, int kind)
{
    (void)us, (void)kind;
    return if_so(board->phase == FK_BETWEEN_TURNS || fk_offers_a_free_move(board), ALL_SQUARES);
}

/* ---- From one step to the next ---- */

static bool stop_at_legal_step(void *context, struct steps steps)
{
    FOR_EACH_SQUARE (to, steps.to)
        if (fk_leaves_king_safe(context, step_to(steps, to)))
            return false;
    return true;
}

/* Steps are tried one by one, since the first nearly always does. */
static bool has_legal_step(struct board *board, const struct step_type *part)
{
    board->phase = FK_MUST_CONTINUE;
    struct generator gen = generator_for(board, board->side, stop_at_legal_step, board);
    gen.legality = UNCHECKED;
    return !part->offer(&gen);
}

static void offer_open_parts(struct board *board)
{
    uint16_t offered = 0;
    bool owes = false;
    FOR_EACH_SQUARE (place, is_ended(board) ? 0 : notes_in(board)->open) {
        const struct step_type *part = part_at(board, place);
        /* A further move would take the king. */
        if (admits_moves(part) && fk_in_check(board, opponent(board->side))) {
            close_part(board, part);
        } else if (!owes) {
            owes = part->is_owed && has_legal_step(board, part);
            offered |= (uint16_t)((owes || !part->is_owed) << place);
        }
    }
    notes_of(board)->offered = offered;
    board->phase = owes ? FK_MUST_CONTINUE : offered ? FK_MAY_CONTINUE : FK_BETWEEN_TURNS;
}

/* A double step stays open to capture through the steps that follow it, unless they disturb it.
 * One of them may bring the pawn that can take. */
static void keep_en_passant(struct board *board, const struct event *event)
{
    if (is_move(event->step)) {
        fk_note_double_step(board, event);
        return;
    }
    board->en_passant = event->before->en_passant;
    if (board->en_passant != FK_NO_SQUARE &&
        fk_passers(board, board->side) != fk_passers(event->before, board->side))
        board->en_passant = FK_NO_SQUARE;
}

static void move_on(struct board *board, const struct event *event)
{
    struct notes *notes = notes_of(board);
    if (event->is_trial || !is_piece_step(event->step) || !(notes->offered | notes->fresh))
        return;
    if (rules_of(board)->pawns.en_passant)
        keep_en_passant(board, event);
    const struct step_type *part = fk_part_played(event);
    unsigned later = part ? -(2U * part_bit(board, part)) : 0;
    notes->open = (uint16_t)((notes->open & later) | notes->fresh);
    notes->fresh = 0;
    offer_open_parts(board);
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

/* What a step itself opens, its own option tells. */
static squares leaving_parts_open(const struct board *board, struct steps steps)
{
    unsigned open = notes_in(board)->open;
    if (steps.type >= FIRST_LATER_TYPE)
        open >>= steps.type - FIRST_LATER_TYPE + 1;
    else if (open && !several(open))
        open = 0;
    return if_so(open, steps.to);
}

bool fk_always_may_prolong(const struct board *board)
{
    (void)board;
    return true;
}

const struct rule_hooks fk_turn_order = {
    .drop_squares = drop_squares,
    .continues = offer_parts,
    .after_step = move_on,
    .end_turn = close_turn,
    .may_prolong = is_under_way,
    .prolonging = leaving_parts_open,
    .promises = PLAIN_MOVES,
};

/* For any step where only parts that are not moves are on offer. */
static bool objects_out_of_order(const struct fk_position *position, struct fk_text text,
                                 struct fk_error *error)
{
    const struct board *board = board_of(position);
    unsigned offered = notes_in(board)->offered;
    FOR_EACH_SQUARE (place, offered)
        if (admits_moves(part_at(board, place)))
            return false;
    if (!offered || text.length == 0)
        return false;
    fk_object(error, "%s has moved, and the next step can only be ", fk_name_of_side(board->side));
    int named = 0;
    FOR_EACH_SQUARE (place, offered)
        fk_append(error, "%s%s", fk_separator(named++, size_of(offered), " or "),
                  part_at(board, place)->description);
    return true;
}

const struct referee fk_turn_order_referee = {.objects_to_text = objects_out_of_order};
