/* The clauses that set a problem's terms: Stipulation, Condition and Option. */
#include "popeye/problem.h"
#include "stipulation.h"
#include "text.h"

enum option {
    OPTION_EN_PASSANT,
    OPTION_NO_CASTLING,
    OPTION_WHITE_TO_PLAY,
    OPTION_HALF_DUPLEX,
    OPTION_DUPLEX,
    FIRST_REFUSED_OPTION,
    FIRST_IDLE_OPTION = FIRST_REFUSED_OPTION + 8,
};

/* clang-format off */
static const char *const options[] = {
    "EnPassant", "NoCastling", "WhiteToPlay", "HalfDuplex", "Duplex",
    /* These change the rules or the aim. */
    "CastlingMutuallyExclusive", "GoalIsEnd", "LastCapture", "NoBk", "NoWk", "NullMoves",
    "PostKeyPlay", "Quodlibet",
    /* These only steer Popeye's search or its output. */
    "Beep", "Defence", "Intelligent", "KeepMatingPiece", "MatesIn1", "MaxFlightsquares",
    "MaxSolutions", "MaxTime", "MoveNumbers", "NoBoard", "NonTrivial", "NoShortVariations",
    "NoThreat", "SetPlay", "StartMoveNumber", "StopOnShortSolutions", "SuppressGrid", "Threat",
    "TrivialTriesAvoid", "Try", "UpToMoveNumber", "Variations", "WriteGrid", NULL,
};
/* clang-format on */

static bool is_number(struct fk_text word)
{
    fk_count number = 0;
    return read_count(word, &number);
}

/* The number of moves may stand apart, as in "h# 2". */
bool read_claim(struct scanner *scanner, struct problem *problem)
{
    struct scanner after = *scanner;
    struct fk_error unused;
    next_word(&after);
    if (after.word.length > 0 && is_number((struct fk_text){after.word.start, 1})) {
        scanner->word.length = (size_t)(after.word.start - scanner->word.start) + after.word.length;
        next_word(&after);
    }
    if (is_number(scanner->word) || !read_stipulation(scanner->word, &problem->claim, &unused))
        return refuse_word(scanner, "the stipulation is not one of #n, =n, s#n, h#n and h=n");
    *scanner = after;
    return true;
}

bool read_conditions(struct scanner *scanner, struct problem *problem)
{
    static const char *const conditions[] = {"PromOnly", NULL};
    if (conditions[keyword_index(scanner->word, conditions)] == NULL)
        return refuse_word(scanner, "none of these games has that condition");
    next_word(scanner);
    problem->promotions = 0;
    do {
        int walk = 0;
        if (!take_walk(scanner, &walk))
            return false;
        problem->promotions |= 1U << walk;
    } while (walk_named(scanner->word) != NO_WALK);
    return true;
}

/* Takes words of squares, and returns a bit for each. */
static uint64_t take_squares(struct scanner *scanner)
{
    int squares[BOARD_SQUARES];
    uint64_t taken = 0;
    for (size_t count = 0; (count = squares_in(scanner->word, squares)) > 0; next_word(scanner))
        while (count > 0)
            taken |= UINT64_C(1) << squares[--count];
    return taken;
}

/* EnPassant lists a pawn's whole path, or in older files only the square that it crossed. */
static bool read_en_passant(struct scanner *scanner, struct problem *problem)
{
    const uint64_t third_ranks = UINT64_C(0x0000ff0000ff0000);
    struct scanner start = *scanner;
    uint64_t path = take_squares(scanner), crossed = path & third_ranks;
    if (__builtin_popcountll(crossed) != 1 ||
        (path != crossed && path != (crossed << SIDE_LENGTH | crossed | crossed >> SIDE_LENGTH)))
        return refuse_word(&start, "EnPassant needs a pawn's double step, as in d7d6d5");
    problem->crossed = crossed;
    return true;
}

bool read_popeye_options(struct scanner *scanner, struct problem *problem)
{
    for (int option = 0; options[option = keyword_index(scanner->word, options)];) {
        if (option >= FIRST_REFUSED_OPTION && option < FIRST_IDLE_OPTION)
            return refuse_word(scanner, "none of these games has that option");
        next_word(scanner);
        if (option == OPTION_EN_PASSANT && !read_en_passant(scanner, problem))
            return false;
        if (option == OPTION_NO_CASTLING)
            problem->unable_to_castle |= take_squares(scanner);
        problem->white_to_play |= option == OPTION_WHITE_TO_PLAY;
        problem->half_duplex |= option == OPTION_HALF_DUPLEX;
        problem->duplex |= option == OPTION_DUPLEX;
        while (option >= FIRST_IDLE_OPTION && is_number(scanner->word))
            next_word(scanner);
    }
    return true;
}
