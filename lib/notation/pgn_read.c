/* Reads one game's tags and movetext into items. It knows no rules, and nothing of SAN's grammar.
 */
#include "notation/pgn_reader.h"

static const char *const repair_messages[] = {
    [REPAIR_TAG] = "a tag's value goes in straight quotes, with \\ before any \" or \\ in it",
    [REPAIR_GLYPH] = "export format writes this sign as a NAG",
    [REPAIR_NUMBER] = "a move number needs a dot after it",
    [REPAIR_LONE_NUMBER] = "no turn follows this move number",
    [REPAIR_EN_PASSANT] = "export format does not write \"e.p.\"",
    [REPAIR_EMPTY_VARIATION] = "this variation is empty, and is dropped",
    [REPAIR_RESULT] = "export format writes a result as 1-0, 0-1, 1/2-1/2 or *",
    [REPAIR_EXTRA_RESULT] = "a game has one result, at its end; this one is dropped",
    [REPAIR_REPEATED_TAG] = "the game already has a tag of this name",
    [DOUBT_TAG_END] = "this tag lacks a quote or a bracket, so the end of its value is a guess",
    [DOUBT_TWO_TAGS] = "the game already has this tag, with another value; the first counts",
    [DOUBT_STRAY_BRACE] = "this brace closes no comment, and is passed over",
    [DOUBT_INNER_BRACE] =
        "this { is inside a comment, which may have lost its } and taken in turns",
    [DOUBT_PADDING] = "these bytes pad a line's end, and are passed over",
    [DOUBT_FORFEIT] = "this is taken for the result, which PGN writes as 1-0, 0-1, 1/2-1/2 or *",
    [DOUBT_LAST_CASTLING] = "this 0-0 is taken for castling; as a result it needs [Result \"0-0\"]",
};

void fk_forgive(struct reader *reader, const char *at, enum repair repair)
{
    bool is_doubt = repair >= FIRST_DOUBT;
    if (!(is_doubt || reader->listener->wants_warnings) || reader->repairs & 1U << repair)
        return;
    reader->repairs |= 1U << repair;
    struct fk_remark remark = {.offset = offset_of(reader, at),
                               .message = repair_messages[repair],
                               .code = FK_ERROR_SYNTAX,
                               .is_doubt = is_doubt};
    reader->listener->hear(reader->listener->context, &remark);
}

/* The result has no start where memory runs out. */
static struct fk_text unescaped(struct fk_game *game, struct fk_text value)
{
    char *copy = reserve_text(game, value.length);
    if (!copy)
        return (struct fk_text){0};
    size_t length = 0;
    for (const char *at = value.start, *end = at + value.length; at < end; at++) {
        at += *at == '\\' && at + 1 < end && (at[1] == '"' || at[1] == '\\');
        copy[length++] = *at;
    }
    return keep_text(game, length);
}

static bool refuse_tag(struct reader *reader, struct tag_text tag)
{
    size_t offset = offset_of(reader, reader->at);
    if (tag.form == TAG_NONE)
        return refuse(reader, reader->at, "a tag is written [Name \"value\"]");
    if (tag.end - reader->at == FK_TAG_BYTES)
        return fk_fail_as(&reader->error, FK_ERROR_LIMIT, offset,
                          "the tag %s is longer than the limit of %d KB", fk_quote(tag.name).text,
                          FK_TAG_BYTES >> 10);
    return fk_fail(&reader->error, offset,
                   "the tag %s is not closed by \"] on its line, so the game is lost",
                   fk_quote(tag.name).text);
}

/* Two FEN or Variant tags are left to whoever sets the start. */
static void compare_with_earlier(struct reader *reader, const struct fk_tag *tag)
{
    for (const struct fk_tag *earlier = reader->game->tags; earlier < tag; earlier++) {
        if (earlier->role != tag->role ||
            (tag->role == FK_TAG_OTHER && !is_same_text(earlier->name, tag->name)))
            continue;
        bool clashes = tag->role <= FK_TAG_RESULT && !is_same_text(earlier->value, tag->value);
        fk_forgive(reader, reader->at, clashes ? DOUBT_TWO_TAGS : REPAIR_REPEATED_TAG);
        return;
    }
}

/* A bit for each name spares most of the comparisons. */
static void note_name(struct reader *reader, const struct fk_tag *tag)
{
    size_t bit = tag->role;
    if (tag->role == FK_TAG_OTHER) {
        if (!reader->listener->wants_warnings)
            return;
        const unsigned char *name = (const unsigned char *)tag->name.start;
        bit += (name[0] + 5U * name[tag->name.length - 1] + 7 * tag->name.length) % (64 - bit);
    }
    if (reader->name_bits >> bit & 1)
        compare_with_earlier(reader, tag);
    reader->name_bits |= UINT64_C(1) << bit;
}

static bool read_tag(struct reader *reader)
{
    struct fk_game *game = reader->game;
    struct tag_text tag = scan_tag(reader->at, reader->end);
    if (reader->has_movetext)
        return refuse(reader, reader->at,
                      tag.form == TAG_NONE ? "a bracket among the turns; comments go in braces"
                                           : "the text before this tag is no tag");
    if (tag.form == TAG_NONE)
        tag = fk_scan_unquoted_tag(reader->at, reader->end);
    if (tag.form == TAG_NONE || tag.form == TAG_UNCLOSED)
        return refuse_tag(reader, tag);
    if (game->tag_count == FK_MOST_TAGS)
        return fk_fail_as(&reader->error, FK_ERROR_LIMIT, offset_of(reader, reader->at),
                          "the game has more tags than the limit of %d", FK_MOST_TAGS);
    if (tag.form >= TAG_REPAIRED)
        fk_forgive(reader, tag.value.start, tag.form == TAG_GUESSED ? DOUBT_TAG_END : REPAIR_TAG);
    struct fk_text value = tag.form == TAG_PLAIN ? tag.value : unescaped(game, tag.value);
    if (!value.start || !reserve_tags(game, 1))
        return refuse_for_memory(reader);
    game->tags[game->tag_count] = (struct fk_tag){
        tag.name, value, offset_of(reader, tag.value.start), fk_role_of_tag(tag.name)};
    note_name(reader, &game->tags[game->tag_count++]);
    reader->at = tag.end;
    return true;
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

static const char *find_closing_brace(struct reader *reader)
{
    const char *brace = find_byte(reader->at + 1, reader->end, braces_in);
    if (brace == reader->end || *brace == '}')
        return brace;
    const char *closing = memchr(brace, '}', (size_t)(reader->end - brace));
    if (closing)
        fk_forgive(reader, brace, DOUBT_INNER_BRACE);
    reader->inner_brace = reader->game->item_count + 1;
    return closing ? closing : reader->end;
}

/* After "{a {b} Nf3" it shows that the words before it were no turns. */
static bool pass_stray_brace(struct reader *reader)
{
    if (reader->inner_brace > 0 && reader->inner_brace < reader->game->item_count)
        return refuse(reader, reader->at,
                      "this brace closes no comment, since comments do not nest");
    fk_forgive(reader, reader->at++, DOUBT_STRAY_BRACE);
    return true;
}

static bool read_comment(struct reader *reader)
{
    const char *opening = reader->at;
    bool has_braces = *opening == '{';
    const char *end =
        has_braces ? find_closing_brace(reader) : find_byte(opening, reader->end, line_ends_in);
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
        return fk_fail_as(&reader->error, FK_ERROR_LIMIT, offset_of(reader, at),
                          "variations are nested deeper than the limit of %d",
                          FK_DEEPEST_VARIATION);
    if (!fk_note_variation(reader->game))
        return refuse(reader, at, "a variation must follow the turn whose place it takes");
    reader->openings[reader->depth++] = reader->game->item_count;
    reader->next = (struct numbering){0};
    return add_item(reader, (struct fk_item){.type = FK_ITEM_OPEN}, at);
}

static bool close_variation(struct reader *reader)
{
    const char *at = reader->at++;
    if (reader->depth == 0)
        return refuse(reader, at, "this parenthesis closes no variation");
    drop_number(reader, at);
    if (reader->openings[--reader->depth] == reader->game->item_count - 1) {
        fk_forgive(reader, at, REPAIR_EMPTY_VARIATION);
        reader->game->item_count--;
        return true;
    }
    return add_item(reader, (struct fk_item){.type = FK_ITEM_CLOSE}, at);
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
        return pass_stray_brace(reader);
    case '(':
        return reader->game->result == FK_NO_RESULT ? open_variation(reader)
                                                    : fk_read_any_word(reader);
    case ')':
        return close_variation(reader);
    case '$':
        return fk_read_nag(reader);
    case '%':
        if (reader->at > reader->start && !is_line_end(reader->at[-1]))
            return fk_read_any_word(reader);
        reader->at = find_byte(reader->at, reader->end, line_ends_in);
        return true;
    default:
        return fk_read_words(reader);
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

static bool pass_space(struct reader *reader)
{
    const char *at = reader->at;
    while (at < reader->end && (*at == ' ' || *at == '\n'))
        at++;
    reader->at = skip_space(at, reader->end);
    for (; at < reader->at; at++)
        if (is_padding_byte(*at))
            fk_forgive(reader, at, DOUBT_PADDING);
    return reader->at < reader->end;
}

static bool read_all(struct reader *reader)
{
    if (reader->end - reader->start > FK_GAME_BYTES)
        return fk_fail_as(&reader->error, FK_ERROR_LIMIT, 0,
                          "the game is longer than the limit of %d MB", FK_GAME_BYTES >> 20);
    while (pass_space(reader) && !(reader->stops_at_turns && !strchr("[{};%", *reader->at)))
        if (!read_next(reader))
            return false;
    drop_number(reader, reader->end);
    return reader->depth == 0 || refuse_open_variation(reader);
}

static bool read_game(struct fk_game *game, struct fk_text text, const struct fk_listener *listener,
                      bool stops_at_turns)
{
    struct reader reader;
    memset(&reader, 0, offsetof(struct reader, openings));
    reader.game = game;
    reader.listener = listener;
    reader.stops_at_turns = stops_at_turns;
    reader.start = reader.at = text.start;
    reader.end = text.start + text.length;
    fk_clear_game(game);
    game->result = FK_NO_RESULT;
    if (read_all(&reader))
        return true;
    classify(&reader.error, FK_ERROR_SYNTAX);
    return tell_error(listener, &reader.error, NULL);
}

bool fk_read_pgn(struct fk_game *game, struct fk_text text, const struct fk_listener *listener)
{
    return read_game(game, text, listener, false);
}

bool fk_read_tags(struct fk_game *game, struct fk_text text, const struct fk_listener *listener)
{
    return read_game(game, text, listener, true);
}
