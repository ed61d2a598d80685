/* Piece letters in turns: a game's own, another language's, or figurines. */
#ifndef FK_NOTATION_LETTERS_H
#define FK_NOTATION_LETTERS_H

#include "fairykit/notation.h"
#include "kernel/rules.h"

/* The kind with this capital among the game's own letters, or -1. */
static inline int kind_with_letter(const struct fk_facts *game, char letter)
{
    /* Most letters are orthodox and in their usual slot, which spares the search. */
    static const uint8_t usual_slot[32] = {['N' % 32] = KNIGHT,
                                           ['B' % 32] = BISHOP,
                                           ['R' % 32] = ROOK,
                                           ['Q' % 32] = QUEEN,
                                           ['K' % 32] = KING};
    int slot = usual_slot[(unsigned char)letter % 32];
    if (game->pieces[slot].letter == letter)
        return letter ? slot : -1;
    for (int kind = 0; letter && kind < game->kinds; kind++)
        if (game->pieces[kind].letter == letter)
            return kind;
    return -1;
}

/* SAN leaves out the letter P. */
static inline bool goes_unlettered(const struct fk_facts *game, int kind)
{
    return game->pieces[kind].letter == 'P';
}

/* Takes a capital or a figurine off the text and returns its kind; or takes nothing and returns -1.
 * A sign that is not the one these letters write adds FK_ODD_SPELLING to `lapses`. */
int fk_take_piece(struct fk_text *text, const struct fk_facts *game,
                  const struct fk_letters *letters, unsigned *lapses);

char *fk_put_piece(char *out, const struct fk_facts *game, const struct fk_letters *letters,
                   int kind);

/* Says that the text starts with no piece's letter, and where it would be one. Returns false. */
bool fk_refuse_letter(struct fk_text text, const struct fk_facts *game,
                      const struct fk_letters *letters, struct fk_error *error);

#endif
