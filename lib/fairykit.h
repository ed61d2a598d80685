/*
 * libfairykit: the rules of chess and its variants, their notation, perft and a problem solver.
 *
 * A step is one action on the board; a turn is all that a player does before the other moves.
 * Positions are plain values: copy one to keep it. The library never prints, exits or keeps
 * mutable global state, so any thread may call it on objects of its own.
 */
#ifndef FAIRYKIT_H
#define FAIRYKIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FK_VERSION "0.1.0"

/* ---- Text and errors ---- */

/* Bytes that belong to someone else. They need not end in a NUL. */
struct fk_text {
    const char *start;
    size_t length;
};

struct fk_text fk_text_of(const char *string);
bool fk_text_is(struct fk_text text, const char *string);

enum { FK_MESSAGE_SIZE = 320 };

/* What went wrong, as a clause, and how many bytes into the text that was given. */
struct fk_error {
    size_t offset;
    char message[FK_MESSAGE_SIZE];
};

/* Fills in an error, and returns false. A message that is too long is cut short. */
__attribute__((cold, format(printf, 3, 4))) bool fk_fail(struct fk_error *error, size_t offset,
                                                         const char *format, ...);

/* ---- Games ---- */

enum fk_side { FK_WHITE, FK_BLACK };

/* Every game has these six slots, whatever fills them; its other kinds of piece follow. */
enum { FK_PAWN, FK_KNIGHT, FK_BISHOP, FK_ROOK, FK_QUEEN, FK_KING, FK_KINDS = 16 };

/* A square's number means something only within its game: see fk_square_at. */
typedef uint8_t fk_square;
enum { FK_SQUARES = 128, FK_NO_SQUARE = 255 };

struct fk_variant;

/* Finds games by name, and owns those that are put together at run time. Threads may share one. */
struct fk_catalog;

struct fk_catalog *fk_catalog_new(void);
void fk_catalog_free(struct fk_catalog *catalog);

/* The game lives as long as the catalog. NULL, with a suggestion in `error`, for no such game. */
const struct fk_variant *fk_find_variant(struct fk_catalog *catalog, struct fk_text name,
                                         struct fk_error *error);

/* Told of each part of a variant file that is refused, and why. */
typedef void fk_refusal(void *context, const struct fk_error *error);

enum { FK_VARIANT_FILE_BYTES = 1 << 22 };

/* Adds the games of a variant file, which may have up to FK_VARIANT_FILE_BYTES, and returns how
 * many. A game with a fault is refused whole, and fk_find_variant then repeats the reason. The
 * text is not kept. No other thread may be using the catalog. */
size_t fk_load_variants(struct fk_catalog *catalog, struct fk_text file, fk_refusal *refuse,
                        void *context);

struct fk_entry {
    const char *name, *summary;
    const char *slot; /* NULL for a game; for an option "pawn" to "queen", or "rule" */
};

/* What there is to ask for: compiled games, loaded games, then options. False after the last. */
bool fk_catalog_entry(const struct fk_catalog *catalog, size_t index, struct fk_entry *entry);

/* The compiled games in turn, chess first; NULL after the last. */
const struct fk_variant *fk_builtin_variant(size_t index);

struct fk_piece_facts {
    char letter; /* a capital; 0 where the game leaves the slot empty */
    const char *name;
    bool is_stack; /* its cell's mark is a number of stones */
};

/* What a program may know of a game without playing it. */
struct fk_facts {
    const char *name;    /* as the Variant tag has it */
    const char *summary; /* one line */
    const char *start;   /* FEN */
    uint8_t files, ranks;
    uint8_t stride;     /* from a square's number to that of the one above it */
    uint8_t first_rank; /* what the lowest rank is called: 1 or 0 */
    uint8_t kinds;
    struct fk_piece_facts pieces[FK_KINDS];
    bool has_pocket;
    bool has_no_check; /* the king is captured, and a side with no step wins */
    const char *bird;  /* the name of the neutral piece that ends each turn, or NULL */
};

const struct fk_facts *fk_facts_of(const struct fk_variant *variant);

/* How a kind of piece moves, as a clause such as "slides along ranks and files"; or NULL. */
const char *fk_way_of(const struct fk_variant *variant, int kind);

/* Whether a kind moves just as this text in Betza's notation says, and has no other power. */
bool fk_moves_as(const struct fk_variant *variant, int kind, const char *betza);

bool fk_promotes_to(const struct fk_variant *variant, int kind);

/* Whether the game, once its pockets are empty, is chess but for how its officers move and which of
 * them a pawn may become. */
bool fk_is_plain(const struct fk_variant *variant);

/* Files and ranks count from 0, at White's lower left. */
static inline fk_square fk_square_at(const struct fk_facts *game, int file, int rank)
{
    return (fk_square)(rank * game->stride + file);
}

struct fk_square_name {
    char text[4];
};

struct fk_square_name fk_name_of_square(const struct fk_facts *game, fk_square square);

/* FK_NO_SQUARE unless the whole text names a file and a rank of the game. */
fk_square fk_square_named(const struct fk_facts *game, struct fk_text name);

/* "White" or "Black". */
const char *fk_name_of_side(enum fk_side side);

/* ---- Setups: positions laid open, and not yet checked ---- */

enum fk_occupant { FK_EMPTY, FK_PIECE, FK_MISSING, FK_BIRD, FK_EGG };

struct fk_cell {
    uint8_t occupant; /* enum fk_occupant */
    uint8_t side, kind;
    uint8_t mark;   /* the piece's own state, such as a Tower's stones */
    uint8_t tally;  /* turns that a rule has counted against it, as a Killer Immobilizer does */
    bool has_right; /* a rook that may castle, or a piece that keeps a first-move right */
    bool is_short;  /* sliders pass over it; set by fk_setup_of and ignored by fk_set_up */
};

enum { FK_COUNTERS = 4 };

struct fk_setup {
    const struct fk_variant *variant;
    struct fk_cell cells[FK_SQUARES]; /* FK_MISSING off the board */
    uint8_t pocket[2][FK_KINDS];
    uint8_t counters[FK_COUNTERS][2]; /* the game's name=value fields, for each side */
    uint8_t side;
    char stray_right;     /* a letter among a FEN's rights that no piece can hold, or 0 */
    fk_square en_passant; /* the square that a pawn has just crossed */
    uint32_t halfmoves, move_number;
};

/* A name=value field of FEN. */
struct fk_field {
    const char *name; /* NULL where the counters are unused, or hold a code that only FEN spells */
    bool is_token;    /* one side holds it, or neither does; any other field is two counts */
};

/* The field whose values a setup keeps in counters[index]. */
struct fk_field fk_field_of(const struct fk_variant *variant, int index);

/* The enemy piece that the side to move has been handed, to put back; FK_EMPTY for none. */
struct fk_cell fk_handed_piece(const struct fk_setup *setup);
bool fk_hands_over(const struct fk_variant *variant);

/* The number that FEN writes with a piece, such as a Tower's stones; 0 for none. */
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
    bool captured;       /* the last step took something */
    bool restarts_clock; /* a step of the turn in progress does */
    _Alignas(16) unsigned char board[FK_BOARD_BYTES];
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

/* All of a position's state but its clock and move number, as 128 well-mixed bits. */
struct fk_key {
    uint64_t low, high;
};

struct fk_key fk_key_of(const struct fk_position *position);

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

struct fk_step {
    fk_square from, to;
    uint8_t type;  /* enum fk_step_type */
    uint8_t piece; /* the kind that moves */
    uint32_t detail;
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

enum fk_ending {
    FK_PLAYING,
    FK_CHECKMATE,     /* the side to move has lost */
    FK_STALEMATE,     /* a draw */
    FK_KING_CAPTURED, /* the side to move has lost */
    FK_NO_STEP,       /* the side to move has won */
};

enum fk_ending fk_ending_of(const struct fk_position *position);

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

/* ---- FEN, SAN, coordinates and EPD ---- */

enum { FK_FEN_SIZE = 2048, FK_TURN_SIZE = 256 };

/* Reads a whole FEN, which may stop after any field. */
bool fk_read_fen(struct fk_setup *setup, const struct fk_variant *variant, struct fk_text fen,
                 struct fk_error *error);

/* Each writer ends its text with a NUL and returns the length without it. */
size_t fk_write_fen(const struct fk_position *position, char out[FK_FEN_SIZE]);

/* An EPD line's parts, as slices of it. A plain FEN is such a line too. */
struct fk_epd {
    struct fk_text fen;        /* with its name=value fields */
    struct fk_text operations; /* all the rest */
    struct fk_text variant;    /* the `variant` operand; its length is 0 where there is none */
    int fields;                /* how many of FEN's six were given: 1 for a board alone */
    bool has_moves;            /* "moves" follows the FEN at once, which fk_read_epd refuses */
};

/* Whether the text's first word has the shape of a FEN's board. */
bool fk_starts_with_board(struct fk_text text);

/* Finds the parts, which needs no game and cannot fail. */
void fk_split_epd(struct fk_epd *epd, struct fk_text line);

/* Splits a line and reads its position, `hmvc` and `fmvn` included, in the game that it names or
 * else in `usual`. On failure `epd` is still filled. */
bool fk_read_epd(struct fk_epd *epd, struct fk_setup *setup, struct fk_catalog *catalog,
                 const struct fk_variant *usual, struct fk_text line, struct fk_error *error);

struct fk_operation {
    struct fk_text whole;   /* as it came, without the semicolon or space around it */
    struct fk_text name;    /* its first word */
    struct fk_text operand; /* the rest; without the quotes where it is one string */
    bool is_position;       /* `variant`, `hmvc` or `fmvn`, which fk_write_epd writes */
};

/* Takes the first operation off `operations`. False where none is left. */
bool fk_next_operation(struct fk_text *operations, struct fk_operation *operation);
bool fk_find_operation(struct fk_text operations, const char *name, struct fk_text *operand);

/* False where they would be read otherwise than they were meant: a quote is missing, or one of the
 * game's name=value fields stands among them. fk_read_epd checks this. */
bool fk_check_operations(const struct fk_variant *variant, struct fk_text operations,
                         struct fk_error *error);

/* Four fields and any name=value ones, then `variant`, `hmvc` and `fmvn` unless they are chess, 0
 * and 1. More operations may be appended, each as " name operand;". */
size_t fk_write_epd(const struct fk_position *position, char out[FK_FEN_SIZE]);

/* Another language's piece letters. NULL stands for the game's own. */
struct fk_letters;

/* en, de, fr, es, it, nl, figurine or problem. NULL, with the choices in `error`, for any other. */
const struct fk_letters *fk_find_letters(struct fk_text name, struct fk_error *error);

/* False, naming both pieces, where a letter collides with one of the game's own. Ask this before
 * reading or writing a game's turns with them. */
bool fk_letters_suit(const struct fk_letters *letters, const struct fk_variant *variant,
                     struct fk_error *error);

/* The ways in which a readable turn may differ from its SAN, as bits. */
enum fk_lapse {
    FK_MISSING_CHECK = 1 << 0,
    FK_NEEDLESS_CHECK = 1 << 1,
    FK_MISSING_MATE = 1 << 2,
    FK_NEEDLESS_MATE = 1 << 3,
    FK_MISSING_CAPTURE = 1 << 4,
    FK_NEEDLESS_CAPTURE = 1 << 5,
    FK_NEEDLESS_ORIGIN = 1 << 6,
    FK_ODD_SPELLING = 1 << 7,   /* 0-0, e8Q, e.p., Z0, a figurine, Nf3@d5 */
    FK_LONG_ALGEBRAIC = 1 << 8, /* Ng1-f3 */
    FK_COORDINATES = 1 << 9,    /* g1f3, which owes no check or capture mark */
};

/* A clause for a warning about the lowest bit of `lapses`, which is not 0. */
const char *fk_describe_lapse(unsigned lapses);

/* Reads one turn, in SAN, long algebraic or coordinates, and plays it. The text is without its move
 * number, `!` and `?`; it may have white space around a comma or before `e.p.`. `lapses` gets what
 * had to be forgiven: with none, the text is just what fk_play_san writes with these letters.
 * On failure the position is as it was, and `error` names the rule that was broken. */
bool fk_play_text(struct fk_position *position, struct fk_text text,
                  const struct fk_letters *letters, struct fk_turn *turn, unsigned *lapses,
                  struct fk_error *error);

/* One legal step's SAN, with no check mark. It is empty for FK_STOP. */
size_t fk_write_step(const struct fk_position *position, struct fk_step step,
                     const struct fk_letters *letters, char out[FK_TURN_SIZE]);

/* Writes a legal turn's SAN, and plays it. */
size_t fk_play_san(struct fk_position *position, const struct fk_turn *turn,
                   const struct fk_letters *letters, char out[FK_TURN_SIZE]);

size_t fk_write_coordinates(const struct fk_variant *variant, const struct fk_turn *turn,
                            char out[FK_TURN_SIZE]);

/* ---- PGN ---- */

enum {
    FK_GAME_BYTES = 64 << 20,
    FK_TAG_BYTES = 64 << 10,
    FK_MOST_TAGS = 1000,
    FK_DEEPEST_VARIATION = 1000,
};

/* The tags that mean something to the library; the seven-tag roster comes first. */
enum fk_tag_role {
    FK_TAG_EVENT,
    FK_TAG_SITE,
    FK_TAG_DATE,
    FK_TAG_ROUND,
    FK_TAG_WHITE,
    FK_TAG_BLACK,
    FK_TAG_RESULT,
    FK_TAG_VARIANT,
    FK_TAG_SET_UP,
    FK_TAG_FEN,
    FK_TAG_OTHER,
};

struct fk_tag {
    struct fk_text name, value; /* the value has no escapes */
    uint32_t offset;            /* of the value, in the text that was read */
    enum fk_tag_role role;
};

enum fk_item_type { FK_ITEM_TURN, FK_ITEM_NAG, FK_ITEM_COMMENT, FK_ITEM_OPEN, FK_ITEM_CLOSE };

/* A game's tree is its items in the order of writing. FK_ITEM_OPEN and FK_ITEM_CLOSE enclose a
 * variation, which takes the place of the last turn before it in the enclosing line. */
struct fk_item {
    struct fk_text text; /* a turn; a comment without its braces and outer space; or a NAG's N */
    uint32_t offset;     /* in the text that was read */
    uint32_t number;     /* a NAG, or a turn's move number: until it is played, as written or 0 */
    uint8_t type;        /* enum fk_item_type */
    uint8_t side;        /* who makes a turn; until it is played, Black if "..." said so */
    bool has_variation;  /* one takes this turn's place */
};

enum fk_result { FK_UNDECIDED, FK_WHITE_WINS, FK_BLACK_WINS, FK_DRAWN, FK_NO_RESULT };

/* "*", "1-0", "0-1" or "1/2-1/2"; and back, with FK_NO_RESULT for a text that is no result. */
const char *fk_name_of_result(enum fk_result result);
enum fk_result fk_result_named(struct fk_text name);

/* A zeroed game is empty. Tags and items may be removed by closing the gap. */
struct fk_game {
    struct fk_position start;         /* the caller sets it before playing or writing */
    struct fk_position end;           /* of the main line, from fk_play_game */
    size_t turns;                     /* likewise */
    const struct fk_letters *letters; /* those that the turns are spelt in */
    struct fk_tag *tags;
    struct fk_item *items;
    size_t tag_count, item_count;
    enum fk_result result; /* what ends the movetext */
    uint32_t result_offset;
    bool has_usual_start; /* a promise that `start` is from fk_start, which spares writing it */
    struct fk_storage *storage;
};

/* Clearing keeps the memory for the next game. */
void fk_clear_game(struct fk_game *game);
void fk_free_game(struct fk_game *game);

/* NULL where there is none. Case is ignored. */
const struct fk_tag *fk_find_tag(const struct fk_game *game, const char *name);

/* These copy what they are given, and return false where memory runs out. */
bool fk_add_tag(struct fk_game *game, struct fk_text name, struct fk_text value);
bool fk_add_item(struct fk_game *game, struct fk_item item);

/* Adds a legal turn in SAN, with the game's letters, and plays it. */
bool fk_add_turn(struct fk_game *game, struct fk_position *position, const struct fk_turn *turn);

/* What is wrong in a game, or had to be forgiven. It is good only during the call. */
struct fk_remark {
    bool is_error;
    const struct fk_item *turn; /* the one that it is about, or NULL */
    size_t offset;
    const char *message;
};

struct fk_listener {
    void (*hear)(void *context, const struct fk_remark *remark);
    void *context;
    bool wants_warnings;
};

/* Finds where games end in a stream. It starts zeroed, and its fields are private. */
struct fk_splitter {
    size_t scanned, first_word, depth, tags;
    uint64_t name_bits;
    uint8_t stage, comment;
    bool follows_result;
    struct {
        uint32_t offset, length;
    } names[FK_MOST_TAGS];
};

enum fk_split {
    FK_SPLIT_UNSURE, /* call again with the same text and more */
    FK_SPLIT_GAME,   /* the first `length` bytes are a game, though maybe a broken one */
    FK_SPLIT_STRAY,  /* they are comments or a [heading] that belong to no game */
};

/* `text` begins with a game's first word; `is_whole` says that no more will come. Unless it ends
 * with a line, its last FK_TAG_BYTES wait for the next call. */
enum fk_split fk_split_pgn(struct fk_splitter *splitter, struct fk_text text, bool is_whole,
                           size_t *length);

/* For a game too long to keep: how many bytes to leave off the front of the next call's text. */
size_t fk_split_forget(struct fk_splitter *splitter);

/* Whether a word has a square near its start, or is castling or a null move. */
bool fk_looks_like_turn(struct fk_text word);

/* How much of `text` is white space, counting no-break spaces and byte-order marks. */
size_t fk_count_space(struct fk_text text);

/* Reads one game's syntax, which needs no rules, into a game that then points into `text`.
 * False after an error; the game then has what came before it. */
bool fk_read_pgn(struct fk_game *game, struct fk_text text, const struct fk_listener *listener);

enum fk_spelling { FK_AS_WRITTEN, FK_IN_SAN, FK_IN_COORDINATES };

struct fk_replay {
    enum fk_spelling spelling;        /* what becomes of each turn's text */
    const struct fk_letters *letters; /* for FK_IN_SAN */
    bool expects_numbers;             /* a missing move number gets a warning */
    struct fk_listener listener;
};

/* Plays every line from the game's start, and gives each turn its number and side. An error ends
 * its line but no other; the result is false if there was one. */
bool fk_play_game(struct fk_game *game, const struct fk_replay *replay);

/* `turn` is NULL for any other item. `position` is where the item's line stands after it, and for
 * FK_ITEM_CLOSE where the enclosing line does. `depth` goes with it, and is 0 in the main line. */
struct fk_visit {
    const struct fk_item *item;
    const struct fk_turn *turn;
    const struct fk_position *position;
    int depth;
};

typedef void fk_item_visitor(void *context, const struct fk_visit *visit);

/* Visits each item of a game that plays without error. False where memory runs out. */
bool fk_walk_game(const struct fk_game *game, fk_item_visitor *visit, void *context);

/* Makes the tags those of export format: the roster first, unless it is not wanted, and Result,
 * Variant, SetUp and FEN true to the game's result and start. False where memory runs out. */
bool fk_complete_tags(struct fk_game *game, bool wants_roster);

/* Writes the tags as they are, the movetext in export format and an empty line, with no NUL.
 * `out` must have fk_pgn_size bytes. The turns must have been played, or added by fk_add_turn. */
size_t fk_pgn_size(const struct fk_game *game);
size_t fk_write_pgn(const struct fk_game *game, char *out);

/* ---- Perft ---- */

__extension__ typedef unsigned __int128 fk_count;

enum { FK_DEEPEST = 64 };

/* Told now and then, by one thread at a time, how many of a job's parts are done. */
typedef void fk_progress(void *context, size_t done, size_t total);

struct fk_perft_options {
    size_t table_bytes; /* the most that the table may take; 0 for none */
    int threads;
    fk_progress *progress; /* or NULL */
    void *context;
};

/* Keeps its table from one count to the next. One thread at a time may call it. */
struct fk_counter;

struct fk_counter *fk_counter_new(const struct fk_perft_options *options);
void fk_counter_free(struct fk_counter *counter);

/* Counts the lines of `depth` turns. A king's capture counts once for each square of the bird.
 * Fails only past FK_DEEPEST or 2^128 - 2 lines. */
bool fk_perft(struct fk_counter *counter, const struct fk_position *position, int depth,
              fk_count *lines, struct fk_error *error);

/* How many of the lines end in a turn of each sort. */
struct fk_tally {
    fk_count lines, captures, en_passant, castles, promotions, drops, checks, mates;
};

bool fk_perft_tally(struct fk_counter *counter, const struct fk_position *position, int depth,
                    struct fk_tally *tally, struct fk_error *error);

/* ---- Solving ---- */

enum fk_aim { FK_AIM_MATE, FK_AIM_STALEMATE };
enum fk_genre { FK_DIRECT, FK_SELF, FK_HELP };

/* A claim about a position: the aim is reached within `plies` turns, counting both sides', and the
 * last of them is the one that reaches it. So the parity says whose move it is: #2 is 3 plies, and
 * 2 after its key; s#2 and h#2 are 4; h#2.5 is 5. With 0 plies the aim stands on the board. */
struct fk_stipulation {
    enum fk_genre genre;
    enum fk_aim aim;
    int plies;
};

enum fk_proof { FK_REFUTED, FK_PROVED, FK_CUT_SHORT };

struct fk_solver_options {
    size_t table_bytes;
    int threads;
    bool (*should_stop)(void *context); /* polled by any thread; or NULL */
    void *context;
};

/* One thread at a time may call a solver. */
struct fk_solver;

struct fk_solver *fk_solver_new(const struct fk_solver_options *options);
void fk_solver_free(struct fk_solver *solver);

/* Forgets the last problem, at a cost that follows what it used and not the table's size. */
void fk_solver_reset(struct fk_solver *solver);

/* Whether the claim holds, with either side to move. Earlier proofs make later ones cheap. */
enum fk_proof fk_prove(struct fk_solver *solver, const struct fk_position *position,
                       struct fk_stipulation claim);

/* Visits, on the calling thread and in no set order, every turn after which the claim still holds
 * with one ply fewer. FK_PROVED where there is one; FK_CUT_SHORT where some may be missing. */
enum fk_proof fk_each_key(struct fk_solver *solver, const struct fk_position *position,
                          struct fk_stipulation claim, fk_turn_visitor *visit, void *context);

#endif
