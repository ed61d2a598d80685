#include "catalog/names.h"

#include "game/error.h"

#include <string.h>

enum { FARTHEST_SUGGESTION = 2 };

enum {
    FIRST_ACCENTED = 0xC0,
    FIRST_PINYIN = 0x1CD,
    FIRST_COMBINING = 0x300,
    LAST_COMBINING = 0x36F
};
enum { NO_BREAK_SPACE = 0xA0, FIRST_DASH = 0x2010, LAST_QUOTE = 0x2019 };

/* Takes one character of UTF-8 off the text, or one byte, which is then Latin-1. */
static unsigned take_character(struct fk_text *text)
{
    const unsigned char *bytes = (const unsigned char *)text->start;
    size_t size = bytes[0] >= 0xE0 ? 3 : bytes[0] >= 0xC0 ? 2 : 1;
    unsigned code = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (i < text->length && (bytes[i] & 0xC0) == 0x80)
            code = code << 6 | (bytes[i] & 0x3FU);
        else
            size = 1;
    }
    text->start += size;
    text->length -= size;
    return size == 1 ? bytes[0] : code;
}

static bool is_ignored(unsigned code)
{
    return code == ' ' || code == '\t' || code == '-' || code == '_' || code == '\'' ||
           code == NO_BREAK_SPACE || (code >= FIRST_COMBINING && code <= LAST_COMBINING) ||
           (code >= FIRST_DASH && code <= LAST_QUOTE);
}

/* The small, bare form of a Latin letter; any other character as it is. */
static unsigned plain(unsigned code)
{
    static const char latin[] = "aaaaaaaceeeeiiiidnoooooxouuuuyts"
                                "aaaaaaaceeeeiiiidnooooo/ouuuuyty"
                                "aaaaaaccccccccddddeeeeeeeeeegggg"
                                "gggghhhhiiiiiiiiiiiijjkkklllllll"
                                "lllnnnnnnnnnoooooooorrrrrrssssss"
                                "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    static const char pinyin[] = "aaiioouuuuuuuuuu";
    if (code >= 'A' && code <= 'Z')
        return code - 'A' + 'a';
    if (code - FIRST_ACCENTED < sizeof latin - 1)
        return (unsigned char)latin[code - FIRST_ACCENTED];
    if (code - FIRST_PINYIN < sizeof pinyin - 1)
        return (unsigned char)pinyin[code - FIRST_PINYIN];
    return code;
}

static void drop_final_chess(struct name *name)
{
    size_t suffix = strlen("chess");
    if (name->length > suffix && name->length <= LONGEST_NAME &&
        memcmp(name->letters + name->length - suffix, "chess", suffix) == 0)
        name->length -= suffix;
}

struct name fk_name_of(struct fk_text text)
{
    struct name name = {0};
    while (text.length > 0 && name.length < sizeof name.letters) {
        unsigned code = take_character(&text);
        if (is_ignored(code))
            continue;
        for (code = plain(code); code > 0xFF && name.length < LONGEST_NAME; code >>= 8)
            name.letters[name.length++] = (char)(code & 0xFF);
        name.letters[name.length++] = (char)(code & 0xFF);
    }
    drop_final_chess(&name);
    return name;
}

bool fk_same_name(const struct name *a, const struct name *b)
{
    return a->length == b->length && memcmp(a->letters, b->letters, a->length) == 0;
}

bool fk_name_is(const struct name *name, const char *known)
{
    if (plain((unsigned char)known[0]) != (unsigned char)name->letters[0])
        return false;
    struct name other = fk_name_of((struct fk_text){known, strcspn(known, ",")});
    return fk_same_name(name, &other);
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped or changed to turn one name into the other. */
static size_t edit_distance(const struct name *a, const struct name *b)
{
    size_t row[sizeof b->letters + 1] = {0};
    for (size_t j = 0; j <= b->length; j++)
        row[j] = j;
    for (size_t i = 1; i <= a->length; i++) {
        size_t diagonal = row[0];
        row[0] = i;
        for (size_t j = 1; j <= b->length; j++) {
            size_t changed = diagonal + (a->letters[i - 1] != b->letters[j - 1]);
            diagonal = row[j];
            row[j] = least(changed, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[b->length];
}

void fk_consider(struct suggestion *suggestion, const char *known)
{
    const struct name *wanted = &suggestion->wanted;
    struct name name = fk_name_of((struct fk_text){known, strlen(known)});
    size_t distance = edit_distance(wanted, &name);
    bool is_part =
        wanted->length >= 4 && memmem(name.letters, name.length, wanted->letters, wanted->length);
    if (is_part)
        distance = least(distance, FARTHEST_SUGGESTION);
    bool is_near = is_part || distance <= least((wanted->length + 1) / 3, FARTHEST_SUGGESTION);
    if (is_near && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = known;
        suggestion->distance = distance;
    }
}

bool fk_suggest(const struct suggestion *suggestion, struct fk_error *error)
{
    if (suggestion->nearest)
        fk_append(error, "; the nearest is %s", suggestion->nearest);
    return false;
}
