/* Decimal Falcon-Hunter: the Falcon and the Hunter in the array of a 10x10 board. */
#define SET_BITS 128
#define KINDS 8
#include "search/search.h"
#include "variants/falcon_hunter_pieces.h"

static const struct rules rules = {
    .facts.name = "decimal-falcon-hunter",
    .facts.summary = "10x10, with the Falcon and the Hunter in the array",
    .facts.start = "rnbhqkfbnr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RNBHQKFBNR w KQBIkqbi - 0 1",
    .aliases = "great one-way",
    GRID_OF(10, 10, 1),
    .board = WHOLE_GRID,
    ORTHODOX_PIECES,
    FALCON_AND_HUNTER,
    .pieces[KNIGHT].gaits[1] = {LEAPS(4, 2), .need = FIRST_MOVE},
    .pieces[KNIGHT].also = "As its first move it may instead leap twice as far.",
    .pawns = {.start = {RANK(1), RANK(8)},
              .first_stride = 3,
              .promotions = {{{RANK(9), RANK(0)}, OFFICERS | 1 << FALCON | 1 << HUNTER}}},
    .castling = {.is_allowed = true,
                 .king_from = 5,
                 .rook_from = {9, 0},
                 .king_to = {8, 2},
                 .rook_to = {7, 3}},
    .counts_in_lanes = true,
};

const struct fk_variant fk_decimal_falcon_hunter = {&rules, ENGINES};
