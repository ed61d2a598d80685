/* A game as a variant file describes it, which a later game may inherit and change. */
#ifndef FK_CATALOG_DESIGN_H
#define FK_CATALOG_DESIGN_H

#include "catalog/ini.h"
#include "catalog/pieces.h"
#include "catalog/stock.h"
#include "kernel/rules.h"

/* A type is what a key defines: a stock piece, or customPiece1 to 25. Only some become kinds. */
enum { CUSTOM_PIECES = 25, PIECE_TYPES = STOCK_PIECES + CUSTOM_PIECES };
typedef uint64_t type_set;

enum { LONGEST_START = 255, LONGEST_SIDE = 10 };

/* A design's regions are laid out with this stride, whatever the size of its board. */
enum { DESIGN_STRIDE = 12 };

struct design {
    uint8_t files, ranks;
    char start[LONGEST_START + 1];
    char letters[PIECE_TYPES]; /* capitals; 0 for a type that is not in the game */
    char betza[PIECE_TYPES][LONGEST_BETZA + 1];

    type_set pawn_types, promoting_types, promotions[2];
    region promotion_zone[2], double_step[2], triple_step[2], en_passant[2];
    bool must_promote, has_double_step;

    bool has_castling, is_chess960;
    uint8_t castling_rank, king_file, rook_file[2], king_to[2]; /* from 1; by enum wing */
    type_set castling_kings, castling_rooks;

    bool has_drops, captures_to_hand, keeps_promotions;
    bool drops_pawns_on_first_rank, drops_pawns_to_promote;
    region drop_zone[2];
};

/* Chess without its pieces: what a game with no parent starts from. */
void fk_blank_design(struct design *design);

/* Changes the design by the lines of the section whose header `ini` has just given. */
bool fk_read_design(struct design *design, struct ini ini, struct fk_error *error);

/* Where the section gives the value of a key that starts with `key`, or `otherwise`. */
size_t fk_offset_of_key(struct ini section, const char *key, size_t otherwise);

#endif
