/* What the options' files share. They run on the kernel whose rules come at run time. */
#ifndef FK_OPTIONS_SUPPORT_H
#define FK_OPTIONS_SUPPORT_H

#include "kernel/run_time.h"

#include "game/referee.h"
#include "kernel/orthodox.h"
#include "notation/pen.h"
#include "options/option.h"

/* A piece that is off the board for a while. */
struct __attribute__((may_alias)) lifted {
    uint8_t kind_plus_one; /* 0 for none */
    uint8_t mark;
};

/* Whether a step is a move in the widest sense, and not one that follows from a move. */
INLINE bool is_move(struct fk_step step)
{
    return is_piece_step(step) && step.type < FIRST_LATER_TYPE;
}

INLINE squares enemies_of(const struct board *board, enum side side)
{
    return board->sides[opponent(side)];
}

INLINE squares neighbours_of(squares set)
{
    return spread(EVERY_WAY, set);
}

INLINE squares last_rank(const struct board *board, enum side side)
{
    return side == WHITE ? RANK(rules_of(board)->facts.ranks - 1) : RANK(0);
}

INLINE squares end_ranks(const struct board *board)
{
    return last_rank(board, WHITE) | last_rank(board, BLACK);
}

INLINE squares all_pawns(const struct board *board)
{
    squares pawns = if_so(is_pawn_kind(board, PAWN), board->layers[PAWN]);
    for (int kind = ORTHODOX_KINDS; kind < rules_of(board)->facts.kinds; kind++)
        pawns |= if_so(is_pawn_kind(board, kind), board->layers[kind]);
    return pawns;
}

/* The slot that a kind holds or shares. A further kind of the game's own is its own slot. */
INLINE int slot_of(const struct rules *rules, int kind)
{
    return rules->pieces[kind].slot_plus_one ? rules->pieces[kind].slot_plus_one - 1 : kind;
}

/* Where the piece on `from` could capture by the moves that rules lend it. */
INLINE squares lent_attacks(const struct board *board, enum side side, int from)
{
    squares set = NO_SQUARES;
    FOR_EACH_HOOK(board, lends, lends, set |= lends(board, side, from));
    return set;
}

/* The empty squares on which a rule may put a piece of this kind. */
INLINE squares room_for(const struct board *board, int kind)
{
    return empty_squares(board) & ~(is_pawn_kind(board, kind) ? end_ranks(board) : NO_SQUARES);
}

INLINE struct lifted lifted_from(const struct board *board, int square)
{
    return (struct lifted){(uint8_t)(kind_at(board, square) + 1), (uint8_t)mark_at(board, square)};
}

INLINE void put_down(struct board *board, enum side side, struct lifted piece, int square)
{
    put_piece(board, side, piece.kind_plus_one - 1, square);
    set_mark(board, square, piece.mark);
}

/* Steps in which nothing travels: each one's origin is its destination. */
INLINE struct steps steps_on(squares set, int type, int piece)
{
    return (struct steps){set, 0, true, (uint8_t)type, (uint8_t)piece, 0};
}

/* ---- The kernel, compiled once for all options ---- */

/* Emits plain moves that take nothing off their destination. A pawn's promote as they must. */
bool fk_offer_moves(struct generator *gen, int kind, int from, squares to);

/* Likewise for many pieces of the pawn's slot at once: one square diagonally forward, onto `open`.
 */
bool fk_offer_diagonals(struct generator *gen, squares pawns, squares open);

/* Emits any steps, each judged by playing it. Only a generator that wants every kind of piece gets
 * those that options define. */
bool fk_offer(struct generator *gen, struct steps steps);

/* Likewise, but quicker, for those that change no squares but their origin and destination, by a
 * piece of the mover's own. */
bool fk_offer_plain(struct generator *gen, struct steps steps);

/* Likewise where the caller knows that those to `safe` leave the king so. */
bool fk_offer_knowing(struct generator *gen, struct steps steps, squares safe);

/* Squares where a piece of the mover's may vanish, or a harmless enemy appear, at no risk to its
 * king; none, where that cannot be told. */
squares fk_indifferent_squares(const struct generator *gen);

/* Every square on a line along which `side` might take the target, were any men out of the way. */
squares fk_lines_to(const struct board *board, enum side side, int target);

/* A step of the mover's that changes none of these squares is safe, whatever else it takes. */
squares fk_sensitive_squares(const struct generator *gen);

/* For `prolonging`: the destinations at which these steps take something. */
squares fk_capturing_among(const struct board *board, struct steps steps);

bool fk_generate(struct generator *gen);
bool fk_in_check(const struct board *board, enum side side);
bool fk_leaves_king_safe(const struct board *board, struct fk_step step);

/* Where a piece's gaits take it: to empty squares, and to enemies. */
squares fk_gait_destinations(const struct board *board, enum side side, int kind, int from);

/* A bit for each kind that is whole, and neither the king nor in the pawn's slot. */
unsigned fk_officer_kinds(const struct rules *rules);

/* ---- Hooks that several options use ---- */

/* For `posts`, where a rule attacks only from the next square. */
squares fk_posts_beside(const struct board *board, enum side side, int kind, int target);

/* For `permits`, beside a `frozen` or an `immune` stage. */
squares fk_permits_unfrozen(const struct board *board, struct steps steps);
squares fk_frozen_movers(const struct board *board); /* for its `restricts` */
squares fk_permits_prey(const struct board *board, struct steps steps);

/* ---- For referees ---- */

/* The setup as a board, good while `position` lasts. */
const struct board *fk_board_for(struct fk_position *position, const struct fk_setup *setup);

/* Whether a refused step is a move of this kind of piece, with a known origin. */
INLINE bool is_move_by(struct fk_step step, int kind)
{
    return step.piece == kind && step.type != FK_DROP && step.from < SQUARES;
}

bool fk_objects_to_frozen(const struct fk_setup *setup, struct fk_step step,
                          struct fk_error *error);

/* The squares that a text names, in order; returns how many, up to `most`. */
int fk_squares_in(struct fk_text text, int *found, int most);

/* The square in a text such as @e4, which has this sign and a square; otherwise -1. */
int fk_square_after(char sign, struct fk_text text);

struct fk_square_name fk_square_text(int square);

#endif
