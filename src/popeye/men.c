/* The clauses that put men on the board: Pieces and Forsyth. */
#include <ctype.h>

#include "popeye/problem.h"
#include "text.h"

static const char unknown_piece[] = "none of these games has that piece";

size_t squares_in(struct fk_text word, int squares[BOARD_SQUARES])
{
    size_t count = word.length / 2;
    if (word.length % 2 || count > BOARD_SQUARES)
        return 0;
    for (size_t i = 0; i < count; i++) {
        int file = tolower((unsigned char)word.start[2 * i]) - 'a';
        int rank = word.start[2 * i + 1] - '1';
        if (file < 0 || file >= SIDE_LENGTH || rank < 0 || rank >= SIDE_LENGTH)
            return 0;
        squares[i] = rank * SIDE_LENGTH + file;
    }
    return count;
}

bool take_walk(struct scanner *scanner, int *walk)
{
    *walk = walk_named(scanner->word);
    if (*walk == NO_WALK)
        return refuse_word(scanner, unknown_piece);
    next_word(scanner);
    return true;
}

/* A code has one letter or two, as the even length of the squares after it shows. A hunter has two
 * codes, with a slash between. */
static size_t code_length(struct fk_text word)
{
    const char *slash = memchr(word.start, '/', word.length);
    size_t start = slash ? (size_t)(slash - word.start) + 1 : 0;
    return start == word.length ? start : start + 2 - (word.length - start) % 2;
}

/* Reads Sb1g1, or S b1g1. */
static bool read_men_of_one_walk(struct scanner *scanner, struct problem *problem, int side,
                                 bool may_replace)
{
    int squares[BOARD_SQUARES];
    size_t length = code_length(scanner->word);
    int walk = walk_named((struct fk_text){scanner->word.start, length});
    if (walk == NO_WALK)
        return refuse_word(scanner, unknown_piece);
    if (length == scanner->word.length) {
        next_word(scanner);
        length = 0;
    }
    size_t count = squares_in(text_after(scanner->word, length), squares);
    if (count == 0)
        return refuse_word(scanner, "a piece needs its squares, as in Sb1g1");
    for (size_t i = 0; i < count; i++) {
        if (problem->board[squares[i]].is_there && !may_replace)
            return refuse_word(scanner, "two men stand on one square");
        problem->board[squares[i]] = (struct man){true, (uint8_t)side, (uint8_t)walk};
    }
    next_word(scanner);
    return true;
}

static bool lists_men(struct fk_text word)
{
    return word.length > 0 && (code_length(word) == word.length ||
                               isdigit((unsigned char)word.start[word.length - 1]));
}

bool read_men(struct scanner *scanner, struct problem *problem, bool may_replace)
{
    static const char *const colours[] = {"White", "Black", NULL};
    int side = keyword_index(scanner->word, colours);
    if (!colours[side])
        return refuse_word(scanner, "these games have only White and Black men");
    while (colours[side]) {
        next_word(scanner);
        while (lists_men(scanner->word) && !colours[keyword_index(scanner->word, colours)])
            if (!read_men_of_one_walk(scanner, problem, side, may_replace))
                return false;
        side = keyword_index(scanner->word, colours);
    }
    return true;
}

/* Takes a man such as S, -S or .ca off `rest`. */
static bool take_forsyth_man(struct fk_text *rest, struct man *man)
{
    char sign = rest->start[0];
    if (sign == '+' || sign == '-')
        *rest = text_after(*rest, 1);
    size_t length = rest->length > 0 && rest->start[0] == '.' ? 2 : 1;
    if (rest->length < 2 * length - 1)
        return false;
    struct fk_text code = {rest->start + length - 1, length};
    int walk = walk_named(code);
    bool is_white = sign == '+' || (sign != '-' && isupper((unsigned char)code.start[0]));
    *man = (struct man){true, is_white ? FK_WHITE : FK_BLACK, (uint8_t)walk};
    *rest = text_after(*rest, 2 * length - 1);
    return walk != NO_WALK;
}

/* Takes a number off `rest`, and stops at one that no board could hold. */
static int take_forsyth_run(struct fk_text *rest)
{
    int run = 0;
    while (rest->length > 0 && isdigit((unsigned char)rest->start[0]) && run <= BOARD_SQUARES) {
        run = run * 10 + rest->start[0] - '0';
        *rest = text_after(*rest, 1);
    }
    return run;
}

/* Slashes mean nothing to Popeye. One that is not at a rank's end betrays a slip, though. */
bool read_forsyth(struct scanner *scanner, struct problem *problem)
{
    enum { A8 = BOARD_SQUARES - SIDE_LENGTH };
    struct fk_text rest = scanner->word;
    int filled = take_forsyth_run(&rest);
    for (; rest.length > 0 && filled < BOARD_SQUARES; filled += take_forsyth_run(&rest)) {
        if (rest.start[0] == '/' && filled % SIDE_LENGTH != 0)
            return refuse_word(scanner, "a rank does not have 8 squares");
        if (rest.start[0] == '/')
            rest = text_after(rest, 1);
        else if (!take_forsyth_man(&rest, &problem->board[filled++ ^ A8]))
            return refuse_word(scanner, "it has a piece that none of these games has");
    }
    if (filled > BOARD_SQUARES || (rest.length > 0 && !fk_text_is(rest, "/")))
        return refuse_word(scanner, "the board has more than 64 squares");
    next_word(scanner);
    return true;
}
