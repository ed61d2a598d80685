/* What conditions do to a man once a step is made, and the list of those effects. */
#include "conditions/condition.h"

static struct fk_cell cell_of(const struct victim *man)
{
    if (!man)
        return (struct fk_cell){.occupant = FK_EMPTY};
    return (struct fk_cell){
        .occupant = FK_PIECE, .side = man->side, .kind = man->kind, .mark = man->mark};
}

void fk_note_effect(const struct event *event, enum fk_effect_type type,
                    const struct victim *before, const struct victim *after)
{
    struct fk_effects *effects = event->choices->effects;
    if (RARELY(effects) && effects->count < FK_MOST_EFFECTS)
        effects->list[effects->count++] =
            (struct fk_effect){(uint8_t)type, (before ? before : after)->square, after->square,
                               cell_of(before), cell_of(after)};
}

static bool is_ready_to_castle(const struct board *board, struct victim man)
{
    const struct castling_rules *rule = &rules_of(board)->castling;
    int file = file_of(man.square);
    if (!rule->is_allowed || rule->from_any_file ||
        rank_of(man.square) != (man.side == WHITE ? rule->rank : GRID - 1 - rule->rank))
        return false;
    if (man.kind == KING)
        return file == rule->king_from;
    return man.kind == ROOK && (file == rule->rook_from[0] || file == rule->rook_from[1]);
}

static void put_man(struct board *board, struct victim man)
{
    put_piece(board, man.side, man.kind, man.square);
    if (man.mark)
        flip_mark(board, man.square, man.mark);
    if (has(neutral_men(board), man.square))
        man.side = rank_of(man.square) == GRID - 1;
    board->rights |= if_so(is_ready_to_castle(board, man), only(man.square));
}

void fk_remake(struct board *board, const struct event *event, enum fk_effect_type type,
               struct victim man)
{
    struct victim before = man_on(board, man.square);
    if (memcmp(&before, &man, sizeof man) == 0)
        return;
    remove_pieces(board, only(man.square));
    put_man(board, man);
    fk_note_effect(event, type, &before, &man);
}

void fk_recolour(struct board *board, const struct event *event, enum fk_effect_type type,
                 int square)
{
    if (has(neutral_men(board), square))
        return;
    struct victim man = man_on(board, square);
    man.side = !man.side;
    fk_remake(board, event, type, man);
}

void fk_promote(struct board *board, const struct event *event, struct victim man)
{
    if (!is_pawn_kind(board, man.kind) || !has(promotion_zone(board, man.side), man.square))
        return;
    int kind = choose_kind(event, promotion_kinds(board, man.side, man.square));
    if (kind == NO_CHOICE)
        return;
    man.kind = (uint8_t)kind;
    fk_remake(board, event, FK_BECOMES, man);
    fk_offer_chameleon(board, event, man.square);
}

void fk_bring_on(struct board *board, const struct event *event, struct victim man,
                 const struct victim *former)
{
    put_man(board, man);
    fk_note_effect(event, former ? FK_IS_CARRIED : FK_APPEARS, former, &man);
    fk_promote(board, event, man);
}

void fk_let_pawns_stand_anywhere(struct rules *rules)
{
    if (rules->pawns.stand_anywhere)
        return;
    rules->pawns.stand_anywhere = true;
    rules->pawns.idle[WHITE] = RANK(0) & ~rules->pawns.start[WHITE];
    rules->pawns.idle[BLACK] = RANK(7) & ~rules->pawns.start[BLACK];
}

static bool accepts_rights(const struct fk_setup *setup, struct fk_error *error)
{
    const struct board board = {.rules = rules_of_setup(setup)};
    for (int square = 0; square < SQUARES; square++) {
        struct fk_cell cell = setup->cells[square];
        if (cell.has_right && (cell.kind == ROOK || cell.kind == KING) &&
            board.rules->castling.is_allowed && !board.rules->castling.from_any_file &&
            !is_ready_to_castle(&board,
                                (struct victim){cell.side, cell.kind, 0, (fk_square)square}))
            return fk_fail(error, 0, "%s has a castling right, but is not at home",
                           fk_occupant_on(setup, (fk_square)square).text);
    }
    return true;
}

void fk_unsettle_men(struct rules *rules)
{
    static const struct referee referee = {.accepts = accepts_rights, .changes_material = true};
    add_referee(rules, &referee);
    fk_let_pawns_stand_anywhere(rules);
    rules->castling.all_keep_rights = rules->castling.is_allowed;
}
