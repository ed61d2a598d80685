#include "options/putting_back.h"

bool fk_offer_places(struct generator *gen, const struct step_type *part)
{
    const struct board *board = gen->board;
    squares room = room_for(board, note_in(board, part).piece.kind_plus_one - 1);
    return fk_offer(gen, steps_on(room, type_of(board, part), NO_PIECE));
}

bool fk_objects_to_place(const struct board *board, const struct step_type *part,
                         struct fk_text text, struct fk_error *error)
{
    if (!is_offered(board, part))
        return false;
    int kind = note_in(board, part).piece.kind_plus_one - 1;
    const char *name = rules_of(board)->facts.pieces[kind].name;
    if (skips_part(board, part, text))
        return fk_object(error,
                         "%s must now put back %s's %s: after a comma, @ and an empty square",
                         fk_name_of_side(board->side), fk_name_of_side(!board->side), name);
    int square = square_asked_for(board, part, text);
    if (square < 0)
        return false;
    if (!has(empty_squares(board), square))
        return fk_object(error, "the %s goes back on an empty square, and %s is not one", name,
                         fk_square_text(square).text);
    return fk_object(error, "a pawn is put back on neither the first rank nor the last");
}
