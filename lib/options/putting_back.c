#include "options/putting_back.h"

#include "kernel/checks.h"

/* Where an enemy of this kind would leave the king out of check, or at least some such squares. */
static squares harmless_squares(const struct generator *gen, struct lifted piece, squares room)
{
    const struct board *board = gen->board;
    enum side them = opponent(gen->us);
    int kind = piece.kind_plus_one - 1;
    const struct piece_hooks *hooks = hooks_of(board, kind);
    squares king = royals(board, gen->us);
    squares harmless = fk_indifferent_squares(gen);
    if (harmless && king && !HAS_STAGE(board, attackers) && !HAS_STAGE(board, royals) &&
        !(hooks && hooks->attacks && !hooks->origins))
        return harmless & ~origins_of(board, them, kind, first_of(king), blockers_for(board, them));
    if (gen->legality == UNCHECKED || !promises(board, MASKS_SUFFICE))
        return NO_SQUARES;
    struct board trial = *board;
    FOR_EACH_SQUARE (square, room) {
        put_down(&trial, them, piece, square);
        room ^= if_so(fk_in_check(&trial, gen->us), only(square));
        trial.sides[them] ^= only(square);
        trial.layers[kind] ^= only(square);
        flip_mark(&trial, square, piece.mark);
    }
    return room;
}

bool fk_offer_places(struct generator *gen, const struct step_type *part)
{
    const struct board *board = gen->board;
    struct lifted piece = note_in(board, part).piece;
    squares room = room_for(board, piece.kind_plus_one - 1);
    return fk_offer_knowing(gen, steps_on(room, type_of(board, part), NO_PIECE),
                            harmless_squares(gen, piece, room));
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
