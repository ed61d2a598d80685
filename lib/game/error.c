#include "game/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "game/prose.h"
#include "kernel/variant.h"

__attribute__((format(printf, 2, 0))) static void say(struct prose prose, const char *format,
                                                      va_list arguments)
{
    size_t length = strlen(prose.text);
    (void)vsnprintf(prose.text + length, prose.size - length, format, arguments);
}

__attribute__((format(printf, 2, 0))) static void append(struct fk_error *error, const char *format,
                                                         va_list arguments)
{
    say((struct prose){error->message, sizeof error->message}, format, arguments);
}

void fk_say(struct prose *prose, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(*prose, format, arguments);
    va_end(arguments);
}

__attribute__((format(printf, 4, 0))) static void fill(struct fk_error *error,
                                                       enum fk_error_code code, size_t offset,
                                                       const char *format, va_list arguments)
{
    error->code = code;
    error->offset = offset;
    error->message[0] = '\0';
    append(error, format, arguments);
}

bool fk_fail(struct fk_error *error, size_t offset, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, FK_ERROR_INVALID, offset, format, arguments);
    va_end(arguments);
    return false;
}

bool fk_fail_as(struct fk_error *error, enum fk_error_code code, size_t offset, const char *format,
                ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, code, offset, format, arguments);
    va_end(arguments);
    return false;
}

bool fk_object(struct fk_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, FK_ERROR_INVALID, 0, format, arguments);
    va_end(arguments);
    return true;
}

void fk_append(struct fk_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append(error, format, arguments);
    va_end(arguments);
}

const char *fk_separator(int index, int count, const char *last)
{
    if (index == 0)
        return "";
    return index == count - 1 ? last : ", ";
}

struct phrase fk_quote(struct fk_text text)
{
    enum { LONGEST = 40, LONGEST_CHARACTER = 4 };
    size_t shown = text.length < LONGEST ? text.length : LONGEST;
    /* A cut must not fall within a UTF-8 character. */
    while (shown < text.length && shown < LONGEST + LONGEST_CHARACTER &&
           (text.start[shown] & 0xC0) == 0x80)
        shown++;
    struct phrase phrase;
    (void)snprintf(phrase.text, sizeof phrase.text, "'%.*s%s'", (int)shown,
                   shown > 0 ? text.start : "", shown < text.length ? "..." : "");
    return phrase;
}

struct phrase fk_a_piece(const struct fk_facts *game, int kind)
{
    const char *name = game->pieces[kind].name;
    struct phrase phrase;
    (void)snprintf(phrase.text, sizeof phrase.text, "%s %s",
                   strchr("AEIOUaeiou", name[0]) ? "an" : "a", name);
    return phrase;
}

static const char *name_of_occupant(const struct fk_facts *game, struct fk_cell cell)
{
    switch (cell.occupant) {
    case FK_PIECE:
        return game->pieces[cell.kind].name;
    case FK_BIRD:
        return game->bird;
    case FK_MARKER:
        return game->marker;
    default:
        return "gap";
    }
}

struct phrase fk_occupant_on(const struct fk_setup *setup, fk_square square)
{
    const struct fk_facts *game = &setup->variant->rules->facts;
    struct phrase phrase;
    (void)snprintf(phrase.text, sizeof phrase.text, "the %s on %s",
                   name_of_occupant(game, setup->cells[square]),
                   fk_name_of_square(game, square).text);
    return phrase;
}

static void add_item(struct phrase *list, const char *separator, const char *item)
{
    strncat(list->text, separator, sizeof list->text - strlen(list->text) - 1);
    strncat(list->text, item, sizeof list->text - strlen(list->text) - 1);
}

struct phrase fk_occupants_of(const struct fk_setup *setup, region squares)
{
    enum { MOST_NAMED = 2 };
    struct phrase list = {""};
    int named = 0;
    for (fk_square square = 0; square < FK_SQUARES && named < MOST_NAMED; square++)
        if (squares >> square & 1)
            add_item(&list, named++ ? " and " : "", fk_occupant_on(setup, square).text);
    return list;
}

struct phrase fk_any_of_kinds(const struct fk_facts *game, unsigned kinds)
{
    struct phrase list = {""};
    int count = __builtin_popcount(kinds);
    int index = 0;
    for (int kind = FK_KINDS - 1; kind >= 0; kind--) {
        if (!(kinds >> kind & 1))
            continue;
        if (index++ == 0)
            list = fk_a_piece(game, kind);
        else
            add_item(&list, index == count ? " or " : ", ", game->pieces[kind].name);
    }
    return list;
}
