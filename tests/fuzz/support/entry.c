#include "../fuzz.h"

#include <stdio.h>
#include <stdlib.h>

#include "text.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* NOLINTNEXTLINE(readability-identifier-naming) */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct fk_catalog *catalog = allocated(fk_catalog_new());
    fuzz(catalog, (struct fk_text){(const char *)data, size});
    fk_catalog_free(catalog);
    return 0;
}

void require(bool holds, const char *format, ...)
{
    if (holds)
        return;
    struct buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "FINDING: %s\n", buffer_string(&message));
    abort();
}

void require_sound_error(const struct fk_error *error, struct fk_text text)
{
    size_t length = strnlen(error->message, sizeof error->message);
    require(length > 0 && length < sizeof error->message, "an error has no message");
    require(error->offset <= text.length, "'%s' lies past the text", error->message);
}

struct fk_text cut_line(struct fk_text *text)
{
    const char *end = memchr(text->start, '\n', text->length);
    struct fk_text line = {text->start, end ? (size_t)(end - text->start) : text->length};
    *text = text_after(*text, line.length + (end != NULL));
    return line;
}

const struct fk_variant *take_variant(struct fk_catalog *catalog, struct fk_text *text)
{
    struct fk_error error;
    const struct fk_variant *variant = fk_find_variant(catalog, cut_line(text), &error);
    return variant ? variant : fk_builtin_variant(0);
}
