#include "game/rights.h"

#include <ctype.h>

#include "game/error.h"
#include "game/queries.h"

static bool explain_stray_right(const struct fk_setup *setup, struct fk_error *error)
{
    const struct rules *rules = rules_of_setup(setup);
    char letter = setup->stray_right;
    int small = tolower((unsigned char)letter);
    const char *owner = fk_name_of_side(small == letter ? FK_BLACK : FK_WHITE);
    if (small != 'k' && small != 'q')
        return fk_fail(error, 0,
                       "the right %c needs an unmoved piece on the %c-file, and %s has "
                       "none there that keeps one",
                       letter, small, owner);
    if (!rules->castling.is_allowed)
        return fk_fail(error, 0, "%s has no castling, so there is no right %c", rules->facts.name,
                       letter);
    return fk_fail(error, 0, "the castling right %c needs %s's king and %s-side rook at home",
                   letter, owner, small == 'k' ? "king" : "queen");
}

static bool may_castle_with(const struct fk_setup *setup, fk_square rook, struct fk_error *error)
{
    const struct fk_facts *game = game_of_setup(setup);
    const struct castling_rules *castling = &rules_of_setup(setup)->castling;
    enum fk_side side = setup->cells[rook].side;
    fk_square king = fk_castling_king(setup, side);
    if (king == FK_NO_SQUARE || rank_seen_by(game, side, king) != castling->rank ||
        (!castling->from_any_file && file_in(game, king) != castling->king_from))
        return fk_fail(error, 0, "%s has a castling right, but its king is not at home",
                       fk_name_of_side(side));
    enum wing wing = file_in(game, rook) > file_in(game, king) ? KING_SIDE : QUEEN_SIDE;
    if (fk_castling_rook(setup, side, wing) != rook ||
        (!castling->from_any_file && file_in(game, rook) != castling->rook_from[wing]))
        return fk_fail(error, 0, "%s has a castling right, but is not at home",
                       fk_occupant_on(setup, rook).text);
    return true;
}

static bool may_keep_right(const struct fk_setup *setup, fk_square square, struct fk_error *error)
{
    const struct rules *rules = rules_of_setup(setup);
    struct fk_cell cell = setup->cells[square];
    if (cell.occupant == FK_PIECE && has_gate_on(rules, cell.side, square))
        return true;
    if (cell.occupant == FK_PIECE && cell.kind == ROOK && rules->castling.is_allowed)
        return may_castle_with(setup, square, error);
    if (cell.occupant != FK_PIECE || !fk_has_first_move(rules, cell.kind))
        return fk_fail(error, 0, "nothing on %s can hold a right",
                       fk_name_of_square(&rules->facts, square).text);
    struct fk_setup start;
    fk_start_setup(&start, setup->variant);
    return cell_holds(start.cells[square], cell.side, cell.kind) ||
           fk_fail(error, 0, "%s has a first-move right, but did not start there",
                   fk_occupant_on(setup, square).text);
}

/* Whether a pawn of the side that has just moved can have come from its start over `crossed`,
 * going `east` files with each rank. The bird has moved since, the start may have become a hole,
 * and a piece that was passable then may no longer be. */
static bool has_crossed(const struct fk_setup *setup, fk_square origin, int east, int stride,
                        fk_square crossed)
{
    const struct rules *rules = rules_of_setup(setup);
    unsigned mover = !setup->side;
    bool has_passed = false;
    for (int i = 0; i <= stride; i++) {
        struct offset ahead = {east * i, mover == WHITE ? i : -i};
        fk_square square = fk_square_beyond(&rules->facts, origin, ahead);
        if (square == FK_NO_SQUARE || (i > 0 && setup->cells[square].occupant == FK_MISSING))
            return false;
        struct fk_cell cell = setup->cells[square];
        if (i == stride)
            return has_passed && cell.occupant == FK_PIECE && cell.side == mover &&
                   (cell.kind == PAWN || rules->pieces[cell.kind].is_pawn ||
                    rules->pieces[cell.kind].promotes);
        if (cell.occupant == FK_PIECE && !(i > 0 && fk_customs_of(rules).passable))
            return false;
        has_passed |= i > 0 && square == crossed;
    }
    return false;
}

static bool was_just_crossed(const struct fk_setup *setup, fk_square crossed)
{
    const struct pawn_rules *pawns = &rules_of_setup(setup)->pawns;
    const struct gait *gait = double_step_of(rules_of_setup(setup));
    int slant = gait && gait->directions == (NORTH_WEST | NORTH_EAST);
    for (fk_square origin = 0; origin < end_of_board(setup); origin++) {
        if (!region_has(pawns->start[!setup->side], origin))
            continue;
        for (int stride = 2; stride <= pawns->first_stride; stride++)
            if (has_crossed(setup, origin, slant, stride, crossed) ||
                (slant && has_crossed(setup, origin, -slant, stride, crossed)))
                return true;
    }
    return false;
}

/* Where a game keeps the piece that has passed, that must stand in line with the square. */
static bool was_crossed_by(const struct fk_setup *setup, fk_square passer, fk_square crossed)
{
    if (passer >= FK_SQUARES || setup->cells[passer].occupant != FK_PIECE)
        return false;
    struct offset offset = fk_offset_between(game_of_setup(setup), crossed, passer);
    return setup->cells[passer].side != setup->side && setup->cells[passer].kind != KING &&
           setup->cells[crossed].occupant == FK_EMPTY &&
           (is_straight(offset) || is_diagonal(offset));
}

static bool review_en_passant(struct fk_setup *setup, struct fk_error *error)
{
    const struct rules *rules = rules_of_setup(setup);
    fk_square crossed = setup->en_passant;
    if (crossed == FK_NO_SQUARE)
        return true;
    setup->en_passant = FK_NO_SQUARE;
    if (crossed >= FK_SQUARES || !region_has(rules->board, crossed))
        return fk_fail(error, 0, "the en-passant square is not on the board");
    bool has_passer = rules->pawns.keeps_passer;
    if (has_passer ? !was_crossed_by(setup, setup->state[place_of_passer(rules)], crossed)
                   : !was_just_crossed(setup, crossed))
        return fk_fail(error, 0, "no pawn of %s's can just have crossed %s, the en-passant square",
                       fk_name_of_side(!setup->side),
                       fk_name_of_square(&rules->facts, crossed).text);
    if (has_passer ||
        (rules->pawns.en_passant && !region_has(rules->pawns.safe_crossings, crossed)))
        setup->en_passant = crossed;
    return true;
}

bool fk_review_rights(struct fk_setup *setup, struct fk_error *error)
{
    bool kept_all = review_en_passant(setup, error);
    for (int square = FK_SQUARES - 1; square >= 0; square--) {
        if (setup->cells[square].has_right && !may_keep_right(setup, (fk_square)square, error)) {
            setup->cells[square].has_right = false;
            kept_all = false;
        }
    }
    if (setup->stray_right)
        kept_all = explain_stray_right(setup, error);
    setup->stray_right = 0;
    return kept_all;
}
