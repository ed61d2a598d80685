/* Finds the game in which a problem of Popeye's can be posed, and writes it as EPD. */
#include <ctype.h>

#include "popeye/problem.h"
#include "records/operations.h"
#include "stipulation.h"
#include "text.h"

static uint32_t walks_on_board(const struct problem *problem)
{
    uint32_t walks = 0;
    for (int square = 0; square < BOARD_SQUARES; square++)
        if (problem->board[square].is_there)
            walks |= 1U << problem->board[square].walk;
    return walks;
}

static uint32_t walks_missing_from(const struct fk_variant *variant, uint32_t walks)
{
    for (int walk = 0; code_of_walk(walk); walk++)
        if (walks >> walk & 1 && kind_of_walk(variant, walk) >= 0)
            walks &= ~(1U << walk);
    return walks;
}

static bool has_promotions(const struct fk_variant *variant, uint32_t walks)
{
    uint32_t own = 0;
    int stranger = 0;
    return promotion_walks(variant, &own, &stranger) && own == walks;
}

static const struct fk_variant *choose_game(const struct problem *problem,
                                            const struct fk_variant *usual, struct fk_error *error)
{
    const struct fk_variant *variant = usual ? usual : fk_builtin_variant(0);
    uint32_t walks = walks_on_board(problem), fewest_missing = walks;
    for (size_t next = 0; variant; variant = fk_builtin_variant(next++)) {
        uint32_t missing = fk_is_plain(variant) ? walks_missing_from(variant, walks) : walks;
        if (fk_is_plain(variant) && !missing &&
            (!problem->promotions || has_promotions(variant, problem->promotions)))
            return variant;
        if (__builtin_popcount(missing) < __builtin_popcount(fewest_missing))
            fewest_missing = missing;
    }
    if (fewest_missing)
        fk_fail(error, 0,
                "%s: no built-in game has that piece; define it in a game of --variant-file, and "
                "name the game with -v",
                code_of_walk(__builtin_ctz(fewest_missing)));
    else
        fk_fail(error, 0, "PromOnly: no game with these men promotes to just those pieces");
    return NULL;
}

/* Whether a pawn is near enough to its last rank to get there within the stipulation. */
static bool may_promote(const struct problem *problem)
{
    enum { FROM_HOME = 5 };
    for (int square = 0; square < BOARD_SQUARES; square++) {
        struct man man = problem->board[square];
        int rank = square / SIDE_LENGTH;
        int steps = man.side == FK_WHITE ? SIDE_LENGTH - 1 - rank : rank;
        if (man.is_there && man.walk == FK_PAWN &&
            (steps < FROM_HOME ? steps : FROM_HOME) <= (problem->claim.plies + 1) / 2)
            return true;
    }
    return false;
}

static void write_board(struct buffer *epd, const struct problem *problem,
                        const struct fk_variant *variant)
{
    const struct fk_facts *game = fk_facts_of(variant);
    for (int rank = SIDE_LENGTH - 1; rank >= 0; rank--) {
        for (int file = 0; file < SIDE_LENGTH; file++) {
            struct man man = problem->board[rank * SIDE_LENGTH + file];
            if (man.is_there) {
                char letter = game->pieces[kind_of_walk(variant, man.walk)].letter;
                buffer_add_char(epd, (char)(man.side == FK_WHITE ? letter : tolower(letter)));
            } else if (file > 0 && isdigit((unsigned char)epd->bytes[epd->length - 1])) {
                epd->bytes[epd->length - 1]++;
            } else {
                buffer_add_char(epd, '1');
            }
        }
        buffer_add_char(epd, rank > 0 ? '/' : ' ');
    }
}

static bool may_castle_from(const struct problem *problem, int side, int walk, int file)
{
    int square = side * (BOARD_SQUARES - SIDE_LENGTH) + file;
    struct man man = problem->board[square];
    return man.is_there && man.side == side && man.walk == walk &&
           !(problem->unable_to_castle >> square & 1);
}

static void write_rights(struct buffer *epd, const struct problem *problem, int starter)
{
    size_t start = epd->length;
    for (int side = FK_WHITE; side <= FK_BLACK; side++) {
        if (!may_castle_from(problem, side, FK_KING, KING_FILE))
            continue;
        if (may_castle_from(problem, side, FK_ROOK, SIDE_LENGTH - 1))
            buffer_add_char(epd, "Kk"[side]);
        if (may_castle_from(problem, side, FK_ROOK, 0))
            buffer_add_char(epd, "Qq"[side]);
    }
    if (epd->length == start)
        buffer_add_char(epd, '-');
    int crossed = problem->crossed ? __builtin_ctzll(problem->crossed) : 0;
    if (crossed && (crossed > BOARD_SQUARES / 2) == (starter == FK_WHITE))
        buffer_printf(epd, " %c%d", 'a' + crossed % SIDE_LENGTH, crossed / SIDE_LENGTH + 1);
    else
        buffer_add_string(epd, " -");
}

static void write_id(struct buffer *epd, const struct problem *problem)
{
    enum { LETTERS = 26 };
    if (problem->credit_count == 0 && problem->twin == 0)
        return;
    struct buffer id = {0};
    for (int i = 0; i < problem->credit_count; i++) {
        buffer_add_text(&id, problem->credits[i]);
        buffer_add_string(&id, i + 1 < problem->credit_count || problem->twin ? ", " : "");
    }
    if (problem->twin > LETTERS)
        buffer_printf(&id, "twin %d", problem->twin);
    else if (problem->twin > 0)
        buffer_printf(&id, "twin %c", 'a' + problem->twin - 1);
    add_string_operation(epd, "id", buffer_text(&id));
    buffer_free(&id);
}

bool write_problem_as_epd(const struct problem *problem, const struct fk_variant *usual,
                          struct buffer *epd, struct fk_error *error, struct fk_error *warning)
{
    struct fk_claim claim = problem->claim;
    char stipulation[STIPULATION_SIZE];
    if (claim.plies == 0)
        return fk_fail(error, 0, "the problem has no Stipulation");
    if (problem->white_to_play && !black_usually_starts(claim))
        return fk_fail(error, 0, "WhiteToPlay: White starts this stipulation anyway");
    claim.plies -= problem->white_to_play;
    const struct fk_variant *variant = choose_game(problem, usual, error);
    if (!variant)
        return false;
    const char *game = fk_facts_of(variant)->name;
    if (!problem->promotions && may_promote(problem) &&
        !has_promotions(variant, usual_promotions(walks_on_board(problem))))
        fk_fail(warning, 0,
                "a pawn may promote, and without PromOnly Popeye gives it other choices than %s "
                "does",
                game);
    int starter = black_usually_starts(claim) == problem->half_duplex ? FK_WHITE : FK_BLACK;
    write_board(epd, problem, variant);
    buffer_add_string(epd, starter == FK_WHITE ? "w " : "b ");
    write_rights(epd, problem, starter);
    buffer_printf(epd, " variant %s; stip \"%s\";", game, write_stipulation(claim, stipulation));
    write_id(epd, problem);
    return true;
}
