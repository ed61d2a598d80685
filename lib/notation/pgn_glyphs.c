#include "notation/pgn_glyphs.h"

#include <string.h>

/* Longer signs come before those that they end with. */
static const struct glyph {
    const char *sign;
    uint8_t nag;
    bool stands_alone; /* at the end of a turn it would be part of a promotion */
} glyphs[] = {
    {"!!", 3, false},      {"??", 4, false},       {"!?", 5, false},      {"?!", 6, false},
    {"!", 1, false},       {"?", 2, false},        {"\u203c", 3, false},  {"\u2047", 4, false},
    {"\u2049", 5, false},  {"\u2048", 6, false},   {"\u25a1", 7, false},  {"=", 10, true},
    {"=\u221e", 44, true}, {"\u221e", 13, false},  {"~", 13, true},       {"\u2a72", 14, false},
    {"+/=", 14, false},    {"+=", 14, false},      {"\u2a71", 15, false}, {"=/+", 15, false},
    {"=+", 15, true},      {"\u00b1", 16, false},  {"\xb1", 16, true},    {"+/-", 16, false},
    {"\u2213", 17, false}, {"-/+", 17, false},     {"+-", 18, false},     {"+\u2212", 18, false},
    {"-+", 19, false},     {"\u2212+", 19, false}, {"\u2a00", 22, false}, {"\u2191", 36, false},
    {"\u2192", 40, false}, {"\u21c6", 132, false}, {"N", 146, true},
};

enum { GLYPHS = sizeof glyphs / sizeof *glyphs };

unsigned fk_take_glyph(struct fk_text *word)
{
    if (word->length == 0)
        return 0;
    const char *end = word->start + word->length;
    char last = end[-1];
    if ((last >= '0' && last <= '9') || (last >= 'A' && last <= 'z' && word->length > 1))
        return 0;
    for (const struct glyph *glyph = glyphs; glyph < glyphs + GLYPHS; glyph++) {
        size_t length = strlen(glyph->sign);
        bool fits = glyph->stands_alone ? length == word->length : length <= word->length;
        if (fits && memcmp(end - length, glyph->sign, length) == 0) {
            word->length -= length;
            return glyph->nag;
        }
    }
    return 0;
}
