/* White space, words, results and tags, as people write them. */
#include "notation/pgn_words.h"

#include "fairykit/pgn.h"
#include "notation/words.h"

enum { END_OF_DOS_FILE = 0x1a, NO_BREAK_SPACE = 0xa0 };

static size_t length_if_at(const char *at, const char *end, const char *bytes)
{
    size_t length = strlen(bytes);
    return (size_t)(end - at) >= length && memcmp(at, bytes, length) == 0 ? length : 0;
}

/* From the en space to the zero-width space, and the narrow no-break space. */
static bool is_typographic_space(const char *at, const char *end)
{
    if (end - at < 3 || at[1] != '\x80')
        return false;
    unsigned char last = (unsigned char)at[2];
    return (last >= 0x80 && last <= 0x8b) || last == 0xaf;
}

size_t fk_space_at(const char *at, const char *end)
{
    switch ((unsigned char)*at) {
    case ' ':
    case '\t':
    case '\n':
    case '\v':
    case '\f':
    case '\r':
    case END_OF_DOS_FILE:
    case NO_BREAK_SPACE:
        return 1;
    case 0xc2:
        return length_if_at(at, end, "\u00a0");
    case 0xe2:
        return is_typographic_space(at, end) ? 3 : 0;
    case 0xef:
        return length_if_at(at, end, "\ufeff");
    default:
        return 0;
    }
}

size_t fk_count_space(struct fk_text text)
{
    return (size_t)(skip_space(text.start, text.start + text.length) - text.start);
}

static uint64_t possible_word_ends(struct block block)
{
    return bytes_within(block, 0, ' ') | bytes_equal(block, '$') | bytes_within(block, '(', '*') |
           bytes_equal(block, ';') | bytes_equal(block, '[') | bytes_within(block, '{', 0xff);
}

const char *fk_word_end(const char *at, const char *end)
{
    if (*at == '*')
        return at + 1;
    for (;;) {
        at = find_byte(at + 1, end, possible_word_ends);
        bool is_punctuation = at < end && *at >= ' ' && *at <= '}' && *at != '|';
        if (at == end || is_punctuation || fk_space_at(at, end))
            return at;
    }
}

static bool is_file_letter(char c)
{
    return c >= 'a' && c <= 'j';
}

bool fk_looks_like_turn(struct fk_text word)
{
    enum { FURTHEST_RANK = 4 };
    if (fk_text_is(word, "--") || fk_text_is(word, "Z0") || fk_text_is(word, "0000") ||
        fk_take_prefix(&word, "O-O") || fk_take_prefix(&word, "0-0"))
        return true;
    while (byte_at(word, 0) & 0x80)
        skip_bytes(&word, 1);
    if (is_capital(capital_of(byte_at(word, 0))) && !is_file_letter(*word.start))
        skip_bytes(&word, 1);
    while (byte_at(word, 0) && strchr("x:@-", *word.start))
        skip_bytes(&word, 1);
    for (size_t i = 0; i < FURTHEST_RANK; i++) {
        char c = byte_at(word, i);
        if (!is_file_letter(c) && c != 'x' && !is_digit(c))
            return false;
        if (!is_digit(c) && is_digit(byte_at(word, i + 1)))
            return true;
    }
    return false;
}

const char *fk_skip_dots(const char *at, const char *end, size_t *dots)
{
    *dots = 0;
    for (const char *next; (next = skip_space(at, end)) < end;) {
        size_t ellipsis = length_if_at(next, end, "\u2026");
        if (!ellipsis && *next != '.')
            break;
        *dots += ellipsis ? 3 : 1;
        at = next + (ellipsis ? ellipsis : 1);
    }
    return at;
}

/* The standard spellings come first, in the order of enum fk_result. */
static const struct {
    const char *name;
    enum fk_result result;
} results[] = {
    {"*", FK_UNDECIDED},
    {"1-0", FK_WHITE_WINS},
    {"0-1", FK_BLACK_WINS},
    {"1/2-1/2", FK_DRAWN},
    {"1/2", FK_DRAWN},
    {"\u00bd-\u00bd", FK_DRAWN},
    {"\xbd-\xbd", FK_DRAWN},
    {"1\u20130", FK_WHITE_WINS},
    {"0\u20131", FK_BLACK_WINS},
    {"1/2\u20131/2", FK_DRAWN},
    {"\u00bd\u2013\u00bd", FK_DRAWN},
};

const char *fk_name_of_result(enum fk_result result)
{
    return results[result == FK_NO_RESULT ? FK_UNDECIDED : result].name;
}

enum fk_result fk_result_named(struct fk_text name)
{
    for (size_t i = 0; name.length > 0 && i < sizeof results / sizeof *results; i++)
        if (*name.start == *results[i].name && fk_text_is(name, results[i].name))
            return results[i].result;
    return FK_NO_RESULT;
}

static const char *skip_blanks(const char *at, const char *end)
{
    for (size_t length; at < end && !is_line_end(*at) && (length = fk_space_at(at, end));)
        at += length;
    return at;
}

static uint64_t name_ends(struct block block)
{
    return bytes_within(block, 0, '"') | bytes_equal(block, '%') | bytes_within(block, '[', ']') |
           bytes_within(block, '{', 0xff);
}

static size_t quote_at(const char *at, const char *end)
{
    return fk_quote_length(text_between(at, end));
}

/* Ends the tag at a quote, if a bracket follows it. */
static bool close_tag(struct tag_text *tag, const char *quote, const char *end)
{
    const char *bracket = skip_blanks(quote + quote_at(quote, end), end);
    if (bracket == end || *bracket != ']')
        return false;
    tag->value.length = (size_t)(quote - tag->value.start);
    tag->end = bracket + 1;
    return true;
}

static bool close_tag_strictly(struct tag_text *tag, const char *end)
{
    tag->form = TAG_PLAIN;
    const char *at = tag->value.start;
    while ((at = find_byte(at, end, tag_value_marks)) < end && *at == '\\') {
        bool escapes = at + 1 < end && (at[1] == '"' || at[1] == '\\');
        tag->form = escapes && tag->form != TAG_REPAIRED ? TAG_ESCAPED : TAG_REPAIRED;
        at += escapes ? 2 : 1;
    }
    return at < end && *at == '"' && close_tag(tag, at, end);
}

/* Any quote may end the value: the first that leaves a likely rest of the line, or else the last.
 */
static bool close_tag_loosely(struct tag_text *tag, const char *end)
{
    tag->form = TAG_UNCLOSED;
    for (const char *at = tag->value.start; at < end && !is_line_end(*at); at++) {
        if (!quote_at(at, end) || !close_tag(tag, at, end))
            continue;
        tag->form = TAG_REPAIRED;
        const char *next = skip_blanks(tag->end, end);
        if (next == end || *next == '[' || *next == '{' || is_digit(*next))
            break;
    }
    return tag->form == TAG_REPAIRED;
}

struct tag_text fk_scan_odd_tag(const char *at, const char *end)
{
    if (end - at > FK_TAG_BYTES)
        end = at + FK_TAG_BYTES;
    const char *name = skip_blanks(at + 1, end);
    const char *name_end = find_byte(name, end, name_ends);
    const char *quote = skip_blanks(name_end, end);
    struct tag_text tag = {TAG_NONE, text_between(name, name_end), {quote, 0}, at + 1};
    size_t quote_length = quote_at(quote, end);
    if (name == name_end || quote_length == 0)
        return tag;
    tag.value.start += quote_length;
    bool is_strict = *quote == '"' && close_tag_strictly(&tag, end);
    if (!is_strict && !close_tag_loosely(&tag, end))
        tag.end = find_byte(quote, end, line_ends_in);
    return tag;
}
