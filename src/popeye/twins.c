/* Twins: problems that differ from the diagram, or from the twin before, by small changes. */
#include "popeye/problem.h"

enum { LAST = SIDE_LENGTH - 1 };

/* A map of the board onto itself: swap files with ranks, then reverse either, then shift. */
struct motion {
    bool swaps, reverses_files, reverses_ranks;
    int files, ranks;
};

/* False where a man would leave the board. */
static bool move_all(struct problem *twin, struct motion motion)
{
    struct man board[BOARD_SQUARES] = {0};
    for (int square = 0; square < BOARD_SQUARES; square++) {
        if (!twin->board[square].is_there)
            continue;
        int file = motion.swaps ? square / SIDE_LENGTH : square % SIDE_LENGTH;
        int rank = motion.swaps ? square % SIDE_LENGTH : square / SIDE_LENGTH;
        file = (motion.reverses_files ? LAST - file : file) + motion.files;
        rank = (motion.reverses_ranks ? LAST - rank : rank) + motion.ranks;
        if (file < 0 || file > LAST || rank < 0 || rank > LAST)
            return false;
        board[rank * SIDE_LENGTH + file] = twin->board[square];
    }
    memcpy(twin->board, board, sizeof board);
    return true;
}

static bool take_motion(struct scanner *scanner, struct problem *twin, const char *const names[],
                        const struct motion motions[])
{
    int index = keyword_index(scanner->word, names);
    if (!names[index])
        return refuse_word(scanner, "the board cannot be turned or mirrored that way");
    next_word(scanner);
    return move_all(twin, motions[index]);
}

static bool rotate(struct scanner *scanner, struct problem *twin)
{
    static const char *const angles[] = {"90", "180", "270", NULL};
    static const struct motion motions[] = {
        {.swaps = true, .reverses_files = true},
        {.reverses_files = true, .reverses_ranks = true},
        {.swaps = true, .reverses_ranks = true},
    };
    return take_motion(scanner, twin, angles, motions);
}

static bool mirror(struct scanner *scanner, struct problem *twin)
{
    static const char *const corners[] = {"a1<-->h1", "a1<-->a8", "a1<-->h8", "a8<-->h1", NULL};
    static const struct motion motions[] = {
        {.reverses_files = true},
        {.reverses_ranks = true},
        {.swaps = true, .reverses_files = true, .reverses_ranks = true},
        {.swaps = true},
    };
    return take_motion(scanner, twin, corners, motions);
}

/* Takes "a1 b2" or "a1b2". */
static bool take_two_squares(struct scanner *scanner, int *from, int *to)
{
    int squares[BOARD_SQUARES] = {0};
    size_t count = squares_in(scanner->word, squares);
    *from = squares[0];
    *to = squares[1];
    if (count == 1) {
        next_word(scanner);
        count += squares_in(scanner->word, squares);
        *to = squares[0];
    }
    if (count != 2)
        return refuse_word(scanner, "the twin needs two squares here");
    next_word(scanner);
    return true;
}

static bool shift(struct scanner *scanner, struct problem *twin)
{
    struct scanner start = *scanner;
    int from = 0, to = 0;
    if (!take_two_squares(scanner, &from, &to))
        return false;
    struct motion motion = {.files = to % SIDE_LENGTH - from % SIDE_LENGTH,
                            .ranks = to / SIDE_LENGTH - from / SIDE_LENGTH};
    return move_all(twin, motion) || refuse_word(&start, "the shift takes a man off the board");
}

static bool move_one(struct scanner *scanner, struct problem *twin, bool exchanges)
{
    struct scanner start = *scanner;
    int from = 0, to = 0;
    if (!take_two_squares(scanner, &from, &to))
        return false;
    struct man man = twin->board[from];
    if (!man.is_there)
        return refuse_word(&start, "no man stands there");
    twin->board[from] = exchanges ? twin->board[to] : (struct man){0};
    twin->board[to] = man;
    return true;
}

static bool move(struct scanner *scanner, struct problem *twin)
{
    return move_one(scanner, twin, false);
}

static bool exchange(struct scanner *scanner, struct problem *twin)
{
    return move_one(scanner, twin, true);
}

static bool add(struct scanner *scanner, struct problem *twin)
{
    return read_men(scanner, twin, true);
}

static bool take_away(struct scanner *scanner, struct problem *twin)
{
    int squares[BOARD_SQUARES];
    size_t count = squares_in(scanner->word, squares);
    if (count == 0)
        return refuse_word(scanner, "the twin needs a square here");
    for (; count > 0; count = squares_in(scanner->word, squares)) {
        for (size_t i = 0; i < count; i++) {
            if (!twin->board[squares[i]].is_there)
                return refuse_word(scanner, "no man stands there");
            twin->board[squares[i]].is_there = false;
        }
        next_word(scanner);
    }
    return true;
}

static bool substitute(struct scanner *scanner, struct problem *twin)
{
    int old = 0, new = 0;
    if (!take_walk(scanner, &old) || !take_walk(scanner, &new))
        return false;
    for (int square = 0; square < BOARD_SQUARES; square++)
        if (twin->board[square].walk == old)
            twin->board[square].walk = (uint8_t) new;
    return true;
}

static bool swap_colours(struct scanner *scanner, struct problem *twin)
{
    (void)scanner;
    for (int square = 0; square < BOARD_SQUARES; square++)
        twin->board[square].side ^= 1;
    return true;
}

static const char *const twin_words[] = {
    "Continued", "Move",       "Exchange",   "Add",         "Remove",    "Rotate", "Mirror",
    "Shift",     "Substitute", "PolishType", "Stipulation", "Condition", NULL,
};

bool continues_twin(struct fk_text word)
{
    return keyword_index(word, twin_words) == 0;
}

bool read_twin(struct scanner *scanner, const struct problem *diagram, struct problem *twin)
{
    static bool (*const changes[])(struct scanner *, struct problem *) = {
        NULL,  move,       exchange,     add,        take_away,       rotate, mirror,
        shift, substitute, swap_colours, read_claim, read_conditions, NULL,
    };
    if (continues_twin(scanner->word))
        next_word(scanner);
    else
        *twin = *diagram;
    for (int change = 0; changes[change = keyword_index(scanner->word, twin_words)];) {
        next_word(scanner);
        if (!changes[change](scanner, twin))
            return false;
    }
    return true;
}
