/* Querquisite (Abdul-Rahman Sibahi, 2007): a piece that moves as whichever starts on its file. */
#define SET_BITS 128
#define KINDS 7
#include "game/referee.h"
#include "search/search.h"

enum { QUERQUISITE = ORTHODOX_KINDS };
enum {
    A = 1 << 0,
    B = 1 << 1,
    C = 1 << 2,
    D = 1 << 3,
    E = 1 << 4,
    F = 1 << 5,
    G = 1 << 6,
    H = 1 << 7
};

/* The board has ranks 0 and 9 on these files alone. */
#define CENTRE FILES(2, 5)
#define WINGS (FILES(0, 7) & ~CENTRE)

#define ARRAY "**1uu1**/" ORTHODOX_ARRAY "/**1UU1**"

static bool suits_its_file(int file, struct offset offset)
{
    if (1 << file & (B | G))
        return is_knights_leap(offset);
    if (1 << file & E)
        return fk_span_of(offset) == 1;
    return (1 << file & (A | D | H) && is_straight(offset)) ||
           (1 << file & (C | D | F) && is_diagonal(offset));
}

static bool objects(const struct fk_setup *setup, struct fk_step step, struct fk_error *error)
{
    static const char *const models[] = {"rook", "knight", "bishop", "queen",
                                         "king", "bishop", "knight", "rook"};
    if (step.type == FK_PROMOTION && step.piece == PAWN && step.detail == QUERQUISITE)
        return !region_has(RANK(0) | RANK(9), step.to) &&
               fk_object(error, "a pawn promotes to a Querquisite only on rank %d",
                         setup->side == WHITE ? 9 : 0);
    if (step.type != FK_MOVE)
        return false;
    struct offset offset = fk_offset_between(&rules.facts, step.from, step.to);
    int file = file_of(step.from);
    if (step.piece == QUERQUISITE && !suits_its_file(file, offset))
        return fk_object(error, "on the %c-file a Querquisite moves as a %s", 'a' + file,
                         models[file]);
    return step.piece == KING && is_knights_leap(offset) &&
           !fk_has_first_move(rules_of_setup(setup), KING) &&
           fk_object(error, "the King's Leap is an option: it needs querquisite+kings-leap");
}

static const struct referee referee = {.objects = objects};

/* clang-format off */
#define QUERQUISITE_RULES \
    GRID_OF(8, 10, 0), \
    .board = CENTRE | (WINGS & ~RANK(0) & ~RANK(9)), \
    ORTHODOX_PIECES, \
    PIECE(QUERQUISITE, 'U', "Querquisite", "moves as the piece that starts on its file"), \
    .pieces[QUERQUISITE].also = "That is a rook on the a- and h-files, a knight on b and g, a " \
                                "bishop on c and f, a queen on d and a king on e.", \
    .pieces[QUERQUISITE].gaits = {{SLIDES(STRAIGHT), .files = A | D | H}, \
                                  {LEAPS(2, 1), .files = B | G}, \
                                  {SLIDES(DIAGONAL), .files = C | D | F}, \
                                  {STEPS(EVERY_WAY), .files = E}}, \
    .pawns = {.start = {RANK(2), RANK(7)}, .first_stride = 2, .en_passant = true}, \
    .pawns.promotions = {{{RANK(8) & WINGS, RANK(1) & WINGS}, OFFICERS}, \
                         {{RANK(8) & CENTRE, RANK(1) & CENTRE}, OFFICERS | 1 << PAWN}, \
                         {{RANK(9), RANK(0)}, OFFICERS | 1 << QUERQUISITE}}, \
    .referees = {&referee}, \
    .counts_in_lanes = true
/* clang-format on */

/* The kernel is compiled with the King's Leap. Without the option, no king has the right to it. */
static const struct rules rules = {
    .facts.name = "querquisite+kings-leap",
    .facts.summary = "Querquisite, where a king's first move may be a knight's leap",
    .facts.start = ARRAY " w Ee - 0 1",
    QUERQUISITE_RULES,
    .pieces[KING].gaits[1] = {LEAPS(2, 1), .use = MOVES_ONLY, .need = FIRST_MOVE},
    .pieces[KING].also = "As its first move, unless it is in check, it may instead leap as a "
                         "knight to an empty square.",
};

static const struct rules rules_without_leap = {
    .facts.name = "querquisite",
    .facts.summary = "a piece that moves by the file it stands on (Abdul-Rahman Sibahi, 2007)",
    .facts.start = ARRAY " w - - 0 1",
    QUERQUISITE_RULES,
};

const struct fk_variant fk_querquisite = {&rules_without_leap, ENGINES};
const struct fk_variant fk_querquisite_kings_leap = {&rules, ENGINES};
