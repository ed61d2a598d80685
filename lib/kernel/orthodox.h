/* The parts of chess that rule sheets share, as designated initialisers. */
#ifndef FK_KERNEL_ORTHODOX_H
#define FK_KERNEL_ORTHODOX_H

#include "board/squares.h"
#include "kernel/rules.h"

/* clang-format off */
#define SLIDES(ways) .ahead = 1, .directions = (ways), .rides = true
#define STEPS(ways) .ahead = 1, .directions = (ways)
#define LEAPS(far, near) .ahead = (far), .aside = (near), .directions = EVERY_WAY

#define PIECE(kind, its_letter, its_name, how) \
    .facts.pieces[kind].letter = (its_letter), .facts.pieces[kind].name = (its_name), \
    .pieces[kind].goes = (how)

#define ORTHODOX_PAWN \
    PIECE(PAWN, 'P', "pawn", "steps straight ahead and captures diagonally ahead"), \
    .pieces[PAWN].is_pawn = true
#define ORTHODOX_KNIGHT \
    PIECE(KNIGHT, 'N', "knight", "leaps two squares one way and one to the side"), \
    .pieces[KNIGHT].gaits[0] = {LEAPS(2, 1)}
#define ORTHODOX_BISHOP \
    PIECE(BISHOP, 'B', "bishop", "slides along diagonals"), \
    .pieces[BISHOP].gaits[0] = {SLIDES(DIAGONAL)}
#define ORTHODOX_ROOK \
    PIECE(ROOK, 'R', "rook", "slides along ranks and files"), \
    .pieces[ROOK].gaits[0] = {SLIDES(STRAIGHT)}
#define ORTHODOX_QUEEN \
    PIECE(QUEEN, 'Q', "queen", "slides along ranks, files and diagonals"), \
    .pieces[QUEEN].gaits[0] = {SLIDES(EVERY_WAY)}
#define ORTHODOX_KING \
    PIECE(KING, 'K', "king", "steps one square in any direction"), \
    .pieces[KING].gaits[0] = {STEPS(EVERY_WAY)}
#define ORTHODOX_PIECES \
    ORTHODOX_PAWN, ORTHODOX_KNIGHT, ORTHODOX_BISHOP, ORTHODOX_ROOK, ORTHODOX_QUEEN, ORTHODOX_KING

#define GRID_OF(file_count, rank_count, lowest_rank) \
    .facts.files = (file_count), .facts.ranks = (rank_count), .facts.first_rank = (lowest_rank), \
    .facts.stride = STRIDE, .facts.kinds = KINDS
#define ORTHODOX_BOARD GRID_OF(8, 8, 1), .board = WHOLE_GRID

enum { OFFICERS = 1 << KNIGHT | 1 << BISHOP | 1 << ROOK | 1 << QUEEN };

#define PAWNS_PROMOTING_TO(kinds) \
    .pawns = {.start = {RANK(1), RANK(6)}, .first_stride = 2, .en_passant = true, \
              .promotions = {{{RANK(7), RANK(0)}, (kinds)}}}
#define ORTHODOX_CASTLING \
    .castling.is_allowed = true, .castling.king_from = 4, .castling.rook_from = {7, 0}, \
    .castling.king_to = {6, 2}, .castling.rook_to = {5, 3}

#define ORTHODOX_RULES \
    ORTHODOX_BOARD, ORTHODOX_PIECES, PAWNS_PROMOTING_TO(OFFICERS), ORTHODOX_CASTLING

#define ORTHODOX_ARRAY "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
/* clang-format on */

#endif
