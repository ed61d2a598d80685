/* What the options' files share. They run on the kernel whose rules come at run time. */
#ifndef FK_OPTIONS_KIT_H
#define FK_OPTIONS_KIT_H

#include "kernel/run_time.h"

#include "game/referee.h"
#include "kernel/orthodox.h"
#include "options/list.h"
#include "options/tower.h"

/* The `piece` of a step that no piece makes. */
enum { NO_PIECE = FK_KINDS - 1 };

/* The steps that options add. Those from THROW on are a turn's later parts, in their order. */
enum option_step {
    CHAIN = FK_OPTION_STEP, /* detail: see chain.c */
    PROMOTING_CHAIN,
    SHOT,       /* `from` is `to` */
    TELEPORT,   /* the passenger's origin and destination */
    SEPARATION, /* detail: the half that goes */
    SPAWN,      /* `from` is `to` */
    THROW,
    TOLL,
    PUT_BACK,
    RESCUE,     /* detail: the kind */
    OTHER_HALF, /* this and the next are parts only: their steps are moves of any type */
    CUBE_MOVE,
    PLACING,
    HANDING,
    SPARING, /* detail: the square */
};

/* Places in the rule sheet's fields, after the Cube's. */
enum { KNUCKLE_FIELD = 1, HANDED_FIELD, HELD_FIELD };

/* A piece that is off the board for a while. */
struct lifted {
    uint8_t kind_plus_one; /* 0 for none */
    uint8_t mark;
};

/* The board's notes, which are all 0 between turns. A set of parts has a bit for each. */
struct __attribute__((may_alias)) notes {
    uint16_t open;    /* parts that the turn has earned and not passed */
    uint16_t fresh;   /* those that the step in hand earns */
    uint16_t offered; /* those that the next step may belong to */
    struct lifted captured, handed;
    uint8_t toll;     /* the highest Tower that may be removed */
    uint8_t half;     /* the kind that may make the Monk's second move */
    uint8_t choices;  /* how many pieces have been spared */
    bool is_supposed; /* the board is only a supposition, on which nothing is captured */
};

_Static_assert(sizeof(struct notes) <= NOTE_BYTES, "the board has room for the notes");

INLINE const struct notes *notes_in(const struct board *board)
{
    return (const struct notes *)board->notes;
}

INLINE struct notes *notes_of(struct board *board)
{
    return (struct notes *)board->notes;
}

/* Whether a step is a move in the widest sense, and not one that follows from a move. */
INLINE bool is_move(struct fk_step step)
{
    return is_piece_step(step) && step.type < THROW;
}

INLINE squares enemies_of(const struct board *board, enum side side)
{
    return board->sides[opponent(side)];
}

INLINE squares around(squares set)
{
    return spread(EVERY_WAY, set);
}

INLINE squares last_rank(enum side side)
{
    return side == WHITE ? RANK(7) : RANK(0);
}

INLINE squares all_pawns(const struct board *board)
{
    return (is_pawn_kind(board, PAWN) ? board->layers[PAWN] : NO_SQUARES) |
           board->layers[SECOND_PAWN];
}

/* The empty squares on which a rule may put a piece of this kind. */
INLINE squares room_for(const struct board *board, int kind)
{
    return empty_squares(board) & ~(is_pawn_kind(board, kind) ? RANK(0) | RANK(7) : NO_SQUARES);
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

/* Emits any steps, each judged by playing it. Only a generator that wants every kind of piece gets
 * those that options define. */
bool fk_offer(struct generator *gen, struct steps steps);

bool fk_generate(struct generator *gen);
bool fk_in_check(const struct board *board, enum side side);
bool fk_leaves_king_safe(const struct board *board, struct fk_step step);

/* Where a piece's gaits take it: to empty squares, and to enemies. */
squares fk_gait_destinations(const struct board *board, enum side side, int kind, int from);

/* ---- Hooks that several options use ---- */

/* For `permits`, beside a `frozen` or an `immune` stage. */
squares fk_permits_unfrozen(const struct board *board, struct steps steps);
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
