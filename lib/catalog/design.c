/* The keys of a variant file, and their values. */
#include "catalog/design.h"

#include "catalog/betza.h"
#include "catalog/names.h"
#include "game/error.h"
#include "notation/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* A value's reader fills one field of the design. Its errors count from the value's start. */
typedef bool value_reader(void *field, struct fk_text value, const struct design *design,
                          struct fk_error *error);

static bool is_word(struct fk_text text, const char *word)
{
    return text.length == strlen(word) && strncasecmp(text.start, word, text.length) == 0;
}

static bool is_one_letter(struct fk_text text)
{
    return text.length == 1 && is_capital(capital_of(text.start[0]));
}

/* 0 for anything but a number below 100. */
static int small_number(struct fk_text text)
{
    uint32_t number = 0;
    return fk_take_number(&text, 99, &number) && text.length == 0 ? (int)number : 0;
}

static int type_lettered(const struct design *design, char letter)
{
    const char *found = letter ? memchr(design->letters, letter, PIECE_TYPES) : NULL;
    return found ? (int)(found - design->letters) : -1;
}

static region rank_region(int rank)
{
    bool exists = rank >= 1 && rank <= LONGEST_SIDE;
    return exists ? (((region)1 << DESIGN_STRIDE) - 1) << (rank - 1) * DESIGN_STRIDE : 0;
}

static region file_region(int file)
{
    region squares = 0;
    for (int rank = 0; rank < LONGEST_SIDE; rank++)
        squares |= (region)1 << (rank * DESIGN_STRIDE + file - 1);
    return squares;
}

static bool read_flag(void *field, struct fk_text value, const struct design *design,
                      struct fk_error *error)
{
    (void)design;
    *(bool *)field = is_word(value, "true");
    return is_word(value, "true") || is_word(value, "false") ||
           fk_fail(error, 0, "%s is neither true nor false", fk_quote(value).text);
}

static bool read_rank(void *field, struct fk_text value, const struct design *design,
                      struct fk_error *error)
{
    (void)design;
    int rank = small_number(value);
    *(uint8_t *)field = (uint8_t)rank;
    return (rank >= 1 && rank <= LONGEST_SIDE) ||
           fk_fail(error, 0, "%s is not a rank from 1 to 10", fk_quote(value).text);
}

static bool read_file(void *field, struct fk_text value, const struct design *design,
                      struct fk_error *error)
{
    (void)design;
    int file = is_one_letter(value) ? capital_of(value.start[0]) - 'A' + 1 : small_number(value);
    *(uint8_t *)field = (uint8_t)file;
    return (file >= 1 && file <= LONGEST_SIDE) ||
           fk_fail(error, 0, "%s is not a file from a to j, or 1 to 10", fk_quote(value).text);
}

static bool read_fen(void *field, struct fk_text value, const struct design *design,
                     struct fk_error *error)
{
    (void)design;
    if (value.length > LONGEST_START)
        return fk_fail(error, 0, "it may have at most %d bytes", LONGEST_START);
    memcpy(field, value.start, value.length);
    ((char *)field)[value.length] = '\0';
    return true;
}

/* e4, e* or *4; nothing for any other word. */
static region squares_called(struct fk_text word)
{
    struct fk_text digits = {word.start + 1, word.length - 1};
    int file = capital_of(word.start[0]) - 'A' + 1;
    int rank = small_number(digits);
    region squares = ~(region)0;
    if (word.start[0] != '*')
        squares &= file >= 1 && file <= DESIGN_STRIDE ? file_region(file) : 0;
    if (!fk_text_is(digits, "*"))
        squares &= rank_region(rank);
    return squares;
}

static bool read_region(void *field, struct fk_text value, const struct design *design,
                        struct fk_error *error)
{
    (void)design;
    region squares = 0;
    for (struct fk_text rest = value; rest.length > 0 && !fk_text_is(value, "-");) {
        struct fk_text word = fk_take_word(&rest);
        if (!squares_called(word))
            return fk_fail(error, (size_t)(word.start - value.start),
                           "%s is not a square, a rank or a file, such as e4, *4 or e*",
                           fk_quote(word).text);
        squares |= squares_called(word);
    }
    *(region *)field = squares;
    return true;
}

static bool read_types(void *field, struct fk_text value, const struct design *design,
                       struct fk_error *error)
{
    type_set types = 0;
    for (size_t i = 0; i < value.length && !fk_text_is(value, "-"); i++) {
        int type = type_lettered(design, capital_of(value.start[i]));
        if (type >= 0)
            types |= (type_set)1 << type;
        else if (value.start[i] != ' ')
            return fk_fail(error, i, "the game has no piece %s",
                           fk_quote((struct fk_text){value.start + i, 1}).text);
    }
    *(type_set *)field = types;
    return true;
}

/* The older way to give both promotion zones: from this rank onwards, as each side counts. */
static bool read_far_ranks(void *field, struct fk_text value, const struct design *design,
                           struct fk_error *error)
{
    uint8_t nearest = 0;
    if (!read_rank(&nearest, value, design, error))
        return false;
    region *zones = field;
    zones[WHITE] = zones[BLACK] = 0;
    for (int rank = nearest; rank <= design->ranks; rank++) {
        zones[WHITE] |= rank_region(rank);
        zones[BLACK] |= rank_region(design->ranks + 1 - rank);
    }
    return true;
}

/* In the order in which they take effect. A key that has two rows sets two fields. */
static const struct key {
    const char *name;
    value_reader *read;
    size_t field;
} keys[] = {
    {"maxFile", read_file, offsetof(struct design, files)},
    {"maxRank", read_rank, offsetof(struct design, ranks)},
    {"startFen", read_fen, offsetof(struct design, start)},
    {"pawnTypes", read_types, offsetof(struct design, pawn_types)},
    {"pawnTypes", read_types, offsetof(struct design, promoting_types)},
    {"promotionPawnTypes", read_types, offsetof(struct design, promoting_types)},
    {"promotionPieceTypes", read_types, offsetof(struct design, promotions[WHITE])},
    {"promotionPieceTypes", read_types, offsetof(struct design, promotions[BLACK])},
    {"promotionPieceTypesWhite", read_types, offsetof(struct design, promotions[WHITE])},
    {"promotionPieceTypesBlack", read_types, offsetof(struct design, promotions[BLACK])},
    {"promotionRank", read_far_ranks, offsetof(struct design, promotion_zone)},
    {"promotionRegionWhite", read_region, offsetof(struct design, promotion_zone[WHITE])},
    {"promotionRegionBlack", read_region, offsetof(struct design, promotion_zone[BLACK])},
    {"mandatoryPawnPromotion", read_flag, offsetof(struct design, must_promote)},
    {"doubleStep", read_flag, offsetof(struct design, has_double_step)},
    {"doubleStepRegionWhite", read_region, offsetof(struct design, double_step[WHITE])},
    {"doubleStepRegionBlack", read_region, offsetof(struct design, double_step[BLACK])},
    {"tripleStepRegionWhite", read_region, offsetof(struct design, triple_step[WHITE])},
    {"tripleStepRegionBlack", read_region, offsetof(struct design, triple_step[BLACK])},
    {"enPassantRegion", read_region, offsetof(struct design, en_passant[WHITE])},
    {"enPassantRegion", read_region, offsetof(struct design, en_passant[BLACK])},
    {"enPassantRegionWhite", read_region, offsetof(struct design, en_passant[WHITE])},
    {"enPassantRegionBlack", read_region, offsetof(struct design, en_passant[BLACK])},
    {"castling", read_flag, offsetof(struct design, has_castling)},
    {"chess960", read_flag, offsetof(struct design, is_chess960)},
    {"castlingRank", read_rank, offsetof(struct design, castling_rank)},
    {"castlingKingFile", read_file, offsetof(struct design, king_file)},
    {"castlingKingsideFile", read_file, offsetof(struct design, king_to[KING_SIDE])},
    {"castlingQueensideFile", read_file, offsetof(struct design, king_to[QUEEN_SIDE])},
    {"castlingRookKingsideFile", read_file, offsetof(struct design, rook_file[KING_SIDE])},
    {"castlingRookQueensideFile", read_file, offsetof(struct design, rook_file[QUEEN_SIDE])},
    {"castlingKingPiece", read_types, offsetof(struct design, castling_kings)},
    {"castlingRookPiece", read_types, offsetof(struct design, castling_rooks)},
    {"castlingRookPieces", read_types, offsetof(struct design, castling_rooks)},
    {"pieceDrops", read_flag, offsetof(struct design, has_drops)},
    {"capturesToHand", read_flag, offsetof(struct design, captures_to_hand)},
    {"dropLoop", read_flag, offsetof(struct design, keeps_promotions)},
    {"firstRankPawnDrops", read_flag, offsetof(struct design, drops_pawns_on_first_rank)},
    {"promotionZonePawnDrops", read_flag, offsetof(struct design, drops_pawns_to_promote)},
    {"whiteDropRegion", read_region, offsetof(struct design, drop_zone[WHITE])},
    {"blackDropRegion", read_region, offsetof(struct design, drop_zone[BLACK])},
    {"dropRegionWhite", read_region, offsetof(struct design, drop_zone[WHITE])},
    {"dropRegionBlack", read_region, offsetof(struct design, drop_zone[BLACK])},
};

/* A setting is what one line can give: a type of piece, or after those a row of `keys`. */
enum { SETTINGS = PIECE_TYPES + sizeof keys / sizeof *keys };

static struct phrase key_of(int setting)
{
    struct phrase key;
    if (setting >= STOCK_PIECES && setting < PIECE_TYPES)
        (void)snprintf(key.text, sizeof key.text, "customPiece%d", setting - STOCK_PIECES + 1);
    else
        (void)snprintf(key.text, sizeof key.text, "%s",
                       setting < STOCK_PIECES ? fk_stock_pieces[setting].key
                                              : keys[setting - PIECE_TYPES].name);
    return key;
}

static bool sets(struct fk_text key, int setting)
{
    size_t stem = strlen("customPiece");
    if (setting < STOCK_PIECES)
        return is_word(key, fk_stock_pieces[setting].key);
    if (setting >= PIECE_TYPES)
        return is_word(key, keys[setting - PIECE_TYPES].name);
    return key.length > stem && is_word((struct fk_text){key.start, stem}, "customPiece") &&
           small_number((struct fk_text){key.start + stem, key.length - stem}) ==
               setting - STOCK_PIECES + 1;
}

static bool refuse_key(struct fk_text key, size_t offset, struct fk_error *error)
{
    struct suggestion suggestion = {.wanted = fk_name_of(key)};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        fk_consider(&suggestion, keys[i].name);
    for (size_t i = 0; i < STOCK_PIECES; i++)
        fk_consider(&suggestion, fk_stock_pieces[i].key);
    fk_consider(&suggestion, "customPiece1");
    fk_fail(error, offset, "the key %s is not supported", fk_quote(key).text);
    return fk_suggest(&suggestion, error);
}

static bool note_line(struct fk_text values[SETTINGS], struct fk_text line, size_t offset,
                      struct fk_error *error)
{
    struct fk_text key;
    struct fk_text value;
    if (!fk_split_text(line, '=', &key, &value))
        return fk_fail(error, offset, "%s is not of the form key = value", fk_quote(line).text);
    bool is_known = false;
    for (int setting = 0; setting < SETTINGS; setting++) {
        if (!sets(key, setting))
            continue;
        if (values[setting].start)
            return fk_fail(error, offset, "the key %s is given twice", key_of(setting).text);
        if (value.length == 0)
            return fk_fail(error, offset, "the key %s has no value", key_of(setting).text);
        values[setting] = value;
        is_known = true;
    }
    return is_known || refuse_key(key, offset, error);
}

static void remove_type(struct design *design, int type)
{
    design->letters[type] = '\0';
    design->promotions[WHITE] &= ~((type_set)1 << type);
    design->promotions[BLACK] &= ~((type_set)1 << type);
}

/* `-`, a letter, or a letter and its moves. A letter in use is taken from the piece that had it. */
static bool read_piece(struct design *design, int type, struct fk_text value,
                       struct fk_error *error)
{
    struct fk_text letter;
    struct fk_text betza;
    struct gait gaits[MOST_GAITS];
    bool has_betza = fk_split_text(value, ':', &letter, &betza);
    size_t betza_offset = (size_t)(betza.start - value.start);
    if (fk_text_is(value, "-")) {
        remove_type(design, type);
        return true;
    }
    if (!is_one_letter(letter))
        return fk_fail(error, 0, "%s is not a letter", fk_quote(letter).text);
    if (!has_betza && type >= STOCK_PIECES)
        return fk_fail(error, 0, "the piece's moves must follow its letter, as in g:gQ");
    if (has_betza && type < STOCK_PIECES && type != KING)
        return fk_fail(error, betza_offset, "only a customPiece or the king can be given moves");
    if (!has_betza)
        betza = fk_text_of(fk_stock_pieces[type].betza);
    if (betza.length > LONGEST_BETZA)
        return fk_fail(error, betza_offset, "moves may have at most %d letters", LONGEST_BETZA);
    if (!fk_read_betza(gaits, betza, error)) {
        error->offset += betza_offset;
        return false;
    }
    int holder = type_lettered(design, capital_of(letter.start[0]));
    if (holder >= 0)
        remove_type(design, holder);
    design->letters[type] = capital_of(letter.start[0]);
    memcpy(design->betza[type], betza.start, betza.length);
    design->betza[type][betza.length] = '\0';
    return true;
}

static bool apply(struct design *design, int setting, const struct fk_text values[SETTINGS],
                  struct fk_error *error)
{
    struct fk_text value = values[setting];
    if (setting >= PIECE_TYPES) {
        const struct key *key = &keys[setting - PIECE_TYPES];
        return key->read((char *)design + key->field, value, design, error);
    }
    int holder = type_lettered(design, capital_of(value.start[0]));
    if (holder >= 0 && holder < setting && values[holder].start)
        return fk_fail(error, 0, "%s has the same letter", key_of(holder).text);
    return read_piece(design, setting, value, error);
}

bool fk_read_design(struct design *design, struct ini ini, struct fk_error *error)
{
    struct fk_text values[SETTINGS] = {0};
    for (struct fk_text line; fk_take_ini_line(&ini, &line);)
        if (!note_line(values, line, (size_t)(line.start - ini.file.start), error))
            return false;
    for (int setting = 0; setting < SETTINGS; setting++) {
        struct fk_error cause;
        if (values[setting].start && !apply(design, setting, values, &cause))
            return fk_fail(error, (size_t)(values[setting].start - ini.file.start) + cause.offset,
                           "%s: %s", key_of(setting).text, cause.message);
    }
    return true;
}

size_t fk_offset_of_key(struct ini section, const char *key, size_t otherwise)
{
    struct fk_text name;
    struct fk_text value;
    for (struct fk_text line; fk_take_ini_line(&section, &line);)
        if (fk_split_text(line, '=', &name, &value) && name.length >= strlen(key) &&
            is_word((struct fk_text){name.start, strlen(key)}, key))
            return (size_t)(value.start - section.file.start);
    return otherwise;
}

void fk_blank_design(struct design *design)
{
    *design = (struct design){
        .files = 8,
        .ranks = 8,
        .start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        .pawn_types = 1 << PAWN,
        .promoting_types = 1 << PAWN,
        .promotion_zone = {rank_region(8), rank_region(1)},
        .double_step = {rank_region(2), rank_region(7)},
        .en_passant = {~(region)0, ~(region)0},
        .must_promote = true,
        .has_double_step = true,
        .has_castling = true,
        .castling_rank = 1,
        .king_file = 5,
        .rook_file = {[KING_SIDE] = LONGEST_SIDE, [QUEEN_SIDE] = 1},
        .king_to = {[KING_SIDE] = 7, [QUEEN_SIDE] = 3},
        .castling_kings = 1 << KING,
        .castling_rooks = 1 << ROOK,
        .drop_zone = {~(region)0, ~(region)0},
    };
}
