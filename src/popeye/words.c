#include "popeye/words.h"

#include <strings.h>

#include "popeye/popeye.h"
#include "text.h"

static const char *const commands[] = {
    "Author", "Origin",       "Title",        "Award",       "Remark",     "Protocol",
    "LaTeX",  "Pieces",       "Forsyth",      "Stipulation", "Condition",  "Option",
    "Twin",   "ZeroPosition", "BeginProblem", "NextProblem", "EndProblem", NULL,
};

static const char *end_of(struct fk_text text)
{
    return text.start + text.length;
}

/* How many bytes at `at` stand between words. */
static size_t gap_at(const struct scanner *scanner, const char *at)
{
    if (*at == ';' || *at == ',')
        return 1;
    return fk_count_space((struct fk_text){at, (size_t)(end_of(scanner->text) - at)});
}

void next_word(struct scanner *scanner)
{
    const char *at = end_of(scanner->word), *end = end_of(scanner->text);
    while (at < end && gap_at(scanner, at))
        at += gap_at(scanner, at);
    scanner->word.start = at;
    while (at < end && !gap_at(scanner, at))
        at++;
    scanner->word.length = (size_t)(at - scanner->word.start);
}

struct scanner scanner_of(struct fk_text text, struct fk_error *error)
{
    struct scanner scanner = {text, {text.start, 0}, error};
    next_word(&scanner);
    return scanner;
}

struct fk_text take_line(struct scanner *scanner)
{
    struct fk_text line = {end_of(scanner->word), 0};
    while (end_of(line) < end_of(scanner->text) && *end_of(line) != '\n' && *end_of(line) != '\r')
        line.length++;
    scanner->word = line;
    next_word(scanner);
    while (line.length && (end_of(line)[-1] == ' ' || end_of(line)[-1] == '\t'))
        line.length--;
    return text_after_space(line);
}

int keyword_index(struct fk_text word, const char *const keywords[])
{
    int found = 0, matches = 0, i = 0;
    for (; keywords[i]; i++) {
        size_t length = strlen(keywords[i]);
        if (word.length > length || strncasecmp(word.start, keywords[i], word.length) != 0)
            continue;
        if (word.length == length)
            return i;
        found = i;
        matches++;
    }
    return matches == 1 && word.length > 0 ? found : i;
}

/* Two letters or one may be a piece. */
enum command command_of(struct fk_text word)
{
    return word.length < 3 ? NO_COMMAND : (enum command)keyword_index(word, commands);
}

void pass_word(struct scanner *scanner, bool is_in_twin)
{
    enum command command = command_of(scanner->word);
    bool removes = is_in_twin && command == COMMAND_REMARK && scanner->word.length == strlen("rem");
    if (command < COMMAND_PIECES && !removes)
        take_line(scanner);
    else
        next_word(scanner);
}

bool refuse_word(const struct scanner *scanner, const char *reason)
{
    enum { LONGEST_QUOTE = 40 };
    struct fk_text word = scanner->word.length ? scanner->word : fk_text_of("the end");
    return fk_fail(scanner->error, (size_t)(scanner->word.start - scanner->text.start), "%.*s: %s",
                   word.length < LONGEST_QUOTE ? (int)word.length : LONGEST_QUOTE, word.start,
                   reason);
}

/* Be3 is a turn and no keyword, but text before a PGN file's first game may well start "Begin". */
bool popeye_detect(struct fk_text head)
{
    struct scanner scanner = scanner_of(head, NULL);
    enum command command = command_of(scanner.word);
    if (command != COMMAND_BEGIN && command != COMMAND_STIPULATION)
        return false;
    next_word(&scanner);
    if (command == COMMAND_STIPULATION) {
        next_word(&scanner);
        return command_of(scanner.word) >= COMMAND_PIECES && command_of(scanner.word) != NO_COMMAND;
    }
    return scanner.word.length == 0 || command_of(scanner.word) != NO_COMMAND ||
           strncasecmp(head.start, commands[COMMAND_BEGIN], strlen("BeginP")) == 0;
}

bool popeye_is_title(struct fk_text text, size_t extent)
{
    return command_of(scanner_of(text, NULL).word) == NO_COMMAND &&
           command_of(scanner_of(text_after(text, extent), NULL).word) == COMMAND_BEGIN;
}

size_t popeye_extent(struct fk_text text, bool is_whole)
{
    struct scanner scanner = scanner_of(text, NULL);
    bool is_in_twin = false;
    while (scanner.word.length && (is_whole || end_of(scanner.word) < end_of(text))) {
        enum command command = command_of(scanner.word);
        if (command == COMMAND_NEXT || command == COMMAND_END)
            return (size_t)(end_of(scanner.word) - text.start);
        if (command == COMMAND_BEGIN && scanner.word.start > text.start)
            return (size_t)(scanner.word.start - text.start);
        is_in_twin |= command == COMMAND_TWIN || command == COMMAND_ZERO_POSITION;
        pass_word(&scanner, is_in_twin);
    }
    return is_whole ? text.length : 0;
}
