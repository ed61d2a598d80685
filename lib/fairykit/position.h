/* Positions, the steps and turns that are played on them, and how a game ends. */
#ifndef FAIRYKIT_POSITION_H
#define FAIRYKIT_POSITION_H

#include "game.h"

/* ---- Setups: positions laid open, and not yet checked ---- */

enum fk_occupant { FK_EMPTY, FK_PIECE, FK_MISSING, FK_BIRD, FK_MARKER };

struct fk_cell {
    uint8_t occupant; /* enum fk_occupant */
    uint8_t side, kind;
    uint8_t mark;   /* the piece's own state, such as a stack's stones */
    bool has_right; /* a rook that may castle, or a piece that keeps a first-move right */
};

enum { FK_STATE_BYTES = 32 };

struct fk_setup {
    const struct fk_variant *variant;
    struct fk_cell cells[FK_SQUARES]; /* FK_MISSING off the board */
    uint8_t pocket[2][FK_KINDS];
    uint8_t state[FK_STATE_BYTES]; /* the rules' own, which FEN and fk_exhibits_of lay open */
    uint8_t side;
    char stray_right;     /* a letter among a FEN's rights that no piece can hold, or 0 */
    fk_square en_passant; /* the square that a pawn has just crossed */
    uint32_t halfmoves, move_number;
};

/* The number that FEN writes with a piece, such as a stack's stones; 0 for none. */
int fk_number_on(const struct fk_variant *variant, struct fk_cell cell);

/* ---- Positions ---- */

enum fk_phase {
    FK_BETWEEN_TURNS,
    FK_MUST_CONTINUE, /* the mover owes another step */
    FK_MAY_CONTINUE,  /* the mover makes another step, or FK_STOP */
};

enum { FK_BOARD_BYTES = 512 };

/* Read the named fields freely; change them only by playing. */
struct fk_position {
    const struct fk_variant *variant;
    uint32_t halfmoves, move_number;
    uint8_t side;
    uint8_t phase;       /* enum fk_phase */
    bool in_check;       /* of the side to move; never in a game without check */
    bool is_ended;       /* by a rule of the game's own, and not for want of a step */
    bool captured;       /* the last step took something */
    bool restarts_clock; /* a step of the turn in progress does */
    unsigned char board[FK_BOARD_BYTES] __attribute__((aligned(16)));
};

void fk_start(struct fk_position *position, const struct fk_variant *variant);

/* As assignment, but copies only the bytes that the game uses. */
void fk_copy(struct fk_position *to, const struct fk_position *from);

enum fk_set_up_result {
    FK_SET_UP,
    FK_RIGHTS_DROPPED, /* usable, without a castling or en-passant right that the board rules out */
    FK_NOT_SET_UP,
};

/* Checks a setup against the game's rules. `error` says why for all but FK_SET_UP. */
enum fk_set_up_result fk_set_up(struct fk_position *position, const struct fk_setup *setup,
                                struct fk_error *error);

/* False, with the cause, where no game from the start could reach this material. */
bool fk_is_reachable(const struct fk_setup *setup, struct fk_error *error);

/* The en-passant square is set only where the capture is legal. */
void fk_setup_of(const struct fk_position *position, struct fk_setup *setup);

/* All of a position's state but its clock and move number, as 128 well-mixed bits. Keys are
 * compared only within one game, and one run. */
struct fk_key {
    uint64_t low, high;
};

struct fk_key fk_key_of(const struct fk_position *position);

/* A slower key, of a position between turns and of its game's name. It is the same on every machine
 * and in every version, so it may be stored. */
struct fk_key fk_stable_key_of(const struct fk_position *position);

/* ---- Steps and turns ---- */

enum fk_step_type {
    FK_MOVE,       /* to an empty square, or capturing */
    FK_PROMOTION,  /* detail: the new kind */
    FK_EN_PASSANT, /* detail: the victim's square */
    FK_CASTLING,   /* the king's origin and destination; detail: the rook's origin */
    FK_DROP,       /* `from` is `to` */
    FK_SPLIT,      /* part of a stack moves; detail: how many stones */
    FK_CHANGE,     /* a piece changes kind where it stands; detail: the new kind */
    FK_BIRD_MOVE,  /* `from` is FK_NO_SQUARE */
    FK_STOP,       /* ends a turn that might have gone on; never written */
    FK_NULL_MOVE,  /* in records only; never generated */
    FK_OPTION_STEP /* the first of the types that options define */
};

/* A rule may leave the mover choices that go with a step, such as the piece that enters behind it
 * or the square where its victim is reborn. Each is one of these plus a kind or a square. */
enum { FK_CHOSEN_KIND = 1, FK_CHOSEN_SQUARE = 128, FK_PAYLOAD = 3 };

struct fk_step {
    fk_square from, to;
    uint8_t type;  /* enum fk_step_type */
    uint8_t piece; /* the kind that moves */
    uint8_t detail;
    uint8_t
        payload[FK_PAYLOAD]; /* the choices, then zeros; an option's own type may use it freely */
};

enum { FK_TURN_STEPS = 16 };

/* Every step up to the change of side, a final FK_STOP included. */
struct fk_turn {
    int count;
    struct fk_step steps[FK_TURN_STEPS];
};

/* A visitor returns false to stop the walk, which then returns false too. */
typedef bool fk_step_visitor(void *context, struct fk_step step);
typedef bool fk_turn_visitor(void *context, const struct fk_turn *turn,
                             const struct fk_position *after);

bool fk_each_step(const struct fk_position *position, fk_step_visitor *visit, void *context);
bool fk_each_turn(const struct fk_position *position, fk_turn_visitor *visit, void *context);

/* The step or turn must be legal: one that was visited in, or read for, this position. */
void fk_play_step_unchecked(struct fk_position *position, struct fk_step step);
void fk_play_unchecked(struct fk_position *position, const struct fk_turn *turn);

/* Gives the move to the other side. False, and no change, where the mover is in check. */
bool fk_pass(struct fk_position *position);

enum fk_result { FK_UNDECIDED, FK_WHITE_WINS, FK_BLACK_WINS, FK_DRAWN, FK_NO_RESULT };

enum fk_ending {
    FK_PLAYING,
    FK_CHECKMATE,
    FK_STALEMATE,
    FK_KING_CAPTURED,
    FK_NO_STEP,    /* the side to move has none, and that decides the game */
    FK_OWN_ENDING, /* one of the game's own, such as the third check */
};

/* Whether the game is over on the board, who has won, and why. */
struct fk_outcome {
    enum fk_result result;
    enum fk_ending ending;
    const char *name;   /* "checkmate", "three checks"; NULL while the game goes on */
    enum fk_side side;  /* whose name the clause follows */
    const char *clause; /* " is checkmated", "'s king is on the hill" */
};

struct fk_outcome fk_outcome_of(const struct fk_position *position);

static inline enum fk_ending fk_ending_of(const struct fk_position *position)
{
    return fk_outcome_of(position).ending;
}

/* Draws that need no claim. They forbid no turn. */
enum fk_draw { FK_NO_DRAW, FK_FIVEFOLD, FK_SEVENTY_FIVE_MOVES };

enum { FK_LONGEST_CLOCK = 150 };

/* The latest positions of one line. Where captured pieces come back, so can a position from before
 * the clock last restarted. */
struct fk_history {
    uint32_t count;
    uint64_t keys[FK_LONGEST_CLOCK];
};

/* Start with a line's first position, and add the one after each turn. Both say whether the game
 * stands drawn there. */
enum fk_draw fk_history_start(struct fk_history *history, const struct fk_position *position);
enum fk_draw fk_history_add(struct fk_history *history, const struct fk_position *position);

#endif
