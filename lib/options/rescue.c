/* A piece that reaches the eighth rank may rescue a lost one, which enters from the pocket. What is
 * lost follows from what is left, so the rule keeps no list. */
#include "options/turn_order.h"

#include "rules/captures_to_hand.h"

/* Only recapture marks drops, and it never joins this rule. */
enum { FORMER_CHAPLAIN_BIT = DROPPED_BIT };

static squares former_chaplains(const struct board *board)
{
    return board->layers[KINDS + FORMER_CHAPLAIN_BIT] & board->sides[board->side];
}

/* The pieces of a kind that have always been of it; for Towers, their stones. */
static int count_unpromoted(const struct board *board, int kind)
{
    squares set =
        pieces(board, board->side, kind) & ~promoted_pieces(board) & ~former_chaplains(board);
    if (!rules_of(board)->facts.pieces[kind].is_stack)
        return size_of(set);
    int stones = 0;
    FOR_EACH_SQUARE (square, pieces(board, board->side, kind))
        stones += height_at(board, square);
    return stones;
}

static int count_at_start(const struct fk_facts *game, int kind)
{
    if (kind == QUEEN && game->pieces[QUEEN].is_stack)
        return FIRST_TOWER + (game->pieces[PAWN].letter ? 0 : GRID);
    bool shares_slot = kind != BISHOP && kind != ROOK && game->pieces[SECOND_KNIGHT].letter;
    return kind == QUEEN || shares_slot ? 1 : 2;
}

/* A Monk that has separated lives on in either half, and a Chaplain in what it has become. */
static bool is_lost(const struct board *board, int kind)
{
    int left = count_unpromoted(board, kind) + board->pocket[board->side][kind];
    if (kind == BISHOP) {
        int ferzes = count_unpromoted(board, SECOND_BISHOP);
        int wazirs = count_unpromoted(board, THIRD_BISHOP);
        left += (ferzes > wazirs ? ferzes : wazirs) + size_of(former_chaplains(board));
    }
    return left < count_at_start(&rules_of(board)->facts, kind);
}

static unsigned lost_kinds(const struct board *board)
{
    unsigned lost = 0;
    for (int kind = 0; kind < FK_KINDS; kind++)
        if (rules_of(board)->pocket_kinds >> kind & 1 && is_lost(board, kind))
            lost |= 1U << kind;
    return lost;
}

/* An explosion or a seppuku may cost the piece that the same step then rescues. */
static bool has_lost_a_piece(const struct board *board)
{
    return !promises(board, PLAIN_MOVES | ADDS_NO_ATTACK | REMOVES_NO_ATTACK) || lost_kinds(board);
}

/* The step ends on the mover's king, where it takes nothing. */
static bool offer_rescues(struct generator *gen)
{
    struct steps steps = steps_on(pieces(gen->board, gen->us, KING), RESCUE, NO_PIECE);
    unsigned kinds = is_offered(gen->board, RESCUE) ? lost_kinds(gen->board) : 0;
    for (; kinds; kinds &= kinds - 1) {
        steps.detail = (uint32_t)__builtin_ctz(kinds);
        if (!fk_offer(gen, steps))
            return false;
    }
    return true;
}

static bool is_officer(int kind)
{
    return kind != PAWN && kind != SECOND_PAWN && kind != KING && kind != NO_PIECE;
}

static void open_or_rescue(struct board *board, const struct event *event)
{
    struct fk_step step = event->step;
    squares eighth = last_rank(board->side);
    mark_promotion(board, event);
    if (step.type == FK_PROMOTION && step.piece == BISHOP) {
        bool was_pawn = has(promoted_pieces(event->before), step.from);
        board->layers[KINDS + (was_pawn ? PROMOTED_BIT : FORMER_CHAPLAIN_BIT)] |= only(step.to);
    }
    if (step.type == RESCUE)
        board->pocket[board->side][step.detail]++;
    else if (is_move(step) && is_officer(step.piece) && has(eighth, step.to) &&
             !has(eighth, step.from))
        open_part(board, RESCUE);
}

static bool objects_to_rescue(const struct fk_position *position, struct fk_text text,
                              struct fk_error *error)
{
    const struct board *board = board_of(position);
    if (!is_offered(board, RESCUE) || text.length != 2 || text.start[0] != '^')
        return false;
    if (!lost_kinds(board))
        return fk_object(error, "%s has lost no piece to rescue", fk_name_of_side(board->side));
    return fk_object(error, "only a lost piece is rescued: for %s, %s",
                     fk_name_of_side(board->side),
                     fk_any_of_kinds(&rules_of(board)->facts, lost_kinds(board)).text);
}

static bool objects_to_entry(const struct fk_setup *setup, struct fk_step step,
                             struct fk_error *error)
{
    return step.type == FK_DROP && !has(last_rank(!setup->side), step.to) &&
           fk_object(error, "a rescued piece enters on its side's first rank");
}

static void open_pockets(struct rules *rules)
{
    rules->facts.has_pocket = true;
    rules->pocket_kinds = OFFICERS;
    if (rules->facts.pieces[SECOND_KNIGHT].letter)
        rules->pocket_kinds |= 1 << SECOND_KNIGHT;
    rules->drop_zone[WHITE] = RANK(0);
    rules->drop_zone[BLACK] = RANK(7);
    add_referee(rules, &promotion_signs);
}

const struct option fk_option_rescue = {
    .name = "rescue",
    .summary = "a piece that reaches the eighth rank may bring back a lost one",
    .slot = RULE_SLOT,
    .module = &(const struct rule_hooks){.steps = offer_rescues,
                                         .after_step = open_or_rescue,
                                         .promises = PLAIN_MOVES,
                                         .may_prolong = has_lost_a_piece},
    .referee =
        &(const struct referee){.objects = objects_to_entry,
                                .objects_to_text = objects_to_rescue,
                                .further_step = "to rescue, when a piece reaches the eighth rank",
                                .sign = '^',
                                .sign_bit = 1 << FORMER_CHAPLAIN_BIT,
                                .changes_material = true},
    .needs = NEEDS_TURN_ORDER,
    .amend = open_pockets,
};
