#include "catalog/ini.h"

#include <string.h>

/* White space, a no-break space in UTF-8 or Latin-1, and the byte-order mark. */
static const char *const blanks[] = {" ", "\t", "\f", "\x1A", "\xC2\xA0", "\xEF\xBB\xBF", "\xA0"};

static struct fk_text after_bytes(struct fk_text text, size_t count)
{
    return (struct fk_text){text.start + count, text.length - count};
}

static size_t leading_blank(struct fk_text text)
{
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++) {
        size_t size = strlen(blanks[i]);
        if (size <= text.length && memcmp(text.start, blanks[i], size) == 0)
            return size;
    }
    return 0;
}

/* A whole character of UTF-8, so that its last byte is never taken for a blank. */
static size_t leading_character(struct fk_text text)
{
    size_t size = 1;
    while ((unsigned char)text.start[0] >= 0xC0 && size < text.length &&
           ((unsigned char)text.start[size] & 0xC0) == 0x80)
        size++;
    return size;
}

bool fk_take_word(struct fk_text *text, struct fk_text *word)
{
    while (leading_blank(*text))
        *text = after_bytes(*text, leading_blank(*text));
    word->start = text->start;
    while (text->length > 0 && !leading_blank(*text))
        *text = after_bytes(*text, leading_character(*text));
    word->length = (size_t)(text->start - word->start);
    return word->length > 0;
}

static struct fk_text trimmed(struct fk_text text)
{
    struct fk_text kept;
    struct fk_text word;
    fk_take_word(&text, &kept);
    while (fk_take_word(&text, &word))
        kept.length = (size_t)(text.start - kept.start);
    return kept;
}

bool fk_split_text(struct fk_text text, char separator, struct fk_text *before,
                   struct fk_text *after)
{
    const char *found = memchr(text.start, separator, text.length);
    size_t length = found ? (size_t)(found - text.start) : text.length;
    *before = trimmed((struct fk_text){text.start, length});
    *after = trimmed(after_bytes(text, found ? length + 1 : length));
    return found;
}

static struct fk_text take_any_line(struct ini *ini)
{
    struct fk_text rest = after_bytes(ini->file, ini->at);
    size_t end = 0;
    while (end < rest.length && rest.start[end] != '\n' && rest.start[end] != '\r')
        end++;
    bool is_crlf = end + 1 < rest.length && memcmp(rest.start + end, "\r\n", 2) == 0;
    ini->at += end + (end < rest.length) + is_crlf;
    ini->line++;
    size_t length = 0;
    while (length < end && rest.start[length] != '#' && rest.start[length] != ';')
        length++;
    return trimmed((struct fk_text){rest.start, length});
}

static bool take_full_line(struct ini *ini, struct fk_text *line)
{
    while (ini->at < ini->file.length) {
        *line = take_any_line(ini);
        if (line->length > 0)
            return true;
    }
    return false;
}

bool fk_take_ini_line(struct ini *ini, struct fk_text *line)
{
    struct ini ahead = *ini;
    if (!take_full_line(&ahead, line) || line->start[0] == '[')
        return false;
    *ini = ahead;
    return true;
}

bool fk_take_ini_header(struct ini *ini, struct fk_text *header)
{
    while (take_full_line(ini, header))
        if (header->start[0] == '[')
            return true;
    return false;
}
