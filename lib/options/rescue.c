/* A piece that reaches the eighth rank may rescue a lost one, which enters from the pocket. What is
 * lost follows from what is left, so the rule keeps no list. */
#include "options/turn_order.h"

#include "rules/captures_to_hand.h"

static bool offer_rescues(struct generator *gen);

static void spell_rescue(struct pen *pen, struct fk_step step)
{
    fk_pen_piece(pen, step.detail);
}

/* Its detail is the kind. */
static const struct step_type rescuing = {'^', spell_rescue, REWARD, offer_rescues,
                                          .description = "a rescue (^ and a letter)"};

/* On what an officer has promoted to, which still counts as that officer. */
static const struct mark former_officer = {'^', .lasts = true};

static const struct rule_hooks module;

/* The module's terms: how many men, or stones, each side starts with. */
struct armies {
    uint8_t men[2][FK_KINDS];
};

static void count_armies(const struct fk_setup *start, void *room)
{
    struct armies *armies = room;
    for (const struct fk_cell *cell = start->cells; cell < start->cells + FK_SQUARES; cell++) {
        uint8_t count = game_of_setup(start)->pieces[cell->kind].is_stack ? cell->mark : 1;
        if (cell->occupant == FK_PIECE)
            armies->men[cell->side][cell->kind] += count;
    }
}

static squares former_officers(const struct board *board)
{
    return board->layers[KINDS + mark_bit(board, &former_officer)] & board->sides[board->side];
}

/* The pieces of a kind that have always been of it; for stacks, their stones. */
static int count_unpromoted(const struct board *board, int kind)
{
    squares set = pieces(board, board->side, kind);
    if (!rules_of(board)->facts.pieces[kind].is_stack)
        return size_of(set & ~promoted_pieces(board) & ~former_officers(board));
    int stones = 0;
    FOR_EACH_SQUARE (square, set)
        stones += height_at(board, square);
    return stones;
}

/* A piece that has separated lives on in either half. */
static int count_separated(const struct board *board, int slot)
{
    int most = 0;
    for (int kind = ORTHODOX_KINDS; kind < rules_of(board)->facts.kinds; kind++)
        if (rules_of(board)->pieces[kind].is_half && slot_of(rules_of(board), kind) == slot &&
            count_unpromoted(board, kind) > most)
            most = count_unpromoted(board, kind);
    return most;
}

static bool is_lost(const struct board *board, int kind)
{
    const struct armies *at_first = terms_of(board, &module);
    int left = count_unpromoted(board, kind) + count_separated(board, kind) +
               board->pocket[board->side][kind];
    if (rules_of(board)->pieces[kind].may_promote)
        left += size_of(former_officers(board));
    return left < at_first->men[board->side][kind];
}

static unsigned lost_kinds(const struct board *board)
{
    unsigned lost = 0;
    for (int kind = 0; kind < FK_KINDS; kind++)
        if (rules_of(board)->pocket_kinds >> kind & 1 && is_lost(board, kind))
            lost |= 1U << kind;
    return lost;
}

/* Under some rules a step may cost the very piece that it then rescues. */
static bool may_rescue(const struct board *board)
{
    return !promises(board, PLAIN_MOVES) || lost_kinds(board);
}

/* The step ends on the mover's king, where it takes nothing. */
static bool offer_rescues(struct generator *gen)
{
    struct steps steps =
        steps_on(pieces(gen->board, gen->us, KING), type_of(gen->board, &rescuing), NO_PIECE);
    FOR_EACH_SQUARE (kind, lost_kinds(gen->board)) {
        steps.detail = (uint32_t)kind;
        if (!fk_offer(gen, steps))
            return false;
    }
    return true;
}

static bool is_officer(const struct board *board, int kind)
{
    return kind != PAWN && !is_pawn_kind(board, kind) && kind != KING && kind != NO_PIECE;
}

static squares arrivals_among(const struct board *board, struct steps steps)
{
    return if_so(is_officer(board, steps.piece), steps.to & last_rank(board, board->side));
}

static void open_or_rescue(struct board *board, const struct event *event)
{
    struct fk_step step = event->step;
    squares eighth = last_rank(board, board->side);
    mark_promotion(board, event);
    if (step.type == FK_PROMOTION && rules_of(board)->pieces[step.piece].may_promote) {
        bool was_pawn = has(promoted_pieces(event->before), step.from);
        board->layers[KINDS + (was_pawn ? PROMOTED_BIT : mark_bit(board, &former_officer))] |=
            only(step.to);
    }
    if (is_of_type(board, step, &rescuing))
        board->pocket[board->side][step.detail]++;
    else if (is_move(step) && is_officer(board, step.piece) && has(eighth, step.to) &&
             !has(eighth, step.from))
        open_part(board, &rescuing);
}

static const struct rule_hooks module = {.after_step = open_or_rescue,
                                         .may_prolong = may_rescue,
                                         .prolonging = arrivals_among,
                                         .promises = PLAIN_MOVES};

static bool objects_to_rescue(const struct fk_position *position, struct fk_text text,
                              struct fk_error *error)
{
    const struct board *board = board_of(position);
    if (!is_offered(board, &rescuing) || text.length != 2 || text.start[0] != '^')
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
    return step.type == FK_DROP &&
           !region_has(rules_of_setup(setup)->drop_zone[setup->side], step.to) &&
           fk_object(error, "a rescued piece enters on its side's first rank");
}

static void open_pockets(struct rules *rules)
{
    rules->facts.has_pocket = true;
    rules->pocket_kinds = (uint16_t)fk_officer_kinds(rules);
    rules->drop_zone[WHITE] = RANK(0);
    rules->drop_zone[BLACK] = RANK(rules->facts.ranks - 1);
    rules->signs[PROMOTED_BIT] = PROMOTION_SIGN;
    add_referee(rules, &promotion_signs);
}

const struct option fk_option_rescue = {
    .name = "rescue",
    .summary = "a piece that reaches the eighth rank may bring back a lost one",
    .words = "A player who moves a piece other than a pawn or the king onto the last rank may "
             "rescue one such piece that they have lost. It goes into their pocket. A promoted "
             "pawn is never rescued.",
    .slot = RULE_SLOT,
    .module = &module,
    .referee =
        &(const struct referee){.objects = objects_to_entry,
                                .objects_to_text = objects_to_rescue,
                                .further_step = "to rescue, when a piece reaches the eighth rank",

                                .changes_material = true},
    .steps = {&rescuing},
    .mark = &former_officer,
    .decides = {FATE_OF_VICTIMS},
    .needs = HAS_NO_POCKET | HAS_ONE_KING,
    .amend = open_pockets,
    .study_start = count_armies,
};
