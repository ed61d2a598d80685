/* Finds where a game ends without reading it, so that other threads can read whole games. */
#include "fairykit/pgn.h"
#include "notation/pgn_words.h"

enum stage {
    BEFORE_TAGS,
    AMONG_HEADINGS, /* so far there have only been brackets that hold no tag */
    AMONG_TAGS,
    AMONG_REMARKS, /* stray text that an empty line parts from the tags */
    AMONG_TURNS,
    AFTER_RESULT,
};

enum comment { NO_COMMENT, BRACE_COMMENT, LINE_COMMENT };
enum verdict { GO_ON, NEED_MORE, ENDS_HERE };

/* Nothing is decided about what begins past the horizon, since its end may not have come. */
struct scan {
    struct fk_splitter *state;
    const char *start, *at, *horizon, *end;
    bool is_whole;
};

static bool starts_line(const struct scan *scan, const char *at)
{
    return at == scan->start || is_line_end(at[-1]);
}

static bool follows_empty_line(const struct scan *scan, const char *at)
{
    int line_ends = 0;
    for (; at > scan->start && (unsigned char)at[-1] <= ' '; at--)
        line_ends += at[-1] == '\n' || (at[-1] == '\r' && *at != '\n');
    return line_ends >= 2;
}

static bool is_at_tag(const struct scan *scan)
{
    return fk_scan_odd_tag(scan->at, scan->end).form != TAG_NONE;
}

/* Commands such as [%clk 0:05:00] fill many comments, and are not tags. */
static uint64_t possible_tags(struct block block)
{
    return bytes_equal(block, '[') & ~(bytes_equal(block, '%') >> 1);
}

static uint64_t comment_ends(struct block block)
{
    return bytes_equal(block, '}') | possible_tags(block);
}

static enum verdict pass_brace_comment(struct scan *scan)
{
    scan->at = find_byte(scan->at, scan->horizon, comment_ends);
    if (scan->at == scan->horizon)
        return GO_ON;
    if (*scan->at == '}') {
        scan->state->comment = NO_COMMENT;
    } else {
        bool is_marked = scan->at - scan->start > 3 && memcmp(scan->at - 3, "\ufeff", 3) == 0;
        if (follows_empty_line(scan, is_marked ? scan->at - 3 : scan->at) && is_at_tag(scan))
            return ENDS_HERE;
    }
    scan->at++;
    return GO_ON;
}

static enum verdict pass_line_comment(struct scan *scan)
{
    scan->at = find_byte(scan->at, scan->horizon, line_ends_in);
    if (scan->at == scan->horizon)
        return GO_ON;
    scan->state->comment = NO_COMMENT;
    return scan->state->stage == BEFORE_TAGS && *scan->start != '{' ? ENDS_HERE : GO_ON;
}

static bool enter_comment(struct scan *scan)
{
    if (*scan->at == '{')
        scan->state->comment = BRACE_COMMENT;
    else if (*scan->at == ';' || (*scan->at == '%' && starts_line(scan, scan->at)))
        scan->state->comment = LINE_COMMENT;
    else
        return false;
    scan->at++;
    return true;
}

/* Notes the name. A bit for each name spares most of the comparisons. */
static bool is_repeated(struct scan *scan, struct fk_text name)
{
    struct fk_splitter *state = scan->state;
    size_t hash = (size_t)name.start[0] + 5 * (size_t)name.start[name.length - 1] + 7 * name.length;
    uint64_t bit = UINT64_C(1) << hash % 64;
    for (size_t i = 0; (state->name_bits & bit) && i < state->tags; i++)
        if (state->names[i].length == name.length &&
            memcmp(scan->start + state->names[i].offset, name.start, name.length) == 0)
            return true;
    state->name_bits |= bit;
    if (state->tags < FK_MOST_TAGS) {
        state->names[state->tags].offset = (uint32_t)(name.start - scan->start);
        state->names[state->tags++].length = (uint32_t)name.length;
    }
    return false;
}

static enum verdict pass_tag(struct scan *scan)
{
    struct fk_splitter *state = scan->state;
    if ((state->stage == BEFORE_TAGS && scan->at > scan->start) || state->stage == AMONG_REMARKS)
        return ENDS_HERE;
    struct tag_text tag = scan_tag(scan->at, scan->end);
    if (state->stage == AMONG_HEADINGS && tag.form != TAG_NONE &&
        follows_empty_line(scan, scan->at)) {
        state->stage = BEFORE_TAGS;
        return ENDS_HERE;
    }
    state->stage = tag.form == TAG_NONE && state->stage != AMONG_TAGS ? AMONG_HEADINGS : AMONG_TAGS;
    if (tag.form != TAG_NONE && is_repeated(scan, tag.name))
        return ENDS_HERE;
    if (tag.form == TAG_NONE || tag.form == TAG_UNCLOSED)
        state->comment = LINE_COMMENT; /* the rest of a broken tag's line means nothing */
    scan->at = tag.end;
    return GO_ON;
}

static uint64_t stray_ends(struct block block)
{
    return bytes_equal(block, '[') | bytes_equal(block, ']') | bytes_equal(block, '{') |
           bytes_equal(block, ';') | line_ends_in(block);
}

static bool begins_movetext(const char *at, const char *end)
{
    const char *figures_end = at;
    while (figures_end < end && is_digit(*figures_end))
        figures_end++;
    size_t dots;
    const char *next = fk_skip_dots(figures_end, end, &dots);
    bool is_date = end - next > 1 && is_digit(next[0]) && is_digit(next[1]);
    struct fk_text word = text_between(at, fk_word_end(at, end));
    if (*at == '(' || dots > 1 || (dots == 1 && figures_end > at && !is_date) ||
        fk_result_named(word) != FK_NO_RESULT || fk_looks_like_turn(word))
        return true;
    next = skip_space(next, end);
    return next < end && fk_looks_like_turn(text_between(next, fk_word_end(next, end)));
}

/* Passes a line after a tag that is no movetext, such as a note or what is left of a broken tag.
 * Taking it for a game would part the real turns from their FEN and Variant. */
static bool pass_stray_text(struct scan *scan)
{
    if (scan->state->stage == BEFORE_TAGS)
        return false;
    const char *limit = scan->end - scan->at > FK_TAG_BYTES ? scan->at + FK_TAG_BYTES : scan->end;
    const char *stop = find_byte(scan->at + 1, limit, stray_ends);
    bool ends_tag = stop < limit && *stop == ']' && stop[-1] == '"';
    if (!ends_tag && begins_movetext(scan->at, stop))
        return false;
    if (scan->state->stage == AMONG_TAGS && !ends_tag && follows_empty_line(scan, scan->at))
        scan->state->stage = AMONG_REMARKS;
    scan->at = stop + ends_tag;
    return true;
}

static enum verdict pass_heading(struct scan *scan)
{
    scan->at = skip_space(scan->at, scan->end);
    if (scan->at >= scan->horizon)
        return GO_ON;
    if (*scan->at == '[')
        return pass_tag(scan);
    if (*scan->at == '$') {
        scan->at = fk_word_end(scan->at, scan->end);
    } else if (!enter_comment(scan) && !pass_stray_text(scan)) {
        scan->state->stage = AMONG_TURNS;
        scan->state->first_word = (size_t)(scan->at - scan->start);
    }
    return GO_ON;
}

/* At a word that begins with 1: is it the number of White's first turn? */
static enum verdict check_restart(const struct scan *scan)
{
    const char *after_number = scan->at + 1;
    bool is_near_end = scan->end - after_number < FK_TAG_BYTES;
    const char *end = is_near_end ? scan->end : after_number + FK_TAG_BYTES;
    size_t dots;
    const char *next = skip_space(fk_skip_dots(after_number, end, &dots), end);
    if (next == end)
        return is_near_end && !scan->is_whole ? NEED_MORE : GO_ON;
    bool is_bare_number = dots == 0 && next > after_number && *next != '-' && !is_digit(*next);
    return dots == 1 || is_bare_number ? ENDS_HERE : GO_ON;
}

/* In a game with tags, "1. e4 {comment} 1. e5" has only lost two of its dots. */
static bool follows_first_turn(const struct scan *scan)
{
    size_t dots;
    const char *at = fk_skip_dots(scan->start + scan->state->first_word + 1, scan->at, &dots);
    at = skip_space(at, scan->at);
    if (scan->state->tags == 0 || at == scan->at || follows_empty_line(scan, scan->at))
        return false;
    do
        at = skip_space(fk_word_end(at, scan->at), scan->at);
    while (at < scan->at && *at == '$');
    const char *brace = *at == '{' ? memchr(at, '}', (size_t)(scan->at - at)) : NULL;
    return brace && skip_space(brace + 1, scan->at) == scan->at;
}

static bool starts_word(const struct scan *scan, const char *at)
{
    if (at == scan->start)
        return true;
    unsigned char before = (unsigned char)at[-1];
    return before <= ' ' || before == '.' || before == ')' || before == ']' || before >= '}';
}

/* At what may be a result or a first move number. */
static enum verdict pass_figure(struct scan *scan)
{
    struct fk_splitter *state = scan->state;
    const char *word = scan->at;
    if (*word == '\xbd' && word > scan->start && word[-1] == '\xc2')
        word--;
    bool is_number = *word == '1' && word + 1 < scan->end && word[1] == '.';
    if (*word == '*' || starts_word(scan, word)) {
        const char *word_end = is_number ? word : fk_word_end(word, scan->end);
        if (fk_result_named(text_between(word, word_end)) != FK_NO_RESULT) {
            state->follows_result = true;
            state->stage = state->depth == 0 ? AFTER_RESULT : AMONG_TURNS;
            scan->at = word_end;
            return GO_ON;
        }
        bool may_restart = *word == '1' && word != scan->start + state->first_word &&
                           (state->depth == 0 || state->follows_result);
        enum verdict verdict = may_restart ? check_restart(scan) : GO_ON;
        if (verdict == NEED_MORE || (verdict == ENDS_HERE && !follows_first_turn(scan)))
            return verdict;
    }
    scan->at++;
    return GO_ON;
}

/* Punctuation but braces, a half, and a 0 or 1 that may begin a word and is no part of a longer
 * number. */
static uint64_t movetext_marks(struct block block)
{
    uint64_t digits = bytes_within(block, '0', '9');
    uint64_t within_word = bytes_within(block, '/', 'Z') | bytes_within(block, 'a', 'z');
    uint64_t figures = bytes_within(block, '0', '1') & ~(within_word << 1) & ~(digits >> 1);
    return figures | bytes_within(block, '(', '*') | bytes_equal(block, '[') |
           bytes_equal(block, ';') | bytes_equal(block, '%') | bytes_equal(block, 0xbd);
}

/* The bytes after an odd number of braces, counting a brace itself. */
static uint64_t between_braces(uint64_t braces)
{
#pragma GCC unroll 6
    for (int shift = 1; shift < BLOCK_BYTES; shift *= 2)
        braces ^= braces << shift;
    return braces;
}

/* Goes to the next byte that needs a closer look. Comments are passed on the way, a block at a
 * time, for as long as their braces take turns to open and close. */
static void pass_regular_text(struct scan *scan)
{
    bool is_inside = false;
    const char *at = scan->at;
    for (;; at += BLOCK_BYTES) {
        struct block block = block_at(at, scan->horizon);
        uint64_t opening = bytes_equal(block, '{');
        uint64_t stops = movetext_marks(block);
        if (opening || is_inside) {
            uint64_t closing = bytes_equal(block, '}');
            uint64_t after = between_braces(opening | closing) ^ -(uint64_t)is_inside;
            uint64_t inside = after ^ opening ^ closing;
            stops = (~inside & (stops | closing)) | (inside & (opening | possible_tags(block)));
            is_inside = stops ? inside & stops & -stops : after >> (BLOCK_BYTES - 1);
        }
        if (stops || scan->horizon - at <= BLOCK_BYTES) {
            at = stops ? at + first_byte(stops) : scan->horizon;
            break;
        }
    }
    scan->at = at;
    scan->state->comment = is_inside ? BRACE_COMMENT : NO_COMMENT;
}

static enum verdict pass_turns(struct scan *scan)
{
    pass_regular_text(scan);
    if (scan->at == scan->horizon || scan->state->comment || enter_comment(scan))
        return GO_ON;
    switch (*scan->at) {
    case '[':
        if (is_at_tag(scan))
            return ENDS_HERE;
        break;
    case '(':
        scan->state->depth++;
        break;
    case ')':
        scan->state->depth -= scan->state->depth > 0;
        scan->state->follows_result = false;
        break;
    default:
        return pass_figure(scan);
    }
    scan->at++;
    return GO_ON;
}

/* The rest of the result's line is still the game's, unless another game begins there. */
static enum verdict pass_trailer(struct scan *scan)
{
    if (is_line_end(*scan->at) || *scan->at == '[')
        return ENDS_HERE;
    size_t space = fk_space_at(scan->at, scan->end);
    if (space) {
        scan->at += space;
        return GO_ON;
    }
    if (enter_comment(scan))
        return GO_ON;
    enum verdict verdict = *scan->at == '1' ? check_restart(scan) : GO_ON;
    if (verdict == GO_ON)
        scan->at = fk_word_end(scan->at, scan->end);
    return verdict;
}

static enum verdict pass_next(struct scan *scan)
{
    if (scan->state->comment == BRACE_COMMENT)
        return pass_brace_comment(scan);
    if (scan->state->comment == LINE_COMMENT)
        return pass_line_comment(scan);
    if (scan->state->stage == AMONG_TURNS)
        return pass_turns(scan);
    return scan->state->stage == AFTER_RESULT ? pass_trailer(scan) : pass_heading(scan);
}

enum fk_split fk_split_pgn(struct fk_splitter *splitter, struct fk_text text, bool is_whole,
                           size_t *length)
{
    const char *end = text.start + text.length;
    struct scan scan = {splitter, text.start, text.start + splitter->scanned, end, end, is_whole};
    if (!is_whole && text.length > 0 && !is_line_end(end[-1]))
        scan.horizon = text.length > FK_TAG_BYTES ? end - FK_TAG_BYTES : text.start;

    enum verdict verdict = GO_ON;
    while (verdict == GO_ON && scan.at < scan.horizon)
        verdict = pass_next(&scan);
    *length = splitter->scanned = (size_t)(scan.at - scan.start);
    if (verdict == NEED_MORE || (verdict == GO_ON && !is_whole))
        return FK_SPLIT_UNSURE;

    bool is_stray = splitter->stage == BEFORE_TAGS && splitter->comment != BRACE_COMMENT;
    memset(splitter, 0, offsetof(struct fk_splitter, names));
    return is_stray ? FK_SPLIT_STRAY : FK_SPLIT_GAME;
}

size_t fk_split_forget(struct fk_splitter *splitter)
{
    enum { LOOK_BACK = 256 };
    if (splitter->scanned <= LOOK_BACK)
        return 0;
    size_t forgotten = splitter->scanned - LOOK_BACK;
    splitter->scanned = LOOK_BACK;
    splitter->first_word = 0;
    splitter->tags = 0;
    if (splitter->stage < AMONG_TAGS)
        splitter->stage = AMONG_TAGS;
    return forgotten;
}
