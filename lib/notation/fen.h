/* The parts of FEN that its reader, its writer and EPD share. */
#ifndef FK_NOTATION_FEN_H
#define FK_NOTATION_FEN_H

#include "fairykit/notation.h"
#include "game/queries.h"

enum fen_field { FEN_BOARD, FEN_SIDE, FEN_RIGHTS, FEN_EN_PASSANT, FEN_CLOCK, FEN_MOVE, FEN_FIELDS };

/* Readers of one field count an error's offset from the start of their word. */
bool fk_read_board(struct fk_setup *setup, struct fk_text word, struct fk_error *error);
bool fk_read_rights(struct fk_setup *setup, struct fk_text word, struct fk_error *error);
bool fk_read_en_passant(struct fk_setup *setup, struct fk_text word, struct fk_error *error);
bool fk_read_clock(struct fk_setup *setup, struct fk_text word, struct fk_error *error);
bool fk_read_move_number(struct fk_setup *setup, struct fk_text word, struct fk_error *error);

/* For a FEN that stops before its rights. */
void fk_assume_rights(struct fk_setup *setup);

char *fk_put_en_passant(char *out, const struct fk_setup *setup);
char *fk_put_rights(char *out, const struct fk_setup *setup);

/* The signs after a piece, as in Q~, for the bits of its mark that have them. */
uint8_t fk_take_signs(struct fk_text *text, const struct rules *sheet);
char *fk_put_signs(char *out, const struct rules *sheet, unsigned mark);

/* Whether the text's first word has the shape of a FEN's board. */
bool fk_starts_with_board(struct fk_text text);

/* Whether the word has the shape name=value. */
bool fk_is_named_field(struct fk_text word);

/* Whether a word has the shape of a field with no name: digits and +. */
bool fk_is_bare_field(struct fk_text word);

/* As fk_read_fen, but an error may suggest any game of the catalog, and rights that name files
 * choose the game's 960 form where they need it. */
bool fk_read_fen_among(struct fk_setup *setup, const struct fk_variant *variant,
                       struct fk_catalog *catalog, struct fk_text fen, struct fk_error *error);

#endif
