/* The front of fk_play_text, inline for the loop that replays whole files. */
#ifndef FK_NOTATION_TURN_READ_H
#define FK_NOTATION_TURN_READ_H

#include "fairykit/notation.h"
#include "notation/san.h"

/* As fk_play_text, for a turn in any form. */
bool fk_play_any_turn(struct fk_position *position, struct fk_text text,
                      const struct fk_letters *letters, struct fk_turn *turn, unsigned *lapses,
                      struct fk_error *error);

/* As a variant's play_plain_turn, for the moves that only the generator can judge. */
bool fk_play_sole_step(struct fk_position *position, struct fk_text text, struct fk_turn *turn);

/* Ends a turn that may go on. Returns the lapse, if any, of the check mark that was written. */
unsigned fk_end_turn(struct fk_position *position, struct fk_turn *turn, char mark);

static inline bool play_text(struct fk_position *position, struct fk_text text,
                             const struct fk_letters *letters, struct fk_turn *turn,
                             unsigned *lapses, struct fk_error *error)
{
    const struct fk_variant *variant = position->variant;
    if (letters || text.length == 0)
        return fk_play_any_turn(position, text, letters, turn, lapses, error);
    bool has_mark = text.start[text.length - 1] == '+';
    struct fk_text unmarked = {text.start, text.length - has_mark};
    if (!variant->play_plain_turn(position, unmarked, turn) &&
        !fk_play_sole_step(position, unmarked, turn))
        return fk_play_any_turn(position, text, letters, turn, lapses, error);
    *lapses = 0;
    if (has_mark)
        *lapses = fk_end_turn(position, turn, '+');
    else if (may_have_mark(position) || position->phase != FK_BETWEEN_TURNS)
        *lapses = fk_end_turn(position, turn, '\0');
    return true;
}

#endif
