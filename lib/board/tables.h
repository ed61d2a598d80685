/* Constant geometry for both widths of square set. make_tables.c writes it at build time. A width's
 * tables are one object, so that position-independent code reaches them all from one register. */
#ifndef FK_BOARD_TABLES_H
#define FK_BOARD_TABLES_H

#include <stdint.h>

__extension__ typedef unsigned __int128 fk_bits128;

enum {
    LONGEST_LEAP = 4,
    DISTANCE_BITS = 4,
    FANS = 16,
    STRAIGHT_SLIDES = 102400, /* every rook's blockers on 8x8 */
    DIAGONAL_SLIDES = 5248,
    SALTS = 72,
};

struct geometry64 {
    uint64_t rays[8][64];
    uint64_t fans[2][FANS][64]; /* the straight rays and the diagonal ones, by a bit for each */
    uint64_t leaps[LONGEST_LEAP + 1][LONGEST_LEAP + 1][64];
    uint64_t between[64][64];
    uint64_t within[64][8];
    uint64_t distances[64][DISTANCE_BITS];
#ifdef __BMI2__
    /* A square's slides start at its offset, indexed by PEXT of the blockers under its mask. [0] is
     * for ranks and files, [1] for diagonals. The many straight ones are packed, a bit for each
     * square of the two lines, so as to stay in the cache. */
    uint64_t slide_masks[2][64];
    uint32_t slide_offsets[2][64];
    uint16_t straight_slides[STRAIGHT_SLIDES];
    uint64_t diagonal_slides[DIAGONAL_SLIDES];
#endif
};

struct axis {
    uint64_t lower, upper; /* the line's squares, in each half of a set */
    uint64_t lower_size, place;
};

struct geometry128 {
    fk_bits128 rays[8][120];
    fk_bits128 fans[2][FANS][120];
    fk_bits128 leaps[LONGEST_LEAP + 1][LONGEST_LEAP + 1][120];
    fk_bits128 between[120][120];
    fk_bits128 within[120][10];
    fk_bits128 distances[120][DISTANCE_BITS];
#ifdef __BMI2__
    /* Whole slides would not fit a cache, so each line through a square is packed and looked up
     * alone. */
    struct axis axes[120][4];
    uint16_t packed_slides[10][256]; /* by place, and the blockers on places 1 to 8 */
#endif
};

extern const struct geometry64 fk_geometry64;
extern const struct geometry128 fk_geometry128;
extern const uint64_t fk_salts[SALTS];

#endif
