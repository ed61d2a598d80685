/* Madrasi (Abdul Jabbar Karwatkar, 1979) and its kin: an enemy of the right kind who attacks a man
 * paralyses him or, in Isardam, may not. */
#include "conditions/condition.h"

#define PARALYSED_MEN "which men are paralysed"

struct paralysis {
    bool holds_kings;
    uint8_t grades; /* how much lower the paralyser's kind is, from pawn to queen and round */
};

/* Those of `men`, who are of this kind and side, that a paralyser attacks. */
static squares struck_among(const struct board *board, const struct paralysis *rule, enum side side,
                            int kind, squares men)
{
    enum side them = opponent(side);
    if (rule->grades && kind > QUEEN)
        return NO_SQUARES;
    int striker = rule->grades ? (kind + KING - rule->grades) % KING : kind;
    squares foes = fk_men_moving_as(board, them, striker);
    bool is_in_sight = !HAS_STAGE(board, attackers) && board->en_passant == FK_NO_SQUARE;
    squares struck = NO_SQUARES;
    FOR_EACH_SQUARE (square, foes ? men : NO_SQUARES)
        if ((!is_in_sight || (foes & posts_against(board, them, striker, square))) &&
            (foes & fk_observers(board, them, square, BY_PARALYSIS)))
            struck |= only(square);
    return struck && !rule->holds_kings ? struck & ~royals(board, side) : struck;
}

static const struct rule_hooks madrasi;

static squares permits(const struct board *board, struct steps steps)
{
    squares struck = struck_among(board, terms_of(board, &madrasi), board->side, steps.piece,
                                  origins_among(steps));
    return steps.to & ~destinations_from(steps, struck);
}

static squares unparalysed(const struct board *board, enum side side, squares attackers, int target)
{
    (void)target;
    const struct paralysis *rule = terms_of(board, &madrasi);
    FOR_EACH_SQUARE (from, attackers)
        attackers &= ~struck_among(board, rule, side, kind_at(board, from), only(from));
    return attackers;
}

/* Only a king can paralyse a king, and he takes one step at a time. */
static squares moves_of_free_royals(const struct board *board, enum side side, int kind, int from,
                                    bool for_good)
{
    const struct paralysis *rule = terms_of(board, &madrasi);
    (void)for_good;
    bool is_out_of_reach =
        kind == KING && !HAS_STAGE(board, attackers) &&
        (rule->grades || !(within(2, from) & pieces(board, opponent(side), KING)));
    return if_so(has(royals(board, side), from) && (!rule->holds_kings || is_out_of_reach),
                 ALL_SQUARES);
}

static const struct rule_hooks madrasi = {.assures = moves_of_free_royals,
                                          .threatens = unparalysed,
                                          .permits = permits,
                                          .sight = BY_PARALYSIS};

static bool read_rex(const struct option *option, struct rules *rules, struct fk_text text,
                     void *room, struct fk_error *error)
{
    (void)rules;
    ((struct paralysis *)room)->holds_kings = text.length > 0;
    return text.length == 0 || fk_text_is(text, "rex") ||
           fk_fail(error, 0, "%s has no term %s: it takes rex", option->name, fk_quote(text).text);
}

const struct option fk_option_madrasi = {
    CONDITION("madrasi"),
    .summary = "a man whom an enemy of his kind attacks is paralysed",
    .words =
        "A man whom an enemy of his own kind attacks cannot move, capture or give check, though "
        "he still paralyses. Kings are exempt, but for the term rex.",
    .module = &madrasi,
    .terms = "rex",
    .read_terms = read_rex,
    .decides = {PARALYSED_MEN},
};

const struct option fk_option_eiffel = {
    CONDITION("eiffel"),
    .summary = "pawn paralyses knight, knight bishop, and so on round",
    .words =
        "By attacking him, a pawn paralyses an enemy knight, a knight a bishop, a bishop a rook, a "
        "rook a queen and a queen a pawn. A paralysed man cannot move, capture or give check, "
        "though he still paralyses.",
    .module = &madrasi,
    .row = &(const struct paralysis){.holds_kings = true, .grades = 1},
    .decides = {PARALYSED_MEN},
};

static bool has_no_paralysis(const struct board *board, const struct event *event)
{
    (void)event;
    static const struct paralysis rule = {0};
    FOR_EACH_KIND(board, kind,
                  for (enum side side = WHITE; side <= BLACK;
                       side++) if (pieces(board, side, kind) &&
                                   struck_among(board, &rule, side, kind,
                                                pieces(board, side, kind))) return false);
    return true;
}

const struct option fk_option_isardam = {
    CONDITION("isardam"),
    .summary = "no man may come to attack an enemy of his kind",
    .words =
        "A move is illegal if a man, other than a king, then attacks an enemy of his own kind. A "
        "king is not in check where his capture would be illegal so.",
    .module = &(const struct rule_hooks){.threatens = fk_able_captors,
                                         .allows = has_no_paralysis,
                                         .sight = BY_PLAYING},
    .decides = {PARALYSED_MEN},
};
