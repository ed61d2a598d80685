/* Writes the definitions of tables.h as C, so that no program spends its start building them. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "board/tables.h"

struct grid {
    int bits, size, stride;
};

static const struct grid narrow = {64, 8, 8};
static const struct grid wide = {128, 10, 12};
static const int east[8] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int north[8] = {1, 1, 0, -1, -1, -1, 0, 1};

static int square_count(const struct grid *grid)
{
    return grid->size * grid->stride;
}

/* The square at an offset from `from`, as a set; empty where either is off the board. */
static fk_bits128 offset(const struct grid *grid, int from, int files, int ranks)
{
    int file = from % grid->stride + files;
    int rank = from / grid->stride + ranks;
    if (from % grid->stride >= grid->size || file < 0 || file >= grid->size || rank < 0 ||
        rank >= grid->size)
        return 0;
    return (fk_bits128)1 << (rank * grid->stride + file);
}

static fk_bits128 ray(const struct grid *grid, int from, int way, fk_bits128 blockers)
{
    fk_bits128 set = 0;
    for (int n = 1; n < grid->size && !(set & blockers); n++)
        set |= offset(grid, from, n * east[way], n * north[way]);
    return set;
}

static fk_bits128 leaps(const struct grid *grid, int from, int ahead, int aside)
{
    fk_bits128 set = 0;
    for (int x = -1; x <= 1; x += 2)
        for (int y = -1; y <= 1; y += 2)
            set |=
                offset(grid, from, x * ahead, y * aside) | offset(grid, from, x * aside, y * ahead);
    return set;
}

static fk_bits128 between(const struct grid *grid, int from, int to)
{
    fk_bits128 end = (fk_bits128)1 << to;
    for (int way = 0; way < 8; way++)
        if (ray(grid, from, way, end) & end)
            return ray(grid, from, way, end) & ~end;
    return 0;
}

/* Some of the straight rays, or of the diagonal ones: `fan` has a bit for each. */
static fk_bits128 lines(const struct grid *grid, int from, int diagonal, int fan,
                        fk_bits128 blockers)
{
    fk_bits128 set = 0;
    for (int way = diagonal; way < 8; way += 2)
        set |= fan >> way / 2 & 1 ? ray(grid, from, way, blockers) : 0;
    return set;
}

static fk_bits128 within(const struct grid *grid, int from, int distance)
{
    fk_bits128 set = 0;
    for (int x = -distance; x <= distance; x++)
        for (int y = -distance; y <= distance; y++)
            set |= offset(grid, from, x, y);
    return set;
}

static fk_bits128 distance_bit(const struct grid *grid, int from, int bit)
{
    fk_bits128 set = 0;
    for (int distance = 1; distance < grid->size; distance++)
        if (distance >> bit & 1)
            set |= within(grid, from, distance) & ~within(grid, from, distance - 1);
    return set;
}

static void print_set(fk_bits128 set)
{
    if (set >> 64)
        printf("(fk_bits128)%#" PRIx64 "u<<64|", (uint64_t)(set >> 64));
    printf("%#" PRIx64 "u,\n", (uint64_t)set);
}

/* Leaves the struct open, for the slides. */
static void print_geometry(const struct grid *grid)
{
    const int count = square_count(grid);
    const int lengths = LONGEST_LEAP + 1;
    printf("const struct geometry%d fk_geometry%d = {\n.rays = {\n", grid->bits, grid->bits);
    for (int i = 0; i < 8 * count; i++)
        print_set(ray(grid, i % count, i / count, 0));
    puts("}, .fans = {");
    for (int i = 0; i < 2 * FANS * count; i++)
        print_set(lines(grid, i % count, i / count / FANS, i / count % FANS, 0));
    puts("}, .leaps = {");
    for (int i = 0; i < lengths * lengths * count; i++)
        print_set(leaps(grid, i % count, i / count / lengths, i / count % lengths));
    puts("}, .between = {");
    for (int i = 0; i < count * count; i++)
        print_set(between(grid, i / count, i % count));
    puts("}, .within = {");
    for (int i = 0; i < count * grid->size; i++)
        print_set(within(grid, i / grid->size, i % grid->size));
    puts("}, .distances = {");
    for (int i = 0; i < count * DISTANCE_BITS; i++)
        print_set(distance_bit(grid, i / DISTANCE_BITS, i % DISTANCE_BITS));
    puts("},");
}

/* Line i is square i % 64, straight below 64 and diagonal from there on. */
static uint64_t slides(int line, uint64_t blockers)
{
    return (uint64_t)lines(&narrow, line % 64, line / 64, FANS - 1, blockers);
}

/* The squares on which a blocker makes a difference. */
static uint64_t slide_mask(int line)
{
    uint64_t mask = 0;
    for (uint64_t square = 1; square; square <<= 1)
        if (slides(line, square) != slides(line, 0))
            mask |= square;
    return mask;
}

/* As PEXT, which the machine that builds may lack. */
static uint64_t packed(uint64_t set, uint64_t mask)
{
    uint64_t bits = 0;
    for (int place = 0; mask; place++, mask &= mask - 1)
        bits |= (uint64_t)((set & mask & -mask) != 0) << place;
    return bits;
}

static void print_slides_on(int line)
{
    uint64_t mask = slide_mask(line);
    uint64_t blockers = 0;
    do {
        uint64_t set = slides(line, blockers);
        print_set(line < 64 ? packed(set, slides(line, 0)) : set);
        blockers = (blockers - mask) & mask;
    } while (blockers);
}

static void print_slides(void)
{
    puts("#ifdef __BMI2__\n.slide_masks = {");
    for (int line = 0; line < 128; line++)
        print_set(slide_mask(line));
    puts("}, .slide_offsets = {");
    for (int line = 0, start = 0; line < 128; line++) {
        start = line == 64 ? 0 : start;
        printf("%d,\n", start);
        start += 1 << __builtin_popcountll(slide_mask(line));
    }
    puts("}, .straight_slides = {");
    for (int line = 0; line < 64; line++)
        print_slides_on(line);
    puts("}, .diagonal_slides = {");
    for (int line = 64; line < 128; line++)
        print_slides_on(line);
    puts("},\n#endif\n};");
}

static int size_of(fk_bits128 set)
{
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

static void print_axes(void)
{
    enum { EASTWARD = 2, WESTWARD = 6 };
    puts("#ifdef __BMI2__\n.axes = {");
    for (int i = 0; i < 120 * 4; i++) {
        fk_bits128 from = (fk_bits128)1 << i / 4;
        fk_bits128 line = from | ray(&wide, i / 4, i % 4, 0) | ray(&wide, i / 4, i % 4 + 4, 0);
        print_set((uint64_t)line);
        print_set(line >> 64);
        printf("%d, %d,\n", size_of((uint64_t)line), size_of(line & (from - 1)));
    }
    puts("}, .packed_slides = {");
    for (int i = 0; i < 10 * 256; i++) {
        fk_bits128 blockers = (fk_bits128)(i % 256) << 1;
        print_set(ray(&wide, i / 256, EASTWARD, blockers) |
                  ray(&wide, i / 256, WESTWARD, blockers));
    }
    puts("},\n#endif\n};");
}

/* Vigna's SplitMix64. */
static void print_salts(void)
{
    puts("const uint64_t fk_salts[SALTS] = {");
    for (uint64_t i = 1; i <= SALTS; i++) {
        uint64_t salt = i * 0x9e3779b97f4a7c15U;
        salt = (salt ^ salt >> 30) * 0xbf58476d1ce4e5b9U;
        salt = (salt ^ salt >> 27) * 0x94d049bb133111ebU;
        print_set(salt ^ salt >> 31);
    }
    puts("};");
}

int main(void)
{
    puts("#include \"board/tables.h\"\n#pragma GCC diagnostic ignored \"-Wmissing-braces\"");
    print_geometry(&narrow);
    print_slides();
    print_geometry(&wide);
    print_axes();
    print_salts();
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
