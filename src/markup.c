#include "markup.h"

#include "text.h"

static const struct escape {
    const char *raw, *escaped;
} escapes[] = {
    {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"},       {"'", "&#39;"},
    {"\n", " "},    {"\r", " "},   {"\t", " "},   {"\uFFFE", "&#xFFFD;"}, {"\uFFFF", "&#xFFFD;"},
};

static const struct escape *escape_at(const char *at, const char *end)
{
    for (size_t i = 0; i < sizeof escapes / sizeof *escapes; i++) {
        const char *raw = escapes[i].raw;
        if (*at == *raw && strlen(raw) <= (size_t)(end - at) && memcmp(at, raw, strlen(raw)) == 0)
            return &escapes[i];
    }
    return NULL;
}

void buffer_add_escaped(struct buffer *buffer, struct fk_text text)
{
    const char *run = text.start, *end = text.start + text.length;
    for (const char *at = run; at < end;) {
        const struct escape *escape = escape_at(at, end);
        if (!escape) {
            at++;
            continue;
        }
        buffer_add_printable(buffer, (struct fk_text){run, (size_t)(at - run)});
        buffer_add_string(buffer, escape->escaped);
        run = at += strlen(escape->raw);
    }
    buffer_add_printable(buffer, (struct fk_text){run, (size_t)(end - run)});
}
