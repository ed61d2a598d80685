/* Reads one game's tags and movetext into items. It knows no rules, and nothing of SAN's grammar.
 */
#include "game/error.h"
#include "notation/pgn_game.h"
#include "notation/pgn_glyphs.h"
#include "notation/pgn_words.h"

enum { MOST_NUMBER_DIGITS = 9, MOST_NAG = 255, MOST_GLYPHS = 4 };

enum repair {
    REPAIR_TAG,
    REPAIR_GLYPH,
    REPAIR_NUMBER,
    REPAIR_LONE_NUMBER,
    REPAIR_EN_PASSANT,
    REPAIR_EMPTY_VARIATION,
    REPAIR_RESULT,
    REPAIR_EXTRA_RESULT,
};

static const char *const repair_messages[] = {
    [REPAIR_TAG] = "a tag's value goes in straight quotes, with \\ before any \" or \\ in it",
    [REPAIR_GLYPH] = "export format writes this sign as a NAG",
    [REPAIR_NUMBER] = "a move number needs a dot after it",
    [REPAIR_LONE_NUMBER] = "no turn follows this move number",
    [REPAIR_EN_PASSANT] = "export format does not write \"e.p.\"",
    [REPAIR_EMPTY_VARIATION] = "this variation is empty, and is dropped",
    [REPAIR_RESULT] = "export format writes a result as 1-0, 0-1, 1/2-1/2 or *",
    [REPAIR_EXTRA_RESULT] = "a game has one result, at its end; this one is dropped",
};

/* A move number that waits for its turn. */
struct numbering {
    uint32_t number;
    uint8_t side;
};

struct reader {
    struct fk_game *game;
    const struct fk_listener *listener;
    const char *start, *at, *end;
    struct numbering next;
    bool has_movetext;
    unsigned repairs; /* a bit for each that has been told of */
    int depth;
    size_t openings[FK_DEEPEST_VARIATION]; /* the items that opened the enclosing variations */
    struct fk_error error;
};

static uint32_t offset_of(const struct reader *reader, const char *at)
{
    return (uint32_t)(at - reader->start);
}

static bool refuse(struct reader *reader, const char *at, const char *message)
{
    return fk_fail(&reader->error, offset_of(reader, at), "%s", message);
}

static bool refuse_for_memory(struct reader *reader)
{
    return refuse(reader, reader->at, "there is not enough memory for this game");
}

/* Each kind of repair is told of once in a game. */
static void forgive(struct reader *reader, const char *at, enum repair repair)
{
    if (!reader->listener->wants_warnings || reader->repairs & 1U << repair)
        return;
    reader->repairs |= 1U << repair;
    struct fk_remark remark = {.offset = offset_of(reader, at), .message = repair_messages[repair]};
    reader->listener->hear(reader->listener->context, &remark);
}

static bool add_item(struct reader *reader, struct fk_item item, const char *at)
{
    if (!reserve_items(reader->game, 1))
        return refuse_for_memory(reader);
    item.offset = offset_of(reader, at);
    reader->game->items[reader->game->item_count++] = item;
    return true;
}

static bool unescape(struct fk_game *game, struct fk_text *value)
{
    char *copy = reserve_text(game, value->length);
    if (!copy)
        return false;
    size_t length = 0;
    for (const char *at = value->start, *end = at + value->length; at < end; at++) {
        at += *at == '\\' && at + 1 < end && (at[1] == '"' || at[1] == '\\');
        copy[length++] = *at;
    }
    *value = keep_text(game, length);
    return true;
}

static bool refuse_tag(struct reader *reader, const struct tag_text *tag)
{
    size_t offset = offset_of(reader, reader->at);
    if (tag->form == TAG_NONE)
        return refuse(reader, reader->at, "a tag is written [Name \"value\"]");
    if (tag->end - reader->at == FK_TAG_BYTES)
        return fk_fail(&reader->error, offset, "the tag %s is longer than the limit of %d KB",
                       fk_quote(tag->name).text, FK_TAG_BYTES >> 10);
    return fk_fail(&reader->error, offset,
                   "the tag %s is not closed by \"] on its line, so the game is lost",
                   fk_quote(tag->name).text);
}

static bool read_tag(struct reader *reader)
{
    struct fk_game *game = reader->game;
    struct tag_text tag;
    scan_tag(&tag, reader->at, reader->end);
    if (reader->has_movetext)
        return refuse(reader, reader->at, "a bracket among the turns; comments go in braces");
    if (tag.form == TAG_NONE || tag.form == TAG_UNCLOSED)
        return refuse_tag(reader, &tag);
    if (game->tag_count == FK_MOST_TAGS)
        return fk_fail(&reader->error, offset_of(reader, reader->at),
                       "the game has more tags than the limit of %d", FK_MOST_TAGS);
    if (tag.form == TAG_REPAIRED)
        forgive(reader, tag.value.start, REPAIR_TAG);
    uint32_t offset = offset_of(reader, tag.value.start);
    if (!reserve_tags(game, 1) || (tag.form != TAG_PLAIN && !unescape(game, &tag.value)))
        return refuse_for_memory(reader);
    game->tags[game->tag_count++] =
        (struct fk_tag){tag.name, tag.value, offset, fk_role_of_tag(tag.name)};
    reader->at = tag.end;
    return true;
}

static uint64_t closing_braces(struct block block)
{
    return bytes_equal(block, '}');
}

static bool refuse_unclosed(struct reader *reader, const char *at, const char *what)
{
    size_t lines = 1;
    for (const char *byte = at; byte + 1 < reader->end; byte++)
        lines += *byte == '\n' || (*byte == '\r' && byte[1] != '\n');
    return fk_fail(&reader->error, offset_of(reader, at),
                   "this %s is never closed, so the game is lost, with %zu line%s from here on",
                   what, lines, lines == 1 ? "" : "s");
}

static bool read_comment(struct reader *reader)
{
    const char *opening = reader->at;
    bool has_braces = *opening == '{';
    const char *end = has_braces ? find_byte(opening, reader->end, closing_braces)
                                 : find_byte(opening, reader->end, line_ends_in);
    if (has_braces && end == reader->end)
        return refuse_unclosed(reader, opening, "comment");
    reader->at = end + has_braces;

    const char *start = opening + 1;
    while (start < end && is_comment_space(*start))
        start++;
    while (start < end && is_comment_space(end[-1]))
        end--;
    struct fk_item comment = {.type = FK_ITEM_COMMENT, .text = text_between(start, end)};
    return add_item(reader, comment, opening);
}

static bool open_variation(struct reader *reader)
{
    const char *at = reader->at++;
    if (reader->depth == FK_DEEPEST_VARIATION)
        return fk_fail(&reader->error, offset_of(reader, at),
                       "variations are nested deeper than the limit of %d", FK_DEEPEST_VARIATION);
    if (!fk_note_variation(reader->game))
        return refuse(reader, at, "a variation must follow the turn whose place it takes");
    reader->openings[reader->depth++] = reader->game->item_count;
    reader->next = (struct numbering){0};
    return add_item(reader, (struct fk_item){.type = FK_ITEM_OPEN}, at);
}

static void drop_number(struct reader *reader, const char *at)
{
    if (reader->next.number != 0)
        forgive(reader, at, REPAIR_LONE_NUMBER);
    reader->next = (struct numbering){0};
}

static bool close_variation(struct reader *reader)
{
    const char *at = reader->at++;
    if (reader->depth == 0)
        return refuse(reader, at, "this parenthesis closes no variation");
    drop_number(reader, at);
    if (reader->openings[--reader->depth] == reader->game->item_count - 1) {
        forgive(reader, at, REPAIR_EMPTY_VARIATION);
        reader->game->item_count--;
        return true;
    }
    return add_item(reader, (struct fk_item){.type = FK_ITEM_CLOSE}, at);
}

/* Stops after MOST_NUMBER_DIGITS. */
static const char *read_number(const char *at, const char *end, uint32_t *number)
{
    const char *limit = end - at > MOST_NUMBER_DIGITS ? at + MOST_NUMBER_DIGITS : end;
    for (*number = 0; at < limit && is_numeral(*at); at++)
        *number = *number * 10 + (uint32_t)(*at - '0');
    return at;
}

static bool read_nag(struct reader *reader)
{
    const char *at = reader->at;
    struct fk_item nag = {.type = FK_ITEM_NAG};
    reader->at = read_number(at + 1, reader->end, &nag.number);
    if (reader->at == at + 1 || nag.number > MOST_NAG)
        return refuse(reader, at, "a NAG is $ and a number from 0 to 255");
    return add_item(reader, nag, at);
}

static void take_result(struct reader *reader, struct fk_text word, enum fk_result result)
{
    if (!fk_text_is(word, fk_name_of_result(result)))
        forgive(reader, word.start, REPAIR_RESULT);
    drop_number(reader, word.start);
    if (reader->depth > 0 || reader->game->result != FK_NO_RESULT) {
        forgive(reader, word.start, REPAIR_EXTRA_RESULT);
        return;
    }
    reader->game->result = result;
    reader->game->result_offset = offset_of(reader, word.start);
}

/* False where the word begins with no move number, as 0-0 does, nor with dots that stand for one.
 */
static bool take_move_number(struct reader *reader, struct fk_text word)
{
    uint32_t number;
    size_t dots;
    const char *digits_end = read_number(word.start, reader->end, &number);
    const char *dots_end = fk_skip_dots(digits_end, reader->end, &dots);
    if (dots == 0 && (number == 0 || digits_end != word.start + word.length))
        return false;
    if (dots == 0)
        forgive(reader, word.start, REPAIR_NUMBER);
    if (digits_end != word.start)
        reader->next.number = number;
    reader->next.side = dots > 1 ? FK_BLACK : FK_WHITE;
    reader->at = dots_end;
    return true;
}

/* Makes the last turn reach to the end of `word`, where only white space parts them. */
static bool extend_turn(struct reader *reader, struct fk_text word)
{
    struct fk_game *game = reader->game;
    struct fk_item *last = game->item_count > 0 ? &game->items[game->item_count - 1] : NULL;
    if (!last || last->type != FK_ITEM_TURN ||
        skip_space(last->text.start + last->text.length, reader->end) != word.start)
        return false;
    last->text = text_between(last->text.start, word.start + word.length);
    return true;
}

static bool take_turn(struct reader *reader, struct fk_text word)
{
    bool is_en_passant = word.length >= 4 && memcmp(word.start, "e.p.", 4) == 0;
    if ((is_en_passant || fk_text_is(word, "e.p") || fk_text_is(word, "ep")) &&
        reader->game->item_count > 0 && (word.length <= 4 || extend_turn(reader, word))) {
        forgive(reader, word.start, REPAIR_EN_PASSANT);
        return true;
    }
    if (*word.start == ',' && extend_turn(reader, word))
        return true;
    struct fk_item turn = {.type = FK_ITEM_TURN,
                           .text = word,
                           .number = reader->next.number,
                           .side = reader->next.side};
    reader->next = (struct numbering){0};
    return add_item(reader, turn, word.start);
}

/* A turn, signs such as !? after it, or both. A comma joins two steps across white space. */
static bool take_annotated_turn(struct reader *reader, struct fk_text word)
{
    for (const char *next; reader->at[-1] == ',';) {
        if ((next = skip_space(reader->at, reader->end)) == reader->end ||
            strchr("{}()[;$*", *next))
            break;
        reader->at = fk_word_end(next, reader->end);
        word = text_between(word.start, reader->at);
    }
    struct fk_item nags[MOST_GLYPHS];
    int count = 0;
    for (unsigned nag; count < MOST_GLYPHS && (nag = fk_take_glyph(&word)) != 0;) {
        nags[count++] = (struct fk_item){.type = FK_ITEM_NAG, .number = nag};
        if (nag > LAST_STANDARD_GLYPH)
            forgive(reader, word.start + word.length, REPAIR_GLYPH);
    }
    bool is_well = word.length == 0 || take_turn(reader, word);
    while (is_well && count > 0)
        is_well = add_item(reader, nags[--count], word.start + word.length);
    return is_well;
}

static bool read_any_word(struct reader *reader)
{
    struct fk_text word = text_between(reader->at, fk_word_end(reader->at, reader->end));
    reader->at += word.length;
    enum fk_result result = fk_result_named(word);
    bool has_ended = reader->game->result != FK_NO_RESULT;
    if (has_ended && result != reader->game->result)
        return fk_fail(&reader->error, offset_of(reader, word.start), "%s comes after the result",
                       fk_quote(word).text);
    if (result != FK_NO_RESULT) {
        take_result(reader, word, result);
        return true;
    }
    return take_move_number(reader, word) || take_annotated_turn(reader, word);
}

static bool is_plain_turn(const char *start, const char *end)
{
    static const bool can_end[256] = {
        ['0'] = true, ['1'] = true, ['2'] = true, ['3'] = true, ['4'] = true,
        ['5'] = true, ['6'] = true, ['7'] = true, ['8'] = true, ['9'] = true,
        ['+'] = true, ['#'] = true, ['O'] = true,
    };
    return (*start >= 'A') & can_end[(unsigned char)end[-1]] & (end[-2] >= '0' || end[-2] == '-');
}

/* Takes a word such as "12.", "12...Nf3" or "Nf3+", for whose item there is room. Otherwise it
 * returns the rest of the word, which is for read_any_word. */
static const char *take_plain_word(struct reader *reader, const char *at, const char *end)
{
    if (is_numeral(*at)) {
        uint32_t number = 0;
        const char *dot = at;
        for (; is_numeral(*dot); dot++)
            number = number * 10 + (uint32_t)(*dot - '0');
        if (*dot != '.' || dot - at > MOST_NUMBER_DIGITS)
            return at;
        for (at = dot + 1; *at == '.';)
            at++;
        reader->next = (struct numbering){number, at - dot > 1 ? FK_BLACK : FK_WHITE};
        if (at == end)
            return NULL;
    }
    if (end - at < 2 || !is_plain_turn(at, end))
        return at;
    reader->game->items[reader->game->item_count++] = (struct fk_item){
        .type = FK_ITEM_TURN,
        .text = text_between(at, end),
        .offset = offset_of(reader, at),
        .number = reader->next.number,
        .side = reader->next.side,
    };
    reader->next = (struct numbering){0};
    return NULL;
}

/* Takes the regular words of the next block, whose bounds come from two bit sets with no loop over
 * bytes. False where something else comes next. */
static bool read_plain_block(struct reader *reader)
{
    const char *at = reader->at;
    struct block block = block_at(at, reader->end);
    uint64_t spaces = bytes_equal(block, ' ') | line_ends_in(block);
    uint64_t dots = bytes_equal(block, '.');
    uint64_t plain = spaces | letters_in(block) | bytes_within(block, '+', '9') |
                     bytes_equal(block, '#') | bytes_equal(block, '=') | bytes_equal(block, '@');
    uint64_t odd = ~plain | (dots & ~((dots | bytes_within(block, '0', '9')) << 1));
    if (reader->end - at < BLOCK_BYTES)
        odd |= UINT64_C(1) << (reader->end - at);

    uint64_t starts = ~spaces & ~(~spaces << 1);
    uint64_t ends = spaces & ~spaces << 1 & bytes_before(odd);
    for (; ends; ends &= ends - 1, starts &= starts - 1) {
        const char *rest = take_plain_word(reader, at + first_byte(starts), at + first_byte(ends));
        if (rest) {
            reader->at = rest;
            return false;
        }
    }
    reader->at = starts ? at + first_byte(starts) : odd ? reader->end : at + BLOCK_BYTES;
    return !odd && reader->at > at;
}

static bool read_words(struct reader *reader)
{
    const char *first = reader->at;
    reader->has_movetext = true;
    if (reader->game->result == FK_NO_RESULT) {
        do {
            if (!reserve_items(reader->game, BLOCK_BYTES / 2))
                return refuse_for_memory(reader);
        } while (read_plain_block(reader));
    }
    return reader->at > first || read_any_word(reader);
}

static bool read_next(struct reader *reader)
{
    switch (*reader->at) {
    case '[':
        return read_tag(reader);
    case '{':
    case ';':
        return read_comment(reader);
    case '}':
        return refuse(reader, reader->at, "this brace closes no comment");
    case '(':
        return reader->game->result == FK_NO_RESULT ? open_variation(reader)
                                                    : read_any_word(reader);
    case ')':
        return close_variation(reader);
    case '$':
        return read_nag(reader);
    case '%':
        if (reader->at > reader->start && !is_line_end(reader->at[-1]))
            return read_any_word(reader);
        reader->at = find_byte(reader->at, reader->end, line_ends_in);
        return true;
    default:
        return read_words(reader);
    }
}

/* What follows an unclosed parenthesis was meant for another line, so it is not kept. */
static bool refuse_open_variation(struct reader *reader)
{
    struct fk_game *game = reader->game;
    game->item_count = reader->openings[0];
    return refuse_unclosed(reader, reader->start + game->items[game->item_count].offset,
                           "variation");
}

static bool read_all(struct reader *reader)
{
    if (reader->end - reader->start > FK_GAME_BYTES)
        return fk_fail(&reader->error, 0, "the game is longer than the limit of %d MB",
                       FK_GAME_BYTES >> 20);
    while ((reader->at = skip_space(reader->at, reader->end)) < reader->end)
        if (!read_next(reader))
            return false;
    drop_number(reader, reader->end);
    return reader->depth == 0 || refuse_open_variation(reader);
}

bool fk_read_pgn(struct fk_game *game, struct fk_text text, const struct fk_listener *listener)
{
    struct reader reader;
    memset(&reader, 0, offsetof(struct reader, openings));
    reader.game = game;
    reader.listener = listener;
    reader.start = reader.at = text.start;
    reader.end = text.start + text.length;
    fk_clear_game(game);
    game->result = FK_NO_RESULT;
    if (read_all(&reader))
        return true;
    struct fk_remark remark = {true, NULL, reader.error.offset, reader.error.message};
    listener->hear(listener->context, &remark);
    return false;
}
