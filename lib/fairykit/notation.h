/* FEN, EPD, SAN and coordinates. */
#ifndef FAIRYKIT_NOTATION_H
#define FAIRYKIT_NOTATION_H

#include "position.h"

struct fk_catalog;

enum { FK_FEN_SIZE = 2048, FK_TURN_SIZE = 256 };

/* Of the clock and the move number, as they are read. */
enum { FK_HIGHEST_COUNTER = 999999999 };

/* Reads a whole FEN, which may stop after any field. */
bool fk_read_fen(struct fk_setup *setup, const struct fk_variant *variant, struct fk_text fen,
                 struct fk_error *error);

/* Each writer ends its text with a NUL and returns the length without it. */
size_t fk_write_fen(const struct fk_position *position, char out[FK_FEN_SIZE]);

enum { FK_CELL_SIZE = 16 };

/* What FEN has for one square: nothing where it is empty. */
size_t fk_write_cell(const struct fk_variant *variant, struct fk_cell cell, char out[FK_CELL_SIZE]);

/* An EPD line's parts, as slices of it. A plain FEN is such a line too. */
struct fk_epd {
    struct fk_text fen;        /* with its name=value fields */
    struct fk_text operations; /* all the rest */
    struct fk_text variant;    /* the `variant` operand; its length is 0 where there is none */
    int fields;                /* how many of FEN's six were given: 1 for a board alone */
    bool has_moves;            /* "moves" follows the FEN at once, which fk_read_epd refuses */
};

/* Finds the parts, which needs no game and cannot fail. */
void fk_split_epd(struct fk_epd *epd, struct fk_text line);

/* Splits a line and reads its position, `hmvc` and `fmvn` included, in the game that it names or
 * else in `usual`; or in that game's 960 form, where rights that name files need it. On failure
 * `epd` is still filled. */
bool fk_read_epd(struct fk_epd *epd, struct fk_setup *setup, struct fk_catalog *catalog,
                 const struct fk_variant *usual, struct fk_text line, struct fk_error *error);

struct fk_operation {
    struct fk_text whole;   /* as it came, without the semicolon or space around it */
    struct fk_text name;    /* its first word */
    struct fk_text operand; /* the rest; without the quotes where it is one string */
    bool is_position;       /* `variant`, `hmvc` or `fmvn`, which fk_write_epd writes */
};

/* Takes the first operation off `operations`. False where none is left. */
bool fk_next_operation(struct fk_text *operations, struct fk_operation *operation);
bool fk_find_operation(struct fk_text operations, const char *name, struct fk_text *operand);

/* False where they would be read otherwise than they were meant: a quote is missing, or one of the
 * game's name=value fields stands among them. fk_read_epd checks this. */
bool fk_check_operations(const struct fk_variant *variant, struct fk_text operations,
                         struct fk_error *error);

/* Four fields and any name=value ones, then `variant`, `hmvc` and `fmvn` unless they are chess, 0
 * and 1. More operations may be appended, each as " name operand;". */
size_t fk_write_epd(const struct fk_position *position, char out[FK_FEN_SIZE]);

/* Another language's piece letters. NULL stands for the game's own. */
struct fk_letters;

/* en, de, fr, es, it, nl, figurine or problem. NULL, with the choices in `error`, for any other. */
const struct fk_letters *fk_find_letters(struct fk_text name, struct fk_error *error);

/* False, naming both pieces, where a letter collides with one of the game's own. Ask this before
 * reading or writing a game's turns with them. */
bool fk_letters_suit(const struct fk_letters *letters, const struct fk_variant *variant,
                     struct fk_error *error);

/* The ways in which a readable turn may differ from its SAN, as bits. */
enum fk_lapse {
    FK_MISSING_CHECK = 1 << 0,
    FK_NEEDLESS_CHECK = 1 << 1,
    FK_MISSING_MATE = 1 << 2,
    FK_NEEDLESS_MATE = 1 << 3,
    FK_MISSING_CAPTURE = 1 << 4,
    FK_NEEDLESS_CAPTURE = 1 << 5,
    FK_NEEDLESS_ORIGIN = 1 << 6,
    FK_ODD_SPELLING = 1 << 7,   /* 0-0, e8Q, e.p., Z0, a figurine, Nf3@d5 */
    FK_LONG_ALGEBRAIC = 1 << 8, /* Ng1-f3 */
    FK_COORDINATES = 1 << 9,    /* g1f3, which owes no check or capture mark */
};

/* A clause for a warning about the lowest bit of `lapses`, which is not 0. */
const char *fk_describe_lapse(unsigned lapses);

/* Reads one turn, in SAN, long algebraic or coordinates, and plays it. The text is without its move
 * number, `!` and `?`; it may have white space around a comma or before `e.p.`. `lapses` gets what
 * had to be forgiven: with none, the text is just what fk_play_san writes with these letters.
 * On failure the position is as it was, and `error` names the rule that was broken. */
bool fk_play_text(struct fk_position *position, struct fk_text text,
                  const struct fk_letters *letters, struct fk_turn *turn, unsigned *lapses,
                  struct fk_error *error);

/* One legal step's SAN, with no check mark. It is empty for FK_STOP. */
size_t fk_write_step(const struct fk_position *position, struct fk_step step,
                     const struct fk_letters *letters, char out[FK_TURN_SIZE]);

/* Writes a legal turn's SAN, and plays it. */
size_t fk_play_san(struct fk_position *position, const struct fk_turn *turn,
                   const struct fk_letters *letters, char out[FK_TURN_SIZE]);

size_t fk_write_coordinates(const struct fk_variant *variant, const struct fk_turn *turn,
                            char out[FK_TURN_SIZE]);

#endif
