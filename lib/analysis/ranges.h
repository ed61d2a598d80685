/* What each kind of piece can do on its board, measured by letting it move among random crowds. */
#ifndef FK_ANALYSIS_RANGES_H
#define FK_ANALYSIS_RANGES_H

#include "analysis/analyst.h"
#include "search/analyse_chart.h"

/* A crowd fills three squares in ten. Ranges are counted in hundredths of a square. */
enum { CROWDS = 10, CROWDED = 3, WHOLE_SQUARE = 100 };

struct kind_range {
    int from[SQUARES]; /* of a white man */
    int usual;         /* the mean of those */
    int captures;      /* the mean number of squares that it attacks */
    int unreached;     /* per cent of the board, in any number of moves from the centre */
    int one_way;       /* per cent of its moves cannot be retraced */
    bool rides, rides_up_file, is_colour_bound;
};

INLINE squares light_squares(void)
{
    squares even_files = FIRST_FILE * (0x155 & ((1U << GRID) - 1)), set = NO_SQUARES;
    for (int rank = 0; rank < GRID; rank++)
        set |= RANK(rank) & (rank % 2 ? even_files : ~even_files);
    return set;
}

INLINE int steps_between(int a, int b)
{
    return larger(abs(file_of(a) - file_of(b)), abs(rank_of(a) - rank_of(b)));
}

/* Each square is in just CROWDED of them, so that a leaper's range is exact. */
static void make_crowds(squares crowds[CROWDS])
{
    memset(crowds, 0, CROWDS * sizeof *crowds);
    uint64_t draws = 0;
    for (int square = 0; square < SQUARES; square++)
        for (int joined = 0; joined < CROWDED;) {
            squares *crowd = &crowds[(mixed(++draws) >> 32) % CROWDS];
            joined += !has(*crowd, square);
            *crowd |= only(square);
        }
}

/* A square ahead counts for more than one behind, and a neighbour for less than one further off. */
static int weigh_squares(int from, squares set)
{
    int sum = 0;
    FOR_EACH_SQUARE (to, set) {
        int lead = rank_of(to) - rank_of(from);
        sum += (lead > 0 ? 12 : lead < 0 ? 8 : 10) * (steps_between(from, to) > 1 ? 10 : 8);
    }
    return sum;
}

/* Captures count twice as much as moves. */
static void measure_in_crowds(struct kind_range *range, const struct fk_position *start, int kind,
                              squares places, const squares *lone_moves)
{
    squares crowds[CROWDS];
    make_crowds(crowds);
    FOR_EACH_SQUARE (from, places) {
        int moves = 0, captures = 0;
        for (int i = 0; i < CROWDS; i++) {
            struct range found = start->variant->analysis->range(start, kind, from, crowds[i]);
            moves += weigh_squares(from, found.moves);
            captures += weigh_squares(from, found.captures);
            range->captures += size_of(found.captures) * WHOLE_SQUARE;
            range->rides |= (lone_moves[from] & ~crowds[i] & ~found.moves) != NO_SQUARES;
        }
        range->from[from] = (moves / (CROWDS - CROWDED) + 2 * captures / CROWDED) / 3;
        range->usual += range->from[from];
    }
    range->usual /= size_of(places);
    range->captures /= CROWDED * size_of(places);
}

static squares reachable(const squares *lone_moves, squares set)
{
    for (squares seen = NO_SQUARES; seen != set;) {
        squares fresh = set & ~seen;
        seen = set;
        FOR_EACH_SQUARE (from, fresh)
            set |= lone_moves[from];
    }
    return set;
}

static void measure_alone(struct kind_range *range, const struct fk_facts *game, squares places,
                          const squares *lone_moves)
{
    int moves = 0, retraced = 0, up_file = 0;
    squares changing_colour = NO_SQUARES, light = light_squares();
    FOR_EACH_SQUARE (from, places) {
        changing_colour |= lone_moves[from] & (has(light, from) ? ~light : light);
        up_file += size_of(lone_moves[from] & ray(0, from)) > 2;
        FOR_EACH_SQUARE (to, lone_moves[from] & places) {
            moves++;
            retraced += has(lone_moves[to], from);
        }
    }
    squares centre = only(fk_square_at(game, game->files / 2, game->ranks / 2));
    squares reached = reachable(lone_moves, centre & places ? centre : only(first_of(places)));
    range->unreached = 100 * size_of(places & ~reached) / size_of(places);
    range->one_way = moves ? 100 - 100 * retraced / moves : 0;
    range->is_colour_bound = moves && !changing_colour;
    range->rides_up_file = 3 * up_file > size_of(places);
}

static void measure_kind(struct kind_range *range, const struct fk_position *start, int kind)
{
    const struct rules *game = start->variant->rules;
    squares places = (squares)game->board & ~men_of(start)->kinds[KING];
    squares lone_moves[SQUARES] = {NO_SQUARES};
    *range = (struct kind_range){.usual = 0};
    if (!places || !game->facts.pieces[kind].letter || game->pieces[kind].is_pawn)
        return;
    FOR_EACH_SQUARE (from, places)
        lone_moves[from] = start->variant->analysis->range(start, kind, from, NO_SQUARES).moves;
    measure_alone(range, &game->facts, places, lone_moves);
    measure_in_crowds(range, start, kind, places, lone_moves);
    FOR_EACH_SQUARE (from, ~places & WHOLE_GRID)
        range->from[from] = range->usual;
}

/* In hundredths of a pawn. It grows a little faster than the range does. */
static int worth_of_range(const struct kind_range *range)
{
    int worth = (58 * range->usual + 7 * range->usual * range->usual / 1000) / WHOLE_SQUARE;
    return clamped(worth, 40, 2000);
}

#endif
