/* One step's text, read without a board. */
#ifndef FK_NOTATION_WORDING_H
#define FK_NOTATION_WORDING_H

#include "fairykit/notation.h"
#include "game/partial_step.h"

struct wording {
    struct partial_step asked; /* its kind is UNSAID only where the whole origin is given */
    bool has_letter;
    unsigned lapses; /* those that the text shows by itself */
};

/* `text` is one piece's step or a null move, without a check mark. */
bool fk_read_wording(struct wording *wording, struct fk_text text, const struct fk_facts *game,
                     const struct fk_letters *letters, struct fk_error *error);

/* The bird's square, alone or after the square on which the piece's step ended. */
bool fk_read_bird_wording(struct wording *wording, struct fk_text text, const struct fk_facts *game,
                          struct fk_step piece_step, struct fk_error *error);

#endif
