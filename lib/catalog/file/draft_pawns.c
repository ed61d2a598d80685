/* Promotion, long first steps and en passant. */
#include "catalog/file/draft.h"

static void mark_promoting_kinds(struct draft *draft)
{
    struct rules *rules = draft->rules;
    unsigned kinds = fk_kinds_of(draft, of_either_side(draft->from->promoting));
    if (kinds >> KING & 1)
        fk_refuse_draft(draft, "pawnTypes", "a king cannot promote as a pawn does");
    for (int kind = 0; kind < FK_KINDS; kind++)
        rules->pieces[kind].promotes = (kinds >> kind & 1) && !rules->pieces[kind].is_pawn &&
                                       !rules->facts.pieces[kind].is_stack;
}

void fk_draft_promotion(struct draft *draft)
{
    const struct description *from = draft->from;
    struct promotion *promotions = draft->rules->pawns.promotions;
    mark_promoting_kinds(draft);
    if (!is_open_subject(draft, PROMOTION))
        return;
    for (int i = 0; i < MOST_PROMOTION_ZONES; i++)
        promotions[i] = (struct promotion){0};
    for (enum side side = WHITE; side <= BLACK; side++) {
        promotions[side].zone[side] = fk_on_board(draft, from->promotion_zone[side]);
        promotions[side].kinds = fk_kinds_of(draft, from->promotions[side]);
        if ((promotions[side].kinds & 1 << PAWN) || (from->promotions[side] & only_type(KING))) {
            fk_refuse_draft(draft, "promotionPieceTypes",
                            "nothing can promote to a pawn or a king");
            return;
        }
        promotions[side].kinds |= from->pawns_must_promote ? 0 : 1 << PAWN;
    }
}

static bool has_initial_move(const struct rules *rules)
{
    for (int kind = 0; kind < rules->facts.kinds; kind++)
        for (int i = 0; i < MOST_GAITS; i++)
            if (rules->pieces[kind].gaits[i].need == A_START_SQUARE)
                return true;
    return false;
}

static bool set_strides(struct draft *draft)
{
    const struct description *from = draft->from;
    struct pawn_rules *pawns = &draft->rules->pawns;
    region triple[2];
    for (enum side side = WHITE; side <= BLACK; side++) {
        pawns->start[side] =
            from->has_double_step ? fk_on_board(draft, from->double_step[side]) : 0;
        triple[side] = fk_on_board(draft, from->triple_step[side]);
    }
    pawns->first_stride = pawns->start[WHITE] || pawns->start[BLACK] ? 2 : 1;
    if (!triple[WHITE] && !triple[BLACK])
        return true;
    pawns->first_stride = 3;
    return (triple[WHITE] == pawns->start[WHITE] && triple[BLACK] == pawns->start[BLACK]) ||
           fk_refuse_draft(draft, "tripleStepRegion",
                           "each side's must be that of its double step");
}

static void set_en_passant(struct draft *draft)
{
    const struct description *from = draft->from;
    struct rules *rules = draft->rules;
    region white = fk_on_board(draft, from->en_passant[WHITE]);
    region black = fk_on_board(draft, from->en_passant[BLACK]);
    rules->pawns.en_passant = false;
    if ((!white && !black) || rules->pawns.first_stride == 1)
        return;
    bool has_pawn = rules->pieces[PAWN].is_pawn;
    bool has_other_pawn =
        of_either_side(from->en_passant_types) & draft->present & ~only_type(PAWN);
    if ((white & black) != rules->board ||
        has_pawn + has_other_pawn + has_initial_move(rules) > 1 ||
        (has_pawn && rules->pawns.first_stride > 2))
        fk_refuse_draft(draft, NULL,
                        "en passant is supported only between built-in pawns, after a double step; "
                        "this game needs enPassantRegion = -");
    rules->pawns.en_passant = has_pawn;
}

void fk_draft_strides(struct draft *draft)
{
    if (is_open_subject(draft, STRIDES) && set_strides(draft))
        set_en_passant(draft);
    draft->rules->pawns.en_passant &=
        draft->rules->pieces[PAWN].is_pawn || !is_open_subject(draft, PIECES);
}
