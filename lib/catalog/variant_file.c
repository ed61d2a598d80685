#include "catalog/variant_file.h"

#include "catalog/builtin.h"
#include "catalog/rule_sheet.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LOADED_GAMES = 1000 };

/* [name] or [name:parent], and the lines that follow it. */
struct section {
    struct fk_text header, name, parent;
    bool is_closed, has_parent;
    struct ini body;
};

static size_t offset_in(const struct section *section, struct fk_text part)
{
    return (size_t)(part.start - section->body.file.start);
}

static bool take_section(struct ini *ini, struct section *section)
{
    if (!fk_take_ini_header(ini, &section->header))
        return false;
    struct fk_text inside = {section->header.start + 1, section->header.length - 1};
    struct fk_text after;
    section->is_closed = fk_split_text(inside, ']', &inside, &after) && after.length == 0;
    section->has_parent = fk_split_text(inside, ':', &section->name, &section->parent);
    section->body = *ini;
    return true;
}

static size_t line_at(const struct section *section, size_t offset)
{
    struct ini ini = section->body;
    struct fk_text line;
    while (ini.at <= offset && fk_take_ini_line(&ini, &line))
        continue;
    return ini.line;
}

static bool find_stock_game(struct section *section, struct fk_text name)
{
    struct name wanted = fk_name_of(name);
    struct ini ini = {.file = fk_text_of(fk_stock_games)};
    while (take_section(&ini, section)) {
        struct name found = fk_name_of(section->name);
        if (fk_same_name(&found, &wanted))
            return true;
    }
    return false;
}

static bool read_stock_game(struct design *design, struct fk_text name)
{
    struct section section;
    struct fk_error unused;
    return find_stock_game(&section, name) &&
           (!section.has_parent || read_stock_game(design, section.parent)) &&
           fk_read_design(design, section.body, &unused);
}

static bool inherit(struct design *design, const struct loaded_games *games,
                    const struct section *section, struct fk_error *error)
{
    fk_blank_design(design);
    if (!section->has_parent)
        return true;
    struct name name = fk_name_of(section->parent);
    const struct loaded_game *parent = fk_loaded_game(games, &name);
    if (parent && !parent->game)
        return fk_fail(error, offset_in(section, section->parent), "its parent %s was refused",
                       parent->name);
    if (parent)
        *design = parent->design;
    return parent || read_stock_game(design, section->parent) ||
           fk_fail(error, offset_in(section, section->parent),
                   "the parent %s is neither a game defined above it nor a stock game such as "
                   "chess, crazyhouse or capablanca",
                   fk_quote(section->parent).text);
}

/* A name must be able to stand, unquoted, in a PGN tag and an EPD operation. */
static bool is_usable_name(struct fk_text name)
{
    for (size_t i = 0; i < name.length; i++)
        if ((unsigned char)name.start[i] <= ' ' || strchr("+\"\\[\x7F", name.start[i]))
            return false;
    return name.length <= LONGEST_NAME && fk_name_of(name).length > 0;
}

static bool is_new_game(const struct loaded_games *games, const struct section *section,
                        struct fk_error *error)
{
    size_t offset = offset_in(section, section->header);
    struct name name = fk_name_of(section->name);
    if (!section->is_closed)
        return fk_fail(error, offset, "%s is not of the form [name] or [name:parent]",
                       fk_quote(section->header).text);
    if (!is_usable_name(section->name))
        return fk_fail(error, offset,
                       "%s cannot name a game: use 1 to %d letters, digits and hyphens",
                       fk_quote(section->name).text, LONGEST_NAME);
    if (fk_builtin_called(&name) || fk_loaded_game(games, &name))
        return fk_fail(error, offset, "there is already a game called %s",
                       fk_quote(section->name).text);
    return true;
}

static bool make_game(struct loaded_game *loaded, const struct loaded_games *games,
                      const struct section *section, struct fk_error *error)
{
    if (!inherit(&loaded->design, games, section, error) ||
        !fk_read_design(&loaded->design, section->body, error))
        return false;
    const char *key = NULL;
    size_t header = offset_in(section, section->header);
    loaded->game = fk_game_of_design(&loaded->design, loaded->name, &key, error);
    if (!loaded->game)
        error->offset = key ? fk_offset_of_key(section->body, key, header) : header;
    return loaded->game;
}

static void append(struct loaded_games *games, struct loaded_game *loaded)
{
    struct loaded_game **end = &games->first;
    while (*end)
        end = &(*end)->next;
    *end = loaded;
}

static bool load_section(struct loaded_games *games, const struct section *section,
                         struct fk_error *error)
{
    if (!is_new_game(games, section, error))
        return false;
    struct loaded_game *loaded = calloc(1, sizeof *loaded);
    if (!loaded)
        return fk_fail(error, offset_in(section, section->header), "out of memory");
    memcpy(loaded->name, section->name.start, section->name.length);
    loaded->key = fk_name_of(section->name);
    struct fk_error cause;
    bool is_made = make_game(loaded, games, section, &cause);
    append(games, loaded);
    if (is_made)
        return true;
    fk_fail(&loaded->refusal, 0, "the variant %s was refused at line %zu of its file: %s",
            loaded->name, line_at(section, cause.offset), cause.message);
    return fk_fail(error, cause.offset, "variant %s: %s", loaded->name, cause.message);
}

static bool is_variant_file(struct ini ini, struct fk_error *error)
{
    struct fk_text line;
    if (ini.file.length > FK_VARIANT_FILE_BYTES)
        return fk_fail(error, 0, "a variant file may have at most %d MB",
                       FK_VARIANT_FILE_BYTES >> 20);
    if (ini.file.length > 0 && memchr(ini.file.start, '\0', ini.file.length))
        return fk_fail(error, 0, "this is UTF-16 or not text; save a variant file as UTF-8");
    if (fk_take_ini_line(&ini, &line))
        return fk_fail(error, (size_t)(line.start - ini.file.start),
                       "%s stands before any game's header, such as [mine:chess]",
                       fk_quote(line).text);
    return fk_take_ini_header(&ini, &line) ||
           fk_fail(error, 0, "no game is defined: each starts with a header, such as [mine:chess]");
}

size_t fk_load_games(struct loaded_games *games, struct fk_text file, fk_refusal *refuse,
                     void *context)
{
    struct ini ini = {.file = file};
    struct fk_error error;
    if (!is_variant_file(ini, &error)) {
        refuse(context, &error);
        return 0;
    }
    size_t added = 0;
    for (struct section section; take_section(&ini, &section); games->count++) {
        if (games->count == MOST_LOADED_GAMES) {
            fk_fail(&error, offset_in(&section, section.header),
                    "variant files may define at most %d games", MOST_LOADED_GAMES);
            refuse(context, &error);
            break;
        }
        if (load_section(games, &section, &error))
            added++;
        else
            refuse(context, &error);
    }
    return added;
}

void fk_free_loaded_games(struct loaded_games *games)
{
    while (games->first) {
        struct loaded_game *loaded = games->first;
        games->first = loaded->next;
        fk_free_made_game(loaded->game);
        free(loaded);
    }
}

const struct loaded_game *fk_loaded_game(const struct loaded_games *games, const struct name *name)
{
    const struct loaded_game *loaded = games->first;
    while (loaded && !fk_same_name(&loaded->key, name))
        loaded = loaded->next;
    return loaded;
}
