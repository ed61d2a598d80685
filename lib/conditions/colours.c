/* The conditions in which men change colour. No royal man ever does. */
#include "conditions/condition.h"

static void defect(struct board *board, const struct event *event, squares men)
{
    FOR_EACH_SQUARE (square, men ? men & ~all_royals(board) : NO_SQUARES)
        fk_recolour(board, event, FK_DEFECTS, square);
}

static squares moves_of_royals(const struct board *board, enum side side, int kind, int from,
                               bool for_good)
{
    (void)kind, (void)for_good;
    return if_so(has(royals(board, side), from), ALL_SQUARES);
}

/* ---- Andernach, and its opposite ---- */

static void captor_defects(struct board *board, const struct event *event)
{
    if (event->victims)
        defect(board, event, mover_of(board, event));
}

static void mover_defects(struct board *board, const struct event *event)
{
    if (!event->victims)
        defect(board, event, mover_of(board, event));
}

const struct option fk_option_andernach = {
    CONDITION("andernach"),
    .summary = "a man who captures changes colour",
    .words = "A man who captures, other than a king, changes colour.",
    .module = &(const struct rule_hooks){.after_step = captor_defects,
                                         .promises = PLAIN_QUIET_MOVES,
                                         .surprises = no_surprises},
    .amend = fk_unsettle_men,
};

const struct option fk_option_anti_andernach = {
    CONDITION("anti-andernach"),
    .summary = "a man who moves without capturing changes colour",
    .words = "A man who moves without capturing, other than a king, changes colour.",
    .module = &(const struct rule_hooks){.after_step = mover_defects,
                                         .promises = PLAIN_CAPTURES,
                                         .surprises = no_surprises,
                                         .assures = moves_of_royals},
    .amend = fk_unsettle_men,
};

/* ---- Magic squares ---- */

static const struct rule_hooks magic;

static squares magic_squares(const struct board *board)
{
    return *(const squares *)terms_of(board, &magic);
}

static void arrivals_defect(struct board *board, const struct event *event)
{
    defect(board, event,
           (mover_of(board, event) | partner_of(board, event)) & magic_squares(board));
}

static squares arrivals(const struct board *board, struct steps steps)
{
    return steps.to & magic_squares(board);
}

static const struct rule_hooks magic = {.after_step = arrivals_defect,
                                        .concerns = arrivals,
                                        .surprises = no_surprises,
                                        .assures = moves_of_royals};

const struct option fk_option_magic_squares = {
    CONDITION("magic-squares"),
    .summary = "a man who arrives on one changes colour",
    .words = "A man who arrives on a magic square, other than a king, changes colour.",
    .module = &magic,
    .terms = "a3,h6",
    .read_terms = fk_read_squares,
    .amend = fk_unsettle_men,
};

/* ---- Masand ---- */

static bool sees(const struct board *board, squares man, int target)
{
    return fk_observers(board, board->side, target, BY_PLAYING) & man;
}

static void turn_those_seen(struct board *board, const struct event *event)
{
    squares mover = mover_of(board, event) & board->sides[board->side];
    bool checks = false;
    FOR_EACH_SQUARE (royal, mover ? royals(board, opponent(board->side)) : NO_SQUARES)
        checks |= sees(board, mover, royal);
    if (!checks || !fk_in_check(board, opponent(board->side)))
        return;
    FOR_EACH_SQUARE (square, all_pieces(board) & ~mover & ~all_royals(board))
        if (sees(board, mover, square))
            fk_recolour(board, event, FK_IS_TURNED, square);
}

static squares direct_checks(const struct board *board, struct steps steps)
{
    if (steps.type != FK_MOVE || !promises(board, ADDS_NO_ATTACK))
        return steps.to;
    return steps.to & posts_against_royals(board, board->side, steps.piece);
}

/* A king who is safe checks no other. */
static squares moves_of_kings(const struct board *board, enum side side, int kind, int from,
                              bool for_good)
{
    return if_so(kind == KING && has_one_king(board),
                 moves_of_royals(board, side, kind, from, for_good));
}

const struct option fk_option_masand = {
    CONDITION("masand"),
    .summary = "a man who checks recolours all that he attacks or guards",
    .words =
        "Where the man who has moved gives check himself, every man that he attacks or guards, "
        "other than a king, changes colour.",
    .module = &(const struct rule_hooks){.after_step = turn_those_seen,
                                         .concerns = direct_checks,
                                         .surprises = direct_checks,
                                         .assures = moves_of_kings},
    .amend = fk_unsettle_men,
};
