/* Constant geometry for both widths of square set. make_tables.c writes it at build time. */
#ifndef FK_BOARD_TABLES_H
#define FK_BOARD_TABLES_H

#include <stdint.h>

__extension__ typedef unsigned __int128 fk_bits128;

enum {
    LONGEST_LEAP = 4,
    DISTANCE_BITS = 4,
    STRAIGHT_SLIDES = 102400, /* every rook's blockers on 8x8 */
    DIAGONAL_SLIDES = 5248,
    SALTS = 72,
};

extern const uint64_t fk_rays64[8][64];
extern const uint64_t fk_lines64[64][2]; /* the straight rays, and the diagonal ones */
extern const uint64_t fk_leaps64[LONGEST_LEAP + 1][LONGEST_LEAP + 1][64];
extern const uint64_t fk_between64[64][64];
extern const uint64_t fk_within64[64][8];
extern const uint64_t fk_distances64[64][DISTANCE_BITS];

extern const fk_bits128 fk_rays128[8][120];
extern const fk_bits128 fk_lines128[120][2];
extern const fk_bits128 fk_leaps128[LONGEST_LEAP + 1][LONGEST_LEAP + 1][120];
extern const fk_bits128 fk_between128[120][120];
extern const fk_bits128 fk_within128[120][10];
extern const fk_bits128 fk_distances128[120][DISTANCE_BITS];

/* A square's slides start at its offset, indexed by PEXT of the blockers under its mask. [0] is for
 * ranks and files, [1] for diagonals. The many straight ones are packed, a bit for each square of
 * the two lines, so as to stay in the cache. */
extern const uint64_t fk_slide_masks[2][64];
extern const uint32_t fk_slide_offsets[2][64];
extern const uint16_t fk_straight_slides[STRAIGHT_SLIDES];
extern const uint64_t fk_diagonal_slides[DIAGONAL_SLIDES];

/* On 10x10 those would not fit a cache, so each line through a square is packed and looked up
 * alone. */
struct axis {
    uint64_t lower, upper; /* the line's squares, in each half of a set */
    uint64_t lower_size, place;
};

extern const struct axis fk_axes[120][4];
extern const uint16_t fk_packed_slides[10][256]; /* by place, and the blockers on places 1 to 8 */

extern const uint64_t fk_salts[SALTS];

#endif
