/* Twins: problems that differ from the diagram, or from the twin before, by small changes. */
#include <string.h>

#include "problem/popeye/diagram.h"

enum { LAST = SIDE_LENGTH - 1 };

/* One change on its way into a twin and its heading. */
struct change {
    struct scanner *scanner; /* after the keyword */
    const char *keyword;
    struct diagram *twin;
    const struct fk_printer *printer;
};

/* A map of the board onto itself: swap files with ranks, then reverse either, then shift. */
struct motion {
    bool swaps, reverses_files, reverses_ranks;
    int files, ranks;
};

/* False where a man would leave the board. */
static bool move_all(struct diagram *twin, struct motion motion)
{
    struct man board[BOARD_SQUARES] = {0};
    for (int square = 0; square < BOARD_SQUARES; square++) {
        if (!twin->board[square].colour)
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

struct symmetry {
    struct keyword keyword;
    struct motion motion;
};

static bool take_symmetry(const struct change *change, const struct symmetry *list, int count)
{
    int index = fk_find_keyword(change->scanner, list, sizeof *list, count);
    if (index < 0)
        return fk_refuse_word(change->scanner, "the board cannot be turned or mirrored that way");
    fk_next_word(change->scanner);
    fk_print(change->printer, "%s %s  ", change->keyword, list[index].keyword.in[FK_ENGLISH]);
    return move_all(change->twin, list[index].motion);
}

static bool rotate(const struct change *change)
{
    static const struct symmetry angles[] = {
        {{{"90", "90", "90"}}, {.swaps = true, .reverses_files = true}},
        {{{"180", "180", "180"}}, {.reverses_files = true, .reverses_ranks = true}},
        {{{"270", "270", "270"}}, {.swaps = true, .reverses_ranks = true}},
    };
    return take_symmetry(change, angles, sizeof angles / sizeof *angles);
}

static bool mirror(const struct change *change)
{
    static const struct symmetry corners[] = {
        {{{"a1<-->h1", "a1<-->h1", "a1<-->h1"}}, {.reverses_files = true}},
        {{{"a1<-->a8", "a1<-->a8", "a1<-->a8"}}, {.reverses_ranks = true}},
        {{{"a1<-->h8", "a1<-->h8", "a1<-->h8"}},
         {.swaps = true, .reverses_files = true, .reverses_ranks = true}},
        {{{"a8<-->h1", "a8<-->h1", "a8<-->h1"}}, {.swaps = true}},
    };
    return take_symmetry(change, corners, sizeof corners / sizeof *corners);
}

/* Takes "a1 b2" or "a1b2". */
static bool take_two_squares(struct scanner *scanner, int *from, int *to)
{
    int squares[BOARD_SQUARES] = {0};
    int count = fk_squares_listed(scanner->word, squares);
    *from = squares[0];
    *to = squares[1];
    if (count == 1) {
        fk_next_word(scanner);
        count += fk_squares_listed(scanner->word, squares);
        *to = squares[0];
    }
    if (count != 2)
        return fk_refuse_word(scanner, "the twin needs two squares here");
    fk_next_word(scanner);
    return true;
}

static bool shift(const struct change *change)
{
    struct scanner start = *change->scanner;
    int from = 0;
    int to = 0;
    if (!take_two_squares(change->scanner, &from, &to))
        return false;
    fk_print(change->printer, "%s %s ==> %s  ", change->keyword, name_of_square(from).text,
             name_of_square(to).text);
    struct motion motion = {.files = to % SIDE_LENGTH - from % SIDE_LENGTH,
                            .ranks = to / SIDE_LENGTH - from / SIDE_LENGTH};
    return move_all(change->twin, motion) ||
           fk_refuse_word(&start, "the shift takes a man off the board");
}

static void print_man_on(const struct change *change, const char *before, int square,
                         const char *after)
{
    fk_print(change->printer, "%s", before);
    fk_print_man(change->printer, change->twin->board[square], square, change->scanner->language);
    fk_print(change->printer, "%s", after);
}

static bool move_one(const struct change *change, bool exchanges)
{
    struct scanner start = *change->scanner;
    struct man *board = change->twin->board;
    int from = 0;
    int to = 0;
    if (!take_two_squares(change->scanner, &from, &to))
        return false;
    struct man man = board[from];
    if (!man.colour)
        return fk_refuse_word(&start, "no man stands there");
    exchanges &= board[to].colour != NO_COLOUR;
    if (board[to].colour && !exchanges)
        print_man_on(change, "-", to, "  ");
    print_man_on(change, "", from, exchanges ? "<-->" : "-->");
    if (exchanges)
        print_man_on(change, "", to, "  ");
    else
        fk_print(change->printer, "%s  ", name_of_square(to).text);
    board[from] = exchanges ? board[to] : (struct man){0};
    board[to] = man;
    return true;
}

static bool move(const struct change *change)
{
    return move_one(change, false);
}

static bool exchange(const struct change *change)
{
    return move_one(change, true);
}

static bool add(const struct change *change)
{
    return fk_read_men(change->scanner, change->twin, true, change->printer);
}

static bool take_away(const struct change *change)
{
    struct scanner *scanner = change->scanner;
    int squares[BOARD_SQUARES];
    int count = fk_squares_listed(scanner->word, squares);
    if (count == 0)
        return fk_refuse_word(scanner, "the twin needs a square here");
    for (; count > 0; count = fk_squares_listed(scanner->word, squares)) {
        for (int i = 0; i < count; i++) {
            if (!change->twin->board[squares[i]].colour)
                return fk_refuse_word(scanner, "no man stands there");
            print_man_on(change, "-", squares[i], "  ");
            change->twin->board[squares[i]] = (struct man){0};
        }
        fk_next_word(scanner);
    }
    return true;
}

static bool substitute(const struct change *change)
{
    enum fk_language language = change->scanner->language;
    struct walk old;
    struct walk new;
    if (!fk_take_walk(change->scanner, &old) || !fk_take_walk(change->scanner, &new))
        return false;
    fk_print(change->printer, "%s ==> %s  ", fk_code_of_walk(old, language).text,
             fk_code_of_walk(new, language).text);
    for (struct man *man = change->twin->board; man < change->twin->board + BOARD_SQUARES; man++)
        if (same_walk(man->walk, old))
            man->walk = new;
    return true;
}

static bool swap_colours(const struct change *change)
{
    fk_print(change->printer, "%s  ", change->keyword);
    for (struct man *man = change->twin->board; man < change->twin->board + BOARD_SQUARES; man++)
        if (man->colour == WHITE_MAN || man->colour == BLACK_MAN)
            man->colour ^= WHITE_MAN ^ BLACK_MAN;
    return true;
}

static bool stipulate(const struct change *change)
{
    char name[FK_STIPULATION_SIZE];
    if (!fk_read_popeye_stipulation(change->scanner, change->twin))
        return false;
    fk_print(change->printer, "%s  ", fk_write_stipulation(change->twin->stipulation, name));
    return true;
}

static bool impose_conditions(const struct change *change)
{
    struct conditions *conditions = &change->twin->conditions;
    *conditions = (struct conditions){0};
    if (!fk_read_conditions(change->scanner, conditions))
        return false;
    const char *gap = "";
    for (int i = 0; i < conditions->count; i++) {
        struct line line = fk_spell_condition(conditions, i, change->scanner->language);
        fk_print(change->printer, "%s%s", *line.text ? gap : "", line.text);
        gap = *line.text ? "\n   " : gap;
    }
    fk_print(change->printer, "  ");
    return true;
}

static const struct {
    struct keyword keyword;
    bool (*make)(const struct change *change);
} changes[] = {
    {{{"continued", "ferner", "enplus"}}, NULL},
    {{{"move", "versetze", "deplacement"}}, move},
    {{{"exchange", "tausche", "echange"}}, exchange},
    {{{"add", "hinzufuegen", "ajoute"}}, add},
    {{{"remove", "entferne", "ote"}}, take_away},
    {{{"rotate", "Drehung", "rotation"}}, rotate},
    {{{"mirror", "Spiegelung", "miroir"}}, mirror},
    {{{"shift", "Verschiebung", "translation"}}, shift},
    {{{"substitute", "ersetze", "remplace"}}, substitute},
    {{{"PolishType", "Farbwechsel", "CouleurEchange"}}, swap_colours},
    {{{"stipulation", "Forderung", "enonce"}}, stipulate},
    {{{"condition", "Bedingung", "condition"}}, impose_conditions},
};

bool fk_take_continued(struct scanner *scanner)
{
    bool is_there = KEYWORD_AMONG(scanner, changes) == 0;
    if (is_there)
        fk_next_word(scanner);
    return is_there;
}

bool fk_read_changes(struct scanner *scanner, struct diagram *twin,
                     const struct fk_printer *printer)
{
    for (int row; (row = KEYWORD_AMONG(scanner, changes)) > 0;) {
        struct change change = {scanner, changes[row].keyword.in[scanner->language], twin, printer};
        fk_next_word(scanner);
        if (!changes[row].make(&change))
            return false;
    }
    return true;
}
