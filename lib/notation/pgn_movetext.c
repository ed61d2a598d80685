/* The words of movetext: numbers, turns and signs. Regular ones have a short way. */
#include "notation/pgn_glyphs.h"
#include "notation/pgn_reader.h"

enum { MOST_NUMBER_DIGITS = 10, MOST_NAG_DIGITS = 3, MOST_NAG = 255, MOST_GLYPHS = 4 };

/* ---- Any word ---- */

/* Stops after MOST_NUMBER_DIGITS. A number that is too high becomes the highest. */
static const char *read_number(const char *at, const char *end, uint32_t *number)
{
    const char *limit = end - at > MOST_NUMBER_DIGITS ? at + MOST_NUMBER_DIGITS : end;
    uint64_t value = 0;
    for (; at < limit && is_digit(*at); at++)
        value = value * 10 + (uint64_t)(*at - '0');
    *number = value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
    return at;
}

bool fk_read_nag(struct reader *reader)
{
    const char *at = reader->at;
    struct fk_item nag = {.type = FK_ITEM_NAG};
    reader->at = read_number(at + 1, reader->end, &nag.number);
    if (reader->at == at + 1 || reader->at > at + 1 + MOST_NAG_DIGITS || nag.number > MOST_NAG)
        return refuse(reader, at, "a NAG is $ and a number from 0 to 255");
    return add_item(reader, nag, at);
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
        fk_forgive(reader, word.start, REPAIR_NUMBER);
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
        fk_forgive(reader, word.start, REPAIR_EN_PASSANT);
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
    if (reader->next.number != 0 && fk_text_is(word, "N"))
        return refuse(reader, word.start, LONE_N);
    struct fk_item nags[MOST_GLYPHS];
    int count = 0;
    struct fk_text lone_n = fk_text_is(word, "N") ? word : (struct fk_text){0};
    for (unsigned nag; count < MOST_GLYPHS && (nag = fk_take_glyph(&word)) != 0;) {
        nags[count++] = (struct fk_item){
            .type = FK_ITEM_NAG, .number = nag, .text = lone_n, .side = takes_side(nag)};
        if (nag > LAST_STANDARD_GLYPH)
            fk_forgive(reader, word.start + word.length, REPAIR_GLYPH);
    }
    bool is_well = word.length == 0 || take_turn(reader, word);
    while (is_well && count > 0)
        is_well = add_item(reader, nags[--count], word.start + word.length);
    return is_well;
}

bool fk_read_any_word(struct reader *reader)
{
    struct fk_text word = text_between(reader->at, fk_word_end(reader->at, reader->end));
    reader->at += word.length;
    bool is_well;
    if (fk_read_result(reader, word, &is_well))
        return is_well;
    return take_move_number(reader, word) || take_annotated_turn(reader, word);
}

/* ---- Plain words, such as "12.", "12...Nf3" and "Nf3+" ---- */

/* A letter first, and at the end no comma and nothing that could be a sign such as +/- or -+. */
static bool is_plain_turn(const char *start, const char *end)
{
    static const bool can_end[256] = {
        ['0'] = true, ['1'] = true, ['2'] = true, ['3'] = true, ['4'] = true,
        ['5'] = true, ['6'] = true, ['7'] = true, ['8'] = true, ['9'] = true,
        ['+'] = true, ['#'] = true, ['O'] = true,
    };
    bool is_sign = (end[-1] == '+') & (end[-2] < '0');
    return (*start >= 'A') & can_end[(unsigned char)end[-1]] & !is_sign;
}

/* Returns what follows the number and its dots, or `at` where they are not that. */
static const char *take_plain_number(const char *at, struct numbering *next)
{
    uint32_t number = 0;
    const char *dot = at;
    for (; is_digit(*dot); dot++)
        number = number * 10 + (uint32_t)(*dot - '0');
    if (*dot != '.' || number == 0 || dot - at >= MOST_NUMBER_DIGITS)
        return at;
    for (at = dot + 1; *at == '.';)
        at++;
    *next = (struct numbering){number, at - dot > 1 ? FK_BLACK : FK_WHITE};
    return at;
}

/* Where a block's words begin and end, as far as its first byte that no plain word has. */
struct bounds {
    uint64_t starts, ends, odd;
};

static struct bounds bounds_of(const char *at, const char *end)
{
    struct block block = block_at(at, end);
    uint64_t spaces = bytes_equal(block, ' ') | line_ends_in(block);
    uint64_t dots = bytes_equal(block, '.');
    uint64_t plain = spaces | letters_in(block) | bytes_within(block, '+', '9') |
                     bytes_equal(block, '#') | bytes_equal(block, '=') | bytes_equal(block, '@');
    uint64_t odd = ~plain | (dots & ~((dots | bytes_within(block, '0', '9')) << 1));
    if (end - at < BLOCK_BYTES)
        odd |= UINT64_C(1) << (end - at);
    uint64_t stops = (spaces & bytes_before(odd)) | (odd & -odd & bytes_equal(block, ')'));
    return (struct bounds){~spaces & ~(~spaces << 1), stops & ~spaces << 1, odd};
}

/* Takes the plain words of the next block, for whose items there is room. Their bounds come from
 * bit sets, with no loop over bytes. False where something else comes next. */
static bool read_plain_block(struct reader *reader)
{
    const char *at = reader->at;
    uint32_t offset = offset_of(reader, at);
    struct bounds words = bounds_of(at, reader->end);
    struct fk_item *item = reader->game->items + reader->game->item_count;
    struct numbering next = reader->next;
    const char *other = NULL;
    for (; words.ends; words.ends &= words.ends - 1, words.starts &= words.starts - 1) {
        const char *start = at + first_byte(words.starts);
        const char *end = at + first_byte(words.ends);
        if (is_digit(*start) && (start = take_plain_number(start, &next)) == end)
            continue;
        if (end - start < 2 || !is_plain_turn(start, end)) {
            other = start;
            break;
        }
        *item++ = (struct fk_item){text_between(start, end),
                                   offset + (uint32_t)(start - at),
                                   next.number,
                                   FK_ITEM_TURN,
                                   next.side,
                                   false};
        next = (struct numbering){0};
    }
    reader->game->item_count = (size_t)(item - reader->game->items);
    reader->next = next;
    uint64_t rest = words.starts | words.odd;
    reader->at = other ? other : at + (rest ? first_byte(rest) : BLOCK_BYTES);
    return !other && !words.odd && reader->at > at;
}

bool fk_read_words(struct reader *reader)
{
    const char *first = reader->at;
    reader->has_movetext = true;
    if (reader->game->result == FK_NO_RESULT) {
        do {
            if (!reserve_items(reader->game, BLOCK_BYTES / 2))
                return refuse_for_memory(reader);
        } while (read_plain_block(reader));
    }
    return reader->at > first || fk_read_any_word(reader);
}
