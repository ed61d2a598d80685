#include "catalog/rule_sheet.h"

#include "catalog/betza.h"
#include "game/survey.h"
#include "notation/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct builder {
    const struct design *design;
    const struct run_time_kernel *kernel;
    struct made_game *game;
    struct rules *rules;
    type_set present;
    uint8_t kinds[PIECE_TYPES]; /* of the types that are present */
    const char *key;
    struct fk_error *error;
};

static bool refuse(struct builder *builder, const char *key, const char *why)
{
    builder->key = key;
    return fk_fail(builder->error, 0, "%s: %s", key, why);
}

static type_set only_type(int type)
{
    return (type_set)1 << type;
}

static region on_board(const struct builder *builder, region squares)
{
    const struct fk_facts *facts = &builder->rules->facts;
    region kept = 0;
    for (int rank = 0; rank < facts->ranks; rank++)
        kept |= (squares >> rank * DESIGN_STRIDE & ((1U << facts->files) - 1))
                << rank * facts->stride;
    return kept;
}

static uint16_t kinds_of(const struct builder *builder, type_set types)
{
    unsigned kinds = 0;
    for (types &= builder->present; types; types &= types - 1)
        kinds |= 1U << builder->kinds[__builtin_ctzll(types)];
    return (uint16_t)kinds;
}

static void describe_piece(struct builder *builder, int type, int kind)
{
    const char *betza = builder->design->betza[type];
    struct phrase *name = &builder->game->piece_names[kind];
    struct phrase *moves = &builder->game->piece_moves[kind];
    char letter = builder->design->letters[type];
    const char *usual =
        type < STOCK_PIECES ? fk_stock_pieces[type].name : fk_usual_piece_name(betza);
    (void)snprintf(name->text, sizeof name->text, "fairy %c", letter);
    (void)snprintf(moves->text, sizeof moves->text,
                   betza[0] ? "moves as %s in Betza's notation" : "never moves%s", betza);
    builder->rules->facts.pieces[kind] =
        (struct fk_piece_facts){.letter = letter, .name = usual ? usual : name->text};
    bool is_orthodox = type <= KING && strcmp(betza, fk_stock_pieces[type].betza) == 0;
    builder->rules->pieces[kind].goes =
        is_orthodox ? fk_builtin_variant(0)->rules->pieces[type].goes : moves->text;
}

static bool add_piece(struct builder *builder, int type, int kind)
{
    struct rules *rules = builder->rules;
    struct piece *piece = &rules->pieces[kind];
    builder->kinds[type] = (uint8_t)kind;
    if (kind >= rules->facts.kinds)
        rules->facts.kinds = (uint8_t)(kind + 1);
    describe_piece(builder, type, kind);
    piece->is_pawn = type == PAWN;
    piece->promotes = type != PAWN && (builder->design->promoting_types & only_type(type));
    return fk_read_betza(piece->gaits, fk_text_of(builder->design->betza[type]), builder->error);
}

static type_set castling_rooks(const struct builder *builder)
{
    return builder->design->has_castling ? builder->design->castling_rooks & builder->present : 0;
}

/* The rook's slot castles, and the pawn's is what promoted pieces turn back into. */
static int usual_slot(const struct builder *builder, int type)
{
    type_set pawns = builder->present & (builder->design->promoting_types | only_type(PAWN));
    if (only_type(type) == (pawns & -pawns))
        return PAWN;
    if (only_type(type) == castling_rooks(builder))
        return ROOK;
    return type <= KING && !(type == ROOK && castling_rooks(builder)) ? type : -1;
}

static bool add_pieces(struct builder *builder)
{
    const struct design *design = builder->design;
    type_set rooks = castling_rooks(builder);
    if (!design->letters[KING])
        return refuse(builder, "king", "a game needs a king, as in king = k");
    if (design->promoting_types & only_type(KING))
        return refuse(builder, "pawnTypes", "a king cannot promote");
    if ((rooks & (rooks - 1)) || (rooks & (design->promoting_types | 1 << PAWN | 1 << KING)))
        return refuse(builder, "castlingRookPiece", "only one type of officer can castle");
    for (type_set types = builder->present; types; types &= types - 1) {
        int type = __builtin_ctzll(types);
        int kind = usual_slot(builder, type) >= 0 ? usual_slot(builder, type)
                                                  : builder->rules->facts.kinds;
        if (kind == FK_KINDS)
            return fk_fail(builder->error, 0,
                           "a game may have %d types of piece besides those of chess",
                           FK_KINDS - ORTHODOX_KINDS);
        if (!add_piece(builder, type, kind))
            return false;
    }
    return true;
}

static bool has_initial_move(const struct rules *rules)
{
    for (int kind = 0; kind < rules->facts.kinds; kind++)
        for (int i = 0; i < MOST_GAITS; i++)
            if (rules->pieces[kind].gaits[i].need == A_START_SQUARE)
                return true;
    return false;
}

static bool set_strides(struct builder *builder)
{
    const struct design *design = builder->design;
    struct pawn_rules *pawns = &builder->rules->pawns;
    region triple[2];
    for (enum side side = WHITE; side <= BLACK; side++) {
        pawns->start[side] =
            design->has_double_step ? on_board(builder, design->double_step[side]) : 0;
        triple[side] = on_board(builder, design->triple_step[side]);
    }
    pawns->first_stride = pawns->start[WHITE] || pawns->start[BLACK] ? 2 : 1;
    if (!triple[WHITE] && !triple[BLACK])
        return true;
    pawns->first_stride = 3;
    return (triple[WHITE] == pawns->start[WHITE] && triple[BLACK] == pawns->start[BLACK]) ||
           refuse(builder, "tripleStepRegion", "each side's must be that of its double step");
}

static bool set_en_passant(struct builder *builder)
{
    const struct design *design = builder->design;
    struct rules *rules = builder->rules;
    region white = on_board(builder, design->en_passant[WHITE]);
    region black = on_board(builder, design->en_passant[BLACK]);
    if ((!white && !black) || rules->pawns.first_stride == 1)
        return true;
    if ((white & black) != rules->board)
        return refuse(builder, "enPassantRegion", "it must be the whole board, or - for none");
    bool has_pawn = rules->pieces[PAWN].is_pawn;
    bool has_other_pawn = design->pawn_types & builder->present & ~only_type(PAWN);
    if (has_pawn + has_other_pawn + has_initial_move(rules) > 1 ||
        (has_pawn && rules->pawns.first_stride > 2))
        return fk_fail(builder->error, 0,
                       "en passant is supported only between built-in pawns, after a double step; "
                       "this game needs enPassantRegion = -");
    rules->pawns.en_passant = has_pawn;
    return true;
}

static bool set_promotions(struct builder *builder)
{
    for (enum side side = WHITE; side <= BLACK; side++) {
        struct promotion *promotion = &builder->rules->pawns.promotions[side];
        promotion->zone[side] = on_board(builder, builder->design->promotion_zone[side]);
        promotion->kinds = kinds_of(builder, builder->design->promotions[side]);
        if (promotion->kinds & (1 << PAWN | 1 << KING))
            return refuse(builder, "promotionPieceTypes",
                          "nothing can promote to a pawn or a king");
        if (!builder->design->must_promote)
            promotion->kinds |= 1 << PAWN;
    }
    return true;
}

static bool has_second_pawn(const struct builder *builder)
{
    return kinds_of(builder, builder->design->promoting_types) & ~(1 << PAWN);
}

static bool set_pockets(struct builder *builder)
{
    const struct design *design = builder->design;
    struct rules *rules = builder->rules;
    if (!design->has_drops && !design->captures_to_hand)
        return true;
    rules->facts.has_pocket = true;
    rules->pocket_kinds = kinds_of(builder, ~only_type(KING));
    for (unsigned side = WHITE; design->has_drops && side <= BLACK; side++) {
        region first_rank = (region)((1U << design->files) - 1)
                            << back_rank_in(&rules->facts, side) * rules->facts.stride;
        rules->drop_zone[side] = on_board(builder, design->drop_zone[side]);
        if (rules->pieces[PAWN].is_pawn && !design->drops_pawns_on_first_rank)
            rules->no_pawn_drop[side] |= first_rank;
        if (rules->pieces[PAWN].is_pawn && !design->drops_pawns_to_promote)
            rules->no_pawn_drop[side] |= rules->pawns.promotions[side].zone[side];
    }
    if (design->captures_to_hand)
        add_module(rules, builder->kernel->module_named("captures-to-hand"));
    if (!design->captures_to_hand || design->keeps_promotions)
        return true;
    add_module(rules, builder->kernel->module_named("marks-promotions"));
    add_referee(rules, builder->kernel->promotion_signs);
    return !has_second_pawn(builder) ||
           refuse(builder, "capturesToHand", "with two types of pawn it needs dropLoop = true");
}

static void allow_for_material(struct builder *builder)
{
    static const struct referee any_material = {.changes_material = true};
    if (builder->design->captures_to_hand || has_second_pawn(builder))
        add_referee(builder->rules, &any_material);
}

static bool blame_start(struct builder *builder)
{
    struct fk_error cause = *builder->error;
    return refuse(builder, "startFen", cause.message);
}

/* A start position may leave out its rights and en-passant square before its counters. */
static bool read_start(struct builder *builder, struct fk_setup *start)
{
    const char *fen = builder->design->start;
    struct fk_text rest = fk_text_of(fen);
    int fields = 0;
    for (struct fk_text ahead = rest; fields < 4; rest = ahead, fields++)
        if (is_digit(byte_at(fk_take_word(&ahead), 0)) && fields >= 2)
            break;
    struct made_game *game = builder->game;
    (void)snprintf(game->start, sizeof game->start, "%.*s%.*s%s", (int)(rest.start - fen), fen,
                   2 * (4 - fields), " - -", rest.start);
    return fk_read_fen(start, &game->variant, fk_text_of(game->start), builder->error) ||
           blame_start(builder);
}

/* The files of a side's king and castling rooks at the start, or -1. */
struct home {
    int king, rooks[2];
};

static struct home home_of(const struct builder *builder, const struct fk_setup *start,
                           unsigned side)
{
    const struct fk_facts *facts = &builder->rules->facts;
    int rank = castling_rank_of(builder->rules, side);
    const struct fk_cell *cells = &start->cells[fk_square_at(facts, 0, rank)];
    struct home home = {-1, {-1, -1}};
    for (int file = 0; file < facts->files; file++) {
        if (cell_holds(cells[file], side, KING))
            home.king = file;
        else if (!cell_holds(cells[file], side, ROOK))
            continue;
        else if (home.king >= 0 && file < builder->design->rook_file[KING_SIDE])
            home.rooks[KING_SIDE] = file;
        else if (home.king < 0 && home.rooks[QUEEN_SIDE] < 0 &&
                 file + 1 >= builder->design->rook_file[QUEEN_SIDE])
            home.rooks[QUEEN_SIDE] = file;
    }
    return home.king >= 0 ? home : (struct home){-1, {-1, -1}};
}

/* The file that both sides start on; where neither has the piece at home, `usual`. */
static uint8_t shared_file(struct castling_rules *castling, int white, int black, int usual)
{
    castling->from_any_file |= white >= 0 && black >= 0 && white != black;
    return (uint8_t)(white >= 0 ? white : black >= 0 ? black : usual);
}

/* Coordinates could not tell castling from the king's own move. */
static bool king_could_go(const struct piece *king, int files)
{
    for (int i = 0; i < MOST_GAITS; i++)
        if (!king->gaits[i].aside && (king->gaits[i].directions & (EAST | WEST)) &&
            (king->gaits[i].rides || king->gaits[i].ahead == files))
            return true;
    return files == 0;
}

static bool set_wing(struct builder *builder, const struct home homes[2], enum wing wing)
{
    struct castling_rules *castling = &builder->rules->castling;
    int files = builder->design->files;
    int king_to = builder->design->king_to[wing] - 1;
    int rook_to = wing == KING_SIDE ? king_to - 1 : king_to + 1;
    castling->king_to[wing] = (uint8_t)king_to;
    castling->rook_to[wing] = (uint8_t)rook_to;
    castling->rook_from[wing] =
        shared_file(castling, homes[WHITE].rooks[wing], homes[BLACK].rooks[wing],
                    wing == KING_SIDE ? files - 1 : 0);
    castling->names_rook[wing] =
        king_could_go(&builder->rules->pieces[KING], abs(king_to - castling->king_from));
    return king_to < files && rook_to >= 0 && rook_to < files;
}

static bool names_castling(const char *fen)
{
    struct fk_text rest = fk_text_of(fen);
    fk_take_word(&rest);
    fk_take_word(&rest);
    return is_capital(capital_of(byte_at(fk_take_word(&rest), 0)));
}

/* A game that inherits castling which cannot fit its board need not turn it off. */
static bool set_castling(struct builder *builder, const struct fk_setup *start)
{
    const struct design *design = builder->design;
    struct castling_rules *castling = &builder->rules->castling;
    if (!castling_rooks(builder))
        return true;
    if (design->castling_kings != only_type(KING))
        return refuse(builder, "castlingKingPiece", "only the king can castle");
    if (design->castling_rank > design->ranks)
        return refuse(builder, "castlingRank", "the board has no such rank");
    *castling = (struct castling_rules){.is_allowed = true,
                                        .from_any_file = design->is_chess960,
                                        .is_judged_in_place = true,
                                        .rank = (uint8_t)(design->castling_rank - 1)};
    struct home homes[2] = {home_of(builder, start, WHITE), home_of(builder, start, BLACK)};
    castling->king_from =
        shared_file(castling, homes[WHITE].king, homes[BLACK].king, design->king_file - 1);
    if (set_wing(builder, homes, KING_SIDE) && set_wing(builder, homes, QUEEN_SIDE) &&
        castling->king_from < design->files)
        return true;
    *castling = (struct castling_rules){0};
    return !names_castling(design->start) ||
           fk_fail(builder->error, 0,
                   "castling would leave the board: set castlingKingsideFile and "
                   "castlingQueensideFile, or castling = false");
}

/* Castling rights that the game or its board rule out are dropped, as a child inherits many. */
static bool set_start(struct builder *builder)
{
    struct fk_setup start;
    struct fk_position position;
    if (!read_start(builder, &start) || !set_castling(builder, &start) ||
        !read_start(builder, &start))
        return false;
    if (fk_set_up(&position, &start, builder->error) == FK_NOT_SET_UP)
        return blame_start(builder);
    char canonical[FK_FEN_SIZE];
    memcpy(builder->game->start, canonical, fk_write_fen(&position, canonical) + 1);
    return true;
}

static bool build(struct builder *builder)
{
    for (int type = 0; type < PIECE_TYPES; type++)
        builder->present |= builder->design->letters[type] ? only_type(type) : 0;
    builder->rules->board = on_board(builder, ~(region)0);
    return add_pieces(builder) && set_strides(builder) && set_en_passant(builder) &&
           set_promotions(builder) && set_pockets(builder) &&
           fk_equip_game(builder->game, builder->error) && set_start(builder);
}

struct made_game *fk_game_of_design(const struct design *design, const char *name, const char **key,
                                    struct fk_error *error)
{
    bool is_narrow = design->files <= 8 && design->ranks <= 8;
    const struct run_time_kernel *kernel = is_narrow ? &fk_narrow_kernel : &fk_wide_kernel;
    struct rules blank = {.facts = {.files = design->files,
                                    .ranks = design->ranks,
                                    .stride = kernel->stride,
                                    .first_rank = 1,
                                    .kinds = ORTHODOX_KINDS}};
    struct made_game *game = fk_new_made_game(&(struct fk_variant){.rules = &blank}, name, error);
    if (!game)
        return NULL;
    (void)snprintf(game->summary, sizeof game->summary, "a game on %dx%d, from a variant file",
                   design->files, design->ranks);
    struct builder builder = {
        .design = design, .kernel = kernel, .game = game, .rules = &game->rules, .error = error};
    if (build(&builder)) {
        allow_for_material(&builder);
        return game;
    }
    *key = builder.key;
    fk_free_made_game(game);
    return NULL;
}
