/* The part of the analysis that is compiled for each game. The rest is in ../analysis. */
#ifndef FK_SEARCH_ANALYSE_KERNEL_H
#define FK_SEARCH_ANALYSE_KERNEL_H

#include "kernel/engine.h"
#include "search/analyse_chart.h"

_Static_assert(offsetof(struct board, sides) == offsetof(struct men, sides) &&
                   offsetof(struct board, layers) == offsetof(struct men, kinds),
               "a board begins with its men");

INLINE int further_stones(const struct board *board, int kind, int square)
{
    bool is_stack = MARK_BITS > 1 && rules_of(board)->facts.pieces[kind].is_stack;
    return is_stack ? height_at(board, square) - 1 : 0;
}

OUT_OF_LINE void list_eventful_step(struct scored_moves *list, struct fk_step step)
{
    const struct board *board = board_of(list->position);
    struct move move = {.step = step, .is_noisy = step.type == FK_PROMOTION};
    int gain = move.is_noisy ? list->worth[step.detail] - list->worth[step.piece] : 0;
    FOR_EACH_SQUARE (square, victims_of(board, board->side, step)) {
        int kind = kind_at(board, square);
        int worth = list->worth[kind] + further_stones(board, kind, square) * list->worth[FK_KINDS];
        gain += has(board->sides[board->side], square) ? -worth : worth;
        move.victim = (uint8_t)kind;
        move.is_noisy = true;
    }
    move.gain = (int16_t)(gain > INT16_MAX ? INT16_MAX : gain < INT16_MIN ? INT16_MIN : gain);
    if (move.is_noisy) {
        list->moves[list->count++] = list->moves[list->noisy_count];
        list->moves[list->noisy_count++] = move;
    } else if (list->wants_quiet) {
        list->moves[list->count++] = move;
    }
}

static bool list_batch(void *context, struct steps steps)
{
    struct scored_moves *list = context;
    const struct board *board = board_of(list->position);
    if (list->count + SQUARES > list->room)
        return false;
    bool is_plain = steps.type == FK_MOVE || steps.type == FK_DROP;
    squares eventful = is_plain && !(has_piece_hooks(board) && hooks_of(board, steps.piece))
                           ? steps.to & all_pieces(board)
                           : steps.to;
    eventful = if_so(is_piece_step(step_to(steps, 0)), eventful);
    FOR_EACH_SQUARE (to, eventful)
        list_eventful_step(list, step_to(steps, to));
    struct move *next = list->moves + list->count;
    FOR_EACH_SQUARE (to, if_so(list->wants_quiet, steps.to & ~eventful))
        *next++ = (struct move){.step = step_to(steps, to)};
    list->count = (int)(next - list->moves);
    return true;
}

static void analysis_list(struct scored_moves *list)
{
    const struct board *board = board_of(list->position);
    struct generator gen = generator_for(board, board->side, list_batch, list);
    if (!list->wants_quiet && !has_piece_hooks(board) && board->en_passant == FK_NO_SQUARE)
        gen.targets = all_pieces(board) | promotion_zone(board, board->side);
    generate_any(&gen);
}

static uint64_t analysis_advance(struct fk_position *to, const struct fk_position *from,
                                 struct fk_step step)
{
    memcpy(to, from, offsetof(struct fk_position, board) + sizeof(struct board));
    to->variant->engine->play(to, step);
    return key_of(board_of(to)).low;
}

static squares analysis_vacancies(const struct fk_position *position)
{
    return empty_squares(board_of(position));
}

INLINE squares bird_square(const struct board *board)
{
    return has_bird(board) && board->bird != FK_NO_SQUARE ? only(board->bird) : NO_SQUARES;
}

INLINE squares lasting_blockers(const struct board *board, enum side side)
{
    return blockers_for(board, side) & ~bird_square(board);
}

INLINE struct charted_man *chart_kind(const struct board *board, enum side us, int kind,
                                      squares blockers, struct chart *chart,
                                      struct charted_man *next)
{
    squares men = pieces(board, us, kind), targets = chart->royals[opponent(us)];
    bool is_held = rules_of(board)->pocket_kinds && board->pocket[us][kind];
    if (is_held)
        chart->drops[us][kind] = drop_zone(board, us, kind) & ~all_pieces(board);
    bool is_pawn = rules_of(board)->pieces[kind].is_pawn;
    chart->checks[us][kind] = if_so(is_pawn, pawn_attacks(targets, opponent(us)));
    if (is_pawn || (AT_RUN_TIME && !men && !is_held))
        return next;
    FOR_EACH_SQUARE (from, men) {
        squares attacks =
            attacks_of(board, us, kind, from, blockers) & (squares)rules_of(board)->board;
        *next++ = (struct charted_man){attacks, from, kind};
        chart->stones[us] += further_stones(board, kind, from);
    }
    if (targets && kind != KING)
        chart->checks[us][kind] =
            reach_of(board, opponent(us), kind, first_of(targets), blockers, NO_SQUARES).captures;
    return next;
}

static void analysis_chart(const struct fk_position *position, struct chart *chart)
{
    const struct board *board = board_of(position);
    struct charted_man *next = chart->men;
    chart->aims = (struct aims){.blasts = false};
    FOR_EACH_HOOK(board, aims, add_aims, add_aims(board, &chart->aims));
    for (enum side us = WHITE; us <= BLACK; us++)
        chart->royals[us] = royals(board, us) | (chart->aims.vital[us] & board->layers[KING]);
    chart->bird = bird_square(board);
#pragma GCC unroll 1
    for (enum side us = WHITE; us <= BLACK; us++) {
        squares blockers = lasting_blockers(board, us);
        chart->pocket[us] = board->pocket[us];
        chart->stones[us] = 0;
        FOR_EACH_KIND(board, kind, next = chart_kind(board, us, kind, blockers, chart, next));
        chart->ends[us] = (int)(next - chart->men);
    }
}

static squares analysis_attackers(const struct fk_position *position, enum side side, int target,
                                  squares gone)
{
    const struct board *board = board_of(position);
    return attackers(board, side, target, lasting_blockers(board, side) & ~gone) & ~gone;
}

struct range_walk {
    const struct board *board;
    int from;
    struct range range;
};

static bool add_to_range(void *context, struct steps steps)
{
    struct range_walk *walk = context;
    FOR_EACH_SQUARE (to, steps.to) {
        struct fk_step step = step_to(steps, to);
        if (step.from != walk->from || step.to == step.from || !is_piece_step(step))
            continue;
        walk->range.moves |= only(to) & ~all_pieces(walk->board);
        walk->range.captures |= victims_of(walk->board, WHITE, step) & walk->board->sides[BLACK];
    }
    return true;
}

/* The kings stay, since hooks may count on them. */
__attribute__((cold)) static struct range analysis_range(const struct fk_position *position,
                                                         int kind, int from, squares crowd)
{
    struct board board = *board_of(position);
    remove_pieces(&board, ~board.layers[KING] | only(from));
    board.side = WHITE;
    board.rights = NO_SQUARES;
    board.en_passant = FK_NO_SQUARE;
    put_new_piece(&board, WHITE, kind, from);
    FOR_EACH_SQUARE (square, crowd & empty_squares(&board))
        put_new_piece(&board, BLACK, PAWN, square);
    struct range_walk walk = {.board = &board, .from = from};
    struct generator gen = generator_for(&board, WHITE, add_to_range, &walk);
    gen.kinds = 1U << kind;
    gen.legality = UNCHECKED;
    generate_any(&gen);
    return walk.range;
}

static const struct analysis_kernel analysis_kernel = {
    .list = analysis_list,
    .advance = analysis_advance,
    .vacancies = analysis_vacancies,
    .chart = analysis_chart,
    .attackers = analysis_attackers,
    .range = analysis_range,
};

#endif
