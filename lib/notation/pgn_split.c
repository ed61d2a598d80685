/* Finds where a game ends without reading it, so that other threads can read whole games. */
#include "notation/pgn_scan.h"

static bool is_at_tag(const struct scan *scan)
{
    return fk_scan_odd_tag(scan->at, scan->end).form != TAG_NONE;
}

/* Commands such as [%clk 0:05:00] fill many comments, and are not tags. */
static uint64_t possible_tags(struct block block)
{
    return bytes_equal(block, '[') & ~(bytes_equal(block, '%') >> 1);
}

static uint64_t comment_marks(struct block block)
{
    return bytes_equal(block, '}') | bytes_equal(block, '{') | possible_tags(block);
}

static bool follows_result(const struct scan *scan, const char *at)
{
    enum { LONGEST_RESULT = 16 };
    while (at > scan->start && (unsigned char)at[-1] <= ' ')
        at--;
    const char *word = at;
    while (word > scan->start && at - word < LONGEST_RESULT && (unsigned char)word[-1] > ' ')
        word--;
    return fk_result_named(text_between(word, at)) != FK_NO_RESULT;
}

/* Where, in the comment that is open, a line begins with "1." after a result; or 0. */
static size_t find_game_without_tags(const struct scan *scan)
{
    size_t found = 0;
    for (const char *at = scan->at - 1; at > scan->start && *at != '{'; at--)
        if (*at == '.' && at[-1] == '1' && starts_line(scan, at - 1) &&
            follows_result(scan, at - 1))
            found = (size_t)(at - 1 - scan->start);
    return found;
}

/* For a comment that has shown itself unclosed: goes back to where the next game seemed to begin.
 */
static enum verdict end_at_suspect(struct scan *scan)
{
    size_t suspect = scan->state->suspect ? scan->state->suspect : find_game_without_tags(scan);
    if (suspect)
        scan->at = scan->start + suspect;
    return suspect ? ENDS_HERE : GO_ON;
}

/* A comment may quote a tag. That is taken for the next game's where it stands as one would, or
 * once another comment opens before this one has closed. */
static enum verdict pass_quoted_tag(struct scan *scan)
{
    struct progress *state = scan->state;
    bool is_after_gap = follows_empty_line(scan, scan->at);
    bool is_after_result = follows_result(scan, scan->at);
    bool is_first = is_after_gap || starts_line(scan, scan->at);
    if (!state->suspect && (is_first || is_after_result))
        state->suspect = (size_t)(scan->at - scan->start);
    return is_after_gap || (is_first && is_after_result) ? end_at_suspect(scan) : GO_ON;
}

static enum verdict pass_brace_comment(struct scan *scan)
{
    scan->at = find_byte(scan->at, scan->horizon, comment_marks);
    if (scan->at == scan->horizon)
        return GO_ON;
    enum verdict verdict = GO_ON;
    if (*scan->at == '}') {
        scan->state->comment = NO_COMMENT;
        scan->state->suspect = 0;
    } else if (*scan->at == '{') {
        verdict = end_at_suspect(scan);
    } else if (is_at_tag(scan)) {
        verdict = pass_quoted_tag(scan);
    }
    scan->at += verdict == GO_ON;
    return verdict;
}

static enum verdict pass_line_comment(struct scan *scan)
{
    scan->at = find_byte(scan->at, scan->horizon, line_ends_in);
    if (scan->at == scan->horizon)
        return GO_ON;
    scan->state->comment = NO_COMMENT;
    return scan->state->stage == BEFORE_TAGS && *scan->start != '{' ? ENDS_HERE : GO_ON;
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

/* Only a game without tags ends where the numbers start again, and not at the 1 after a 0. */
static enum verdict pass_one(struct scan *scan)
{
    struct progress *state = scan->state;
    const char *first = scan->start + state->first_word;
    if (state->has_tags || scan->at == first || (state->depth > 0 && !state->follows_result))
        return GO_ON;
    enum verdict verdict = check_restart(scan);
    if (verdict != ENDS_HERE || first[0] != '0' || first[1] != '.')
        return verdict;
    state->first_word = (size_t)(scan->at - scan->start);
    return GO_ON;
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
    struct progress *state = scan->state;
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
        enum verdict verdict = *word == '1' ? pass_one(scan) : GO_ON;
        if (verdict != GO_ON)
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
    return scan->state->stage == AFTER_RESULT ? pass_trailer(scan) : fk_pass_heading(scan);
}

enum fk_split fk_scan_game(struct progress *state, struct fk_text text, bool is_whole,
                           size_t *length)
{
    const char *end = text.start + text.length;
    struct scan scan = {state, text.start, text.start + state->scanned, end, end, is_whole};
    if (!is_whole && text.length > 0 && !is_line_end(end[-1]))
        scan.horizon = text.length > FK_TAG_BYTES ? end - FK_TAG_BYTES : text.start;

    enum verdict verdict = GO_ON;
    while (verdict == GO_ON && scan.at < scan.horizon)
        verdict = pass_next(&scan);
    if (verdict == GO_ON && is_whole && state->comment == BRACE_COMMENT)
        end_at_suspect(&scan);
    *length = state->scanned = (size_t)(scan.at - scan.start);
    if (verdict == NEED_MORE || (verdict == GO_ON && !is_whole))
        return FK_SPLIT_UNSURE;

    bool is_stray = state->stage == BEFORE_TAGS && state->comment != BRACE_COMMENT;
    *state = (struct progress){0};
    return is_stray ? FK_SPLIT_STRAY : FK_SPLIT_GAME;
}
