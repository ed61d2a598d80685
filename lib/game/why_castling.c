/* Why a king may not castle. */
#include "game/error.h"
#include "game/why.h"

static const char *const wing_names[] = {"king's", "queen's"};

/* The first square on the way, `to` included, whose occupant stops the piece from `from`. */
static fk_square obstacle_on_way(const struct fk_setup *setup, fk_square from, fk_square to,
                                 fk_square partner)
{
    bool slides = setup->cells[from].kind == ROOK;
    for (int square = from; square != to;) {
        square += to > from ? 1 : -1;
        struct fk_cell cell = setup->cells[square];
        bool is_passed = slides && square != to && fk_is_passable(setup, (fk_square)square);
        if (cell.occupant != FK_EMPTY && square != partner && !is_passed)
            return (fk_square)square;
    }
    return FK_NO_SQUARE;
}

static bool why_attacked(const struct fk_position *position, const struct fk_setup *setup,
                         fk_square king, fk_square king_to, struct fk_error *error)
{
    for (int square = king;; square += king_to > king ? 1 : -1) {
        region attackers =
            position->variant->engine->attackers(position, !setup->side, (fk_square)square);
        struct phrase by = fk_occupants_of(setup, attackers);
        struct fk_square_name name = fk_name_of_square(game_of_setup(setup), (fk_square)square);
        if (attackers && square == king)
            return fk_fail(error, 0, "a king may not castle out of check, and it is attacked by %s",
                           by.text);
        if (attackers)
            return fk_fail(error, 0, "a king may not castle %s check, and %s is attacked by %s",
                           square == king_to ? "into" : "through", name.text, by.text);
        if (square == king_to)
            return fk_fail(error, 0, "a king may not castle through or into check");
    }
}

bool fk_why_no_castling(const struct fk_position *position, const struct fk_setup *setup,
                        enum wing wing, struct fk_error *error)
{
    const struct fk_facts *game = game_of_setup(setup);
    const struct castling_rules *castling = &rules_of_setup(setup)->castling;
    if (!castling->is_allowed)
        return fk_fail(error, 0, "there is no castling in %s", game->name);
    fk_square rook = fk_castling_rook(setup, setup->side, wing);
    if (rook == FK_NO_SQUARE)
        return fk_fail(error, 0,
                       "%s has lost the right to castle on the %s side, which needs an "
                       "unmoved king and %s",
                       fk_name_of_side(setup->side), wing_names[wing], game->pieces[ROOK].name);
    fk_square king = fk_castling_king(setup, setup->side);
    fk_square king_to = fk_square_at(game, castling->king_to[wing], rank_in(game, king));
    fk_square rook_to = fk_square_at(game, castling->rook_to[wing], rank_in(game, king));
    fk_square obstacle = obstacle_on_way(setup, king, king_to, rook);
    if (obstacle != FK_NO_SQUARE)
        return fk_fail(error, 0, "a castling king jumps nothing, and %s is in its way",
                       fk_occupant_on(setup, obstacle).text);
    obstacle = obstacle_on_way(setup, rook, rook_to, king);
    if (obstacle != FK_NO_SQUARE)
        return fk_fail(error, 0, "castling needs a clear way for the %s, and %s blocks it",
                       game->pieces[ROOK].name, fk_occupant_on(setup, obstacle).text);
    struct fk_step step = {king, king_to, FK_CASTLING, KING, rook, {0}};
    return !fk_referee_objects(setup, step, error) &&
           why_attacked(position, setup, king, king_to, error);
}
