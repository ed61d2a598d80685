/* After moving, a player puts back the piece that the opponent handed over, and hands over one of
 * their own. Between turns the field's counters hold it, as a `struct lifted`. */
#include "options/turn_order.h"

#include "notation/fen.h"
#include "notation/letters.h"
#include "notation/words.h"

enum { KIND_PLUS_ONE, MARK };

static void store(uint8_t counters[2], struct lifted piece)
{
    counters[KIND_PLUS_ONE] = piece.kind_plus_one;
    counters[MARK] = piece.mark;
}

static bool offer_steps(struct generator *gen)
{
    const struct board *board = gen->board;
    squares men = board->sides[gen->us] & ~board->layers[KING];
    return fk_offer_places(gen, PLACING, notes_in(board)->handed) &&
           (!is_offered(board, HANDING) || fk_offer(gen, steps_on(men, HANDING, NO_PIECE)));
}

static void place_or_hand(struct board *board, const struct event *event)
{
    uint8_t *counters = board->counters[HANDED_FIELD];
    int square = event->step.to;
    if (event->phase == FK_BETWEEN_TURNS) {
        notes_of(board)->handed = (struct lifted){counters[KIND_PLUS_ONE], counters[MARK]};
        if (counters[KIND_PLUS_ONE])
            open_part(board, PLACING);
        open_part(board, HANDING);
        store(counters, (struct lifted){0});
    } else if (event->step.type == PLACING) {
        put_down(board, opponent(board->side), notes_in(board)->handed, square);
    } else if (event->step.type == HANDING) {
        store(counters, lifted_from(board, square));
        remove_pieces(board, only(square));
    }
}

bool fk_hands_over(const struct fk_variant *variant)
{
    return variant->rules->fields[HANDED_FIELD].read == fk_option_hand_over.field.read;
}

struct fk_cell fk_handed_piece(const struct fk_setup *setup)
{
    const uint8_t *counters = setup->counters[HANDED_FIELD];
    if (!fk_hands_over(setup->variant) || !counters[KIND_PLUS_ONE])
        return (struct fk_cell){.occupant = FK_EMPTY};
    return (struct fk_cell){.occupant = FK_PIECE,
                            .side = !setup->side,
                            .kind = (uint8_t)(counters[KIND_PLUS_ONE] - 1),
                            .mark = counters[MARK]};
}

static char *write_handed(const struct fk_setup *setup, char *out)
{
    struct fk_cell piece = fk_handed_piece(setup);
    if (piece.occupant == FK_EMPTY)
        return out;
    char letter = game_of_setup(setup)->pieces[piece.kind].letter;
    *out++ = (char)(piece.side == WHITE ? letter : small_of(letter));
    if (piece.mark & HEIGHT_BITS)
        out = put_small(out, piece.mark & HEIGHT_BITS);
    return fk_put_signs(out, rules_of_setup(setup), piece.mark);
}

/* A letter, then any stones, then any signs. */
static bool read_handed(struct fk_setup *setup, struct fk_text value, struct fk_error *error)
{
    char letter = byte_at(value, 0);
    int kind = kind_with_letter(game_of_setup(setup), capital_of(letter));
    if (kind >= 0 && is_small(letter) == (setup->side == WHITE)) {
        uint32_t stones = 0;
        skip_bytes(&value, 1);
        fk_take_number(&value, HEIGHT_BITS, &stones);
        uint8_t mark = (uint8_t)(stones | fk_take_signs(&value, rules_of_setup(setup)));
        store(setup->counters[HANDED_FIELD], (struct lifted){(uint8_t)(kind + 1), mark});
        if (value.length == 0)
            return true;
    }
    return fk_fail(error, 0,
                   "handed= takes the letter of one of %s's pieces, with a Tower's stones",
                   fk_name_of_side(!setup->side));
}

static bool accepts(const struct fk_setup *setup, struct fk_error *error)
{
    const struct fk_facts *game = game_of_setup(setup);
    struct fk_cell piece = fk_handed_piece(setup);
    if (piece.occupant == FK_EMPTY)
        return true;
    if (piece.kind == KING || piece.kind >= game->kinds || !game->pieces[piece.kind].letter)
        return fk_fail(error, 0, "handed= must name a piece other than the king");
    int stones = piece.mark & HEIGHT_BITS;
    if (game->pieces[piece.kind].is_stack ? stones < 1 || stones > HIGHEST_TOWER : stones != 0)
        return fk_fail(error, 0,
                       "in handed= a Tower has 1 to %d stones, and no other piece has any",
                       HIGHEST_TOWER);
    if (piece.mark >> PROMOTED_BIT & 1 && rules_of_setup(setup)->pieces[piece.kind].is_pawn)
        return fk_fail(error, 0, "the pawn in handed= cannot have been promoted, as its ~ says");
    return true;
}

static bool objects_to_text(const struct fk_position *position, struct fk_text text,
                            struct fk_error *error)
{
    const struct board *board = board_of(position);
    if (fk_objects_to_place(board, PLACING, notes_in(board)->handed, text, error))
        return true;
    const char *mover = fk_name_of_side(board->side);
    if (skips_part(board, HANDING, '^', text))
        return fk_object(error, "%s must now hand over a piece: after a comma, ^ and its square",
                         mover);
    int square = is_offered(board, HANDING) ? fk_square_after('^', text) : -1;
    if (square >= 0 && has(pieces(board, board->side, KING), square))
        return fk_object(error, "the king is never handed over");
    return square >= 0 && fk_object(error, "%s has no piece on %s to hand over", mover,
                                    fk_square_text(square).text);
}

const struct option fk_option_hand_over = {
    .name = "hand-over",
    .summary = "each turn ends by handing over a piece, for the opponent to put back",
    .slot = RULE_SLOT,
    .module = &(const struct rule_hooks){.steps = offer_steps,
                                         .after_step = place_or_hand,
                                         .promises = PLAIN_MOVES,
                                         .may_prolong = fk_always_may_prolong},
    .referee = &(const struct referee){.accepts = accepts,
                                       .objects_to_text = objects_to_text,
                                       .further_step = "to put back one piece and hand over one",
                                       .changes_material = true},
    .field = {"handed", FIELD_TEXT, NULL, write_handed, read_handed},
    .field_index = HANDED_FIELD,
    .needs = NEEDS_TURN_ORDER,
};
