/* Several sets of squares side by side in one vector register. & | ^ and ~ work on them as they
 * are. */
#ifndef FK_BOARD_LANES_H
#define FK_BOARD_LANES_H

#include <string.h>

#include "board/attacks.h"

#if defined(__AVX512VPOPCNTDQ__) && defined(__AVX512VBMI2__) && defined(__AVX512CD__) && \
    defined(__GFNI__)
#include <immintrin.h>
#define LANE_BYTES 64
#elif defined(__AVX2__)
#define LANE_BYTES 32
#else
#define LANE_BYTES 16
#endif

typedef uint64_t lanes __attribute__((vector_size(LANE_BYTES)));
typedef uint8_t bytes __attribute__((vector_size(LANE_BYTES)));

enum { LANE_WORDS = LANE_BYTES / 8, LANES = LANE_BYTES / (SET_BITS / 8) };

#define NO_LANES ((lanes){0})

/* How many bytes list_squares may write. */
enum { LISTING_ROOM = SET_BITS };

/* Writes a byte for each member of the set: `number`, plus the square's own where `adds_square`. */
INLINE void list_squares(uint8_t *out, squares set, bool adds_square, int number)
{
#if LANE_BYTES == 64
    const lanes eighths = (lanes){0, 1, 2, 3, 4, 5, 6, 7} * 0x0808080808080808U;
    const bytes counting = (bytes)(eighths + 0x0706050403020100U);
    for (int half = 0; half < SET_BITS / 64; half++) {
        uint64_t word = half ? upper_half(set) : (uint64_t)set;
        bytes listed = {0};
        if (adds_square)
            listed =
                (bytes)_mm512_maskz_compress_epi8(word, (__m512i)(counting + (uint8_t)(64 * half)));
        listed += (uint8_t)number;
        memcpy(out, &listed, sizeof listed);
        out += __builtin_popcountll(word);
    }
#else
    FOR_EACH_SQUARE (square, set)
        *out++ = (uint8_t)(number + (adds_square ? square : 0));
#endif
}

/* One listed square in each lane; none for a number past the board. */
INLINE lanes lanes_of(const uint8_t listed[LANES])
{
    lanes bits = NO_LANES;
#if LANE_BYTES == 64
    long long numbers = 0;
    memcpy(&numbers, listed, LANES);
    __m128i each = _mm_cvtsi64_si128(numbers);
    bits = (lanes)_mm512_cvtepu8_epi64(SET_BITS == 128 ? _mm_unpacklo_epi8(each, each) : each);
    if (SET_BITS == 128)
        bits -= (lanes){0, 64, 0, 64, 0, 64, 0, 64};
    return (lanes)_mm512_sllv_epi64(_mm512_set1_epi64(1), (__m512i)bits);
#else
    const int words = SET_BITS / 64;
    REPEAT(i, LANE_WORDS, bits[i] = (uint64_t)(listed[i / words] - 64 * (i % words)));
    return ((lanes)(bits < 64) & 1) << (bits & 63);
#endif
}

INLINE lanes in_every_lane(squares set)
{
    lanes all = NO_LANES + (uint64_t)set;
    if (SET_BITS == 128)
        REPEAT(i, LANE_WORDS / 2, all[2 * i + 1] = upper_half(set));
    return all;
}

/* A wide set is two words, the lower first. These move one into the other's place. */
INLINE lanes lower_to_upper(lanes sets)
{
#if LANE_BYTES == 64
    return (lanes)_mm512_bslli_epi128((__m512i)sets, 8);
#else
    lanes moved = NO_LANES;
    REPEAT(i, LANE_WORDS / 2, moved[2 * i + 1] = sets[2 * i]);
    return moved;
#endif
}

INLINE lanes upper_to_lower(lanes sets)
{
#if LANE_BYTES == 64
    return (lanes)_mm512_bsrli_epi128((__m512i)sets, 8);
#else
    lanes moved = NO_LANES;
    REPEAT(i, LANE_WORDS / 2, moved[2 * i] = sets[2 * i + 1]);
    return moved;
#endif
}

/* Adds a distance, under 64 either way and not 0, to the number of each square. */
INLINE lanes lanes_moved(lanes sets, int distance)
{
    if (SET_BITS == 64)
        return distance > 0 ? sets << distance : sets >> -distance;
#if LANE_BYTES == 64
    if (distance > 0)
        return (lanes)_mm512_shldv_epi64((__m512i)sets, (__m512i)lower_to_upper(sets),
                                         _mm512_set1_epi64(distance));
    return (lanes)_mm512_shrdv_epi64((__m512i)sets, (__m512i)upper_to_lower(sets),
                                     _mm512_set1_epi64(-distance));
#else
    return distance > 0 ? sets << distance | lower_to_upper(sets) >> (64 - distance)
                        : sets >> -distance | upper_to_lower(sets) << (64 + distance);
#endif
}

/* Takes out what a move of so many files to the east has wrapped round the edge. */
INLINE lanes unwrapped(lanes sets, int east)
{
    bool wraps = east > STRIDE - GRID || -east > STRIDE - GRID;
    return wraps ? sets & in_every_lane(staying_within(-east)) : sets;
}

INLINE lanes lanes_shifted(lanes sets, int east, int north)
{
    return unwrapped(lanes_moved(sets, north * STRIDE + east), east);
}

INLINE lanes lanes_towards(lanes sets, int way)
{
    return lanes_shifted(sets, east_of(way), north_of(way));
}

/* Where a rank is a byte, a carry runs east along its empty squares. */
INLINE lanes slide_east(lanes from, lanes empty)
{
    return (lanes)((bytes)from + (bytes)from + (bytes)empty) ^ empty;
}

#if LANE_BYTES == 64
/* Two reflections of an 8x8 set: one swaps west and east, the other south and east. */
INLINE lanes mirrored(lanes sets)
{
    return (lanes)_mm512_gf2p8affine_epi64_epi8((__m512i)sets,
                                                (__m512i)(NO_LANES + 0x8040201008040201U), 0);
}

INLINE lanes flipped(lanes sets)
{
    return (lanes)_mm512_gf2p8affine_epi64_epi8((__m512i)(NO_LANES + 0x0102040810204080U),
                                                (__m512i)sets, 0);
}

INLINE lanes slide_west(lanes from, lanes empty)
{
    return mirrored(slide_east(mirrored(from), mirrored(empty)));
}
#endif

/* Slides from several occupied squares at once, up to and onto the first that is not empty. Where
 * no carry can do it, this is Kogge and Stone's parallel prefix. */
INLINE lanes lanes_slide(lanes from, int way, lanes empty)
{
    enum { NORTHWARD = 0, EASTWARD = 2, SOUTHWARD = 4, WESTWARD = 6 };
    if (SET_BITS == 64 && way == EASTWARD)
        return slide_east(from, empty);
#if LANE_BYTES == 64
    if (SET_BITS == 64 && way == WESTWARD)
        return slide_west(from, empty);
    if (SET_BITS == 64 && way == SOUTHWARD)
        return flipped(slide_east(flipped(from), flipped(empty)));
    if (SET_BITS == 64 && way == NORTHWARD)
        return flipped(slide_west(flipped(from), flipped(empty)));
#endif
    int step = north_of(way) * STRIDE + east_of(way);
    lanes one = unwrapped(empty, east_of(way));
    lanes two = one & lanes_moved(one, step);
    lanes four = two & lanes_moved(two, 2 * step);
    from |= one & lanes_moved(from, step);
    from |= two & lanes_moved(from, 2 * step);
    from |= four & lanes_moved(from, 4 * step);
    if (GRID > 9)
        from |= one & lanes_moved(from, step);
    return lanes_towards(from, way);
}

/* As lanes_slide, from one square that is the same in every lane. */
INLINE lanes lanes_slide_from(int from, int way, lanes empty)
{
    if (SET_BITS == 128)
        return lanes_slide(in_every_lane(only(from)), way, empty);
    lanes line = in_every_lane(ray(way, from));
    lanes stops = line & ~empty;
    if (is_rising(way))
        return line & (stops ^ (stops - 1));
#if LANE_BYTES == 64
    __m512i above = _mm512_lzcnt_epi64((__m512i)stops);
    return line & (lanes)_mm512_srav_epi64(_mm512_set1_epi64(INT64_MIN), above);
#else
    return lanes_slide(in_every_lane(only(from)), way, empty);
#endif
}

/* All squares in each lane whose set is empty, and none in the others. */
INLINE lanes where_none(lanes sets)
{
    if (SET_BITS == 128)
        sets |= lower_to_upper(sets) | upper_to_lower(sets);
    return (lanes)(sets == 0);
}

/* `then` in each lane where the two sets meet, and `otherwise` in the rest. */
INLINE lanes where_meeting(lanes one, lanes other, lanes then, lanes otherwise)
{
#if LANE_BYTES == 64
    if (SET_BITS == 128) {
        lanes both = one & other;
        lanes swapped = (lanes)_mm512_shuffle_epi32((__m512i)both, _MM_PERM_BADC);
        one = other = both | swapped; /* a lane's two words must agree */
    }
    __mmask8 meeting = _mm512_test_epi64_mask((__m512i)one, (__m512i)other);
    return (lanes)_mm512_mask_mov_epi64((__m512i)otherwise, meeting, (__m512i)then);
#else
    lanes apart = where_none(one & other);
    return (then & ~apart) | (otherwise & apart);
#endif
}

/* A count for each word; a lane's is their sum. */
INLINE lanes lane_sizes(lanes sets)
{
#if LANE_BYTES == 64
    return (lanes)_mm512_popcnt_epi64((__m512i)sets);
#elif LANE_BYTES == 32
    /* Muła's way: look up each half of a byte, then add each word's bytes. */
    typedef char chars __attribute__((vector_size(LANE_BYTES)));
    const chars sizes = (chars)(lanes){0x0302020102010100, 0x0403030203020201, 0x0302020102010100,
                                       0x0403030203020201};
    chars lower = __builtin_ia32_pshufb256(sizes, (chars)(sets & 0x0f0f0f0f0f0f0f0fU));
    chars upper = __builtin_ia32_pshufb256(sizes, (chars)(sets >> 4 & 0x0f0f0f0f0f0f0f0fU));
    return (lanes)__builtin_ia32_psadbw256(lower + upper, (chars){0});
#else
    sets -= sets >> 1 & 0x5555555555555555U;
    sets = (sets & 0x3333333333333333U) + (sets >> 2 & 0x3333333333333333U);
    sets = (sets + (sets >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    sets += sets >> 8;
    sets += sets >> 16;
    return (sets + (sets >> 32)) & 0x7f;
#endif
}

INLINE uint64_t last_lane(lanes counts)
{
    return counts[LANE_WORDS - 1] + (SET_BITS == 128 ? counts[LANE_WORDS - 2] : 0);
}

INLINE uint64_t sum_of_lanes(lanes counts)
{
    uint64_t sum = 0;
    REPEAT(i, LANE_WORDS, sum += counts[i]);
    return sum;
}

#endif
