#include "input/detect.h"

#include "pgn4/pgn4.h"
#include "text.h"

enum { MOST_HEAD_BYTES = 1 << 20, LONGEST_TAG_NAME = 64, LINE_WINDOW = 1024 };

/* It looks a window at a time, or each line of a file with no LF would cost the whole text. */
struct fk_text first_line(struct fk_text text)
{
    for (size_t at = 0; at < text.length; at += LINE_WINDOW) {
        const char *window = text.start + at;
        size_t length = text.length - at < LINE_WINDOW ? text.length - at : LINE_WINDOW;
        const char *feed = memchr(window, '\n', length);
        const char *carriage_return = memchr(window, '\r', feed ? (size_t)(feed - window) : length);
        const char *end = carriage_return ? carriage_return : feed;
        if (end)
            return (struct fk_text){text.start, (size_t)(end - text.start)};
    }
    return text;
}

static struct fk_text first_word(struct fk_text text)
{
    size_t length = 0;
    while (length < text.length && (unsigned char)text.start[length] > ' ')
        length++;
    return (struct fk_text){text.start, length};
}

/* How many of the first bytes are among `bytes`. */
static size_t span(struct fk_text text, const char *bytes)
{
    size_t length = 0;
    while (length < text.length && text.start[length] && strchr(bytes, text.start[length]))
        length++;
    return length;
}

static bool begins_with_move_number(struct fk_text text)
{
    size_t digits = span(text, "0123456789");
    struct fk_text rest = text_after(text, digits);
    if (digits == 0 || (text_starts_with(text, "0") && !text_starts_with(text, "0.")))
        return false;
    bool is_first = text_starts_with(text, "1.") && span(text_after(rest, 1), "0123456789") == 0;
    struct fk_text turn = text_after_space(text_after(rest, span(rest, ". ")));
    return is_first || (turn.start > rest.start && fk_looks_like_turn(first_word(turn)));
}

static bool begins_with_tag(struct fk_text text)
{
    if (!text_starts_with(text, "["))
        return false;
    text.length = text.length < LONGEST_TAG_NAME ? text.length : LONGEST_TAG_NAME;
    struct fk_text name = first_word(text);
    return name.length > 1 &&
           text_starts_with(text_after_space(text_after(text, name.length)), "\"");
}

static bool begins_game(struct fk_text line)
{
    struct fk_text word = first_word(line);
    bool is_result = fk_result_named(word) != FK_NO_RESULT &&
                     text_after_space(text_after(line, word.length)).length == 0;
    struct fk_text rest = text_after(line, span(line, "$0123456789 "));
    bool is_nag = text_starts_with(line, "$") && (rest.length == 0 || span(rest, "{.") > 0);
    return span(line, "[{") > 0 || is_nag || is_result || begins_with_move_number(line) ||
           fk_looks_like_turn(word);
}

static bool ends_with_result(struct fk_text line)
{
    while (line.length > 0 && (unsigned char)line.start[line.length - 1] <= ' ')
        line.length--;
    size_t start = line.length;
    while (start > 0 && (unsigned char)line.start[start - 1] > ' ')
        start--;
    return fk_result_named(text_after(line, start)) != FK_NO_RESULT;
}

static bool begins_with_first_turn(struct fk_text text)
{
    return text_starts_with(text, " 1.") &&
           fk_looks_like_turn(first_word(text_after_space(text_after(text, strlen(" 1.")))));
}

/* A title may name an opening's turns, so only those that run to a result are a game. */
size_t prose_length(struct fk_text line)
{
    if (begins_game(line))
        return 0;
    size_t length = span(line, ";%") > 0 ? line.length : 0;
    bool may_have_game = ends_with_result(line) && !text_starts_with(line, "(1");
    while (length < line.length && !begins_with_tag(text_after(line, length)) &&
           !(may_have_game && begins_with_first_turn(text_after(line, length))))
        length++;
    return length;
}

bool begins_with_prose(struct fk_text text)
{
    if (span(text, "[;%$") > 0 || begins_game(text))
        return false;
    struct fk_text line = first_line(text);
    line.length = prose_length(line);
    if (line.length == 0)
        return false;
    while (line.length > 0) {
        struct fk_text word = first_word(line);
        if (fk_looks_like_turn(text_after(word, span(word, "(123456789."))) &&
            !fk_text_is(word, "--"))
            return false;
        line = text_after_space(text_after(line, word.length + (word.length == 0)));
    }
    return true;
}

/* Whether a line that begins a game has anything that a plain list of turns has not. */
static bool has_pgn_marks(struct fk_text line)
{
    for (struct fk_text word; line.length > 0;
         line = text_after_space(text_after(line, word.length))) {
        word = first_word(line);
        if (span(word, "[{($;") > 0 || memchr(word.start, '{', word.length) ||
            fk_result_named(word) != FK_NO_RESULT || begins_with_move_number(line))
            return true;
        word.length += word.length == 0; /* a control character */
    }
    return false;
}

/* As "[My games]", which may stand above positions too. */
static bool is_heading(struct fk_text line)
{
    return *line.start == '[' && line.start[line.length - 1] == ']' &&
           !memchr(line.start, '"', line.length);
}

/* Also where it has a number before it, as in a list of problems, though that is an error. */
static bool has_board(struct fk_text line)
{
    size_t digits = span(line, "0123456789");
    size_t label = digits > 0 ? span(text_after(line, digits), ".):") : 0;
    return fk_starts_with_board(label > 0 ? text_after(line, digits + label) : line);
}

enum input_format detect_format(struct fk_text head, bool is_whole)
{
    if (pgn4_detect(head))
        return INPUT_PGN4;
    enum input_format likely =
        is_whole || head.length > MOST_HEAD_BYTES ? INPUT_TURNS : INPUT_UNKNOWN;
    bool has_turns = false;
    bool has_comments = false;
    for (struct fk_text line; head.length > 0;
         head = text_after_space(text_after(head, line.length))) {
        line = first_line(head);
        if (*line.start == '#')
            continue;
        if (!has_turns && has_board(line))
            return INPUT_EPD;
        if (!has_turns && fk_starts_popeye(head))
            return INPUT_POPEYE;
        if (text_starts_with(line, "position startpos") || text_starts_with(line, "position fen"))
            return INPUT_TURNS;
        if (!has_turns && is_heading(line)) {
            has_comments = true;
            continue;
        }
        struct fk_text game = text_after_space(text_after(line, prose_length(line)));
        has_comments |= span(line, ";%") > 0;
        if (has_pgn_marks(game) || (has_comments && (has_turns || game.length > 0)))
            return INPUT_PGN;
        has_turns |= game.length > 0;
    }
    return has_turns ? INPUT_TURNS : likely;
}
