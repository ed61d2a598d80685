/* The splitter among a game's tags. A game with no turns ends where the next block of tags begins:
 * a block is a run of tags with no empty line in it. */
#include "notation/pgn_game.h"
#include "notation/pgn_scan.h"

/* A bit for the role of each tag of the current block. */
static unsigned roles_in_block(const struct scan *scan)
{
    unsigned roles = 0;
    for (const char *at = scan->start + scan->state->block;
         (at = memchr(at, '[', (size_t)(scan->at - at)));) {
        struct tag_text tag = fk_scan_odd_tag(at, scan->at);
        roles |= tag.form == TAG_NONE ? 0 : 1U << fk_role_of_tag(tag.name);
        at = tag.end;
    }
    return roles & ~(1U << FK_TAG_OTHER);
}

/* Some files have empty lines among one game's tags, or after each. So a later block is another
 * game's only if it repeats a tag such as Event or FEN, of the first block or of a larger one. */
static bool repeats_earlier_block(struct scan *scan, struct fk_text name)
{
    struct progress *state = scan->state;
    if (state->block_tags > 0 && scan->at[-2] != ']' && follows_empty_line(scan, scan->at)) {
        if (state->block == 0 || state->block_tags > 1)
            state->earlier_roles |= roles_in_block(scan);
        state->block = (size_t)(scan->at - scan->start);
        state->block_tags = 0;
    }
    state->block_tags++;
    return state->earlier_roles && state->earlier_roles >> fk_role_of_tag(name) & 1;
}

static enum verdict pass_tag(struct scan *scan)
{
    struct progress *state = scan->state;
    if ((state->stage == BEFORE_TAGS && scan->at > scan->start) || state->stage == AMONG_REMARKS)
        return ENDS_HERE;
    struct tag_text tag = scan_tag(scan->at, scan->end);
    if (state->stage == AMONG_HEADINGS && tag.form != TAG_NONE &&
        follows_empty_line(scan, scan->at)) {
        state->stage = BEFORE_TAGS;
        return ENDS_HERE;
    }
    state->stage = tag.form == TAG_NONE && state->stage != AMONG_TAGS ? AMONG_HEADINGS : AMONG_TAGS;
    state->has_tags |= tag.form != TAG_NONE;
    if (tag.form != TAG_NONE && repeats_earlier_block(scan, tag.name)) {
        scan->at = scan->start + state->block;
        return ENDS_HERE;
    }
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
        fk_result_meant(word) != FK_NO_RESULT || fk_looks_like_turn(word))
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

enum verdict fk_pass_heading(struct scan *scan)
{
    scan->at = skip_space(scan->at, scan->end);
    if (scan->at >= scan->horizon)
        return GO_ON;
    if (*scan->at == '[')
        return pass_tag(scan);
    if (*scan->at == '}') {
        scan->at++;
    } else if (*scan->at == '$') {
        scan->at = fk_word_end(scan->at, scan->end);
    } else if (!enter_comment(scan) && !pass_stray_text(scan)) {
        scan->state->stage = AMONG_TURNS;
        scan->state->first_word = (size_t)(scan->at - scan->start);
    }
    return GO_ON;
}
