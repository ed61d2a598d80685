/* From a name to its game. */
#include "catalog/catalog.h"

#include "catalog/builtin.h"
#include "catalog/sheet_check.h"

#include <stdlib.h>
#include <string.h>

struct fk_catalog *fk_catalog_new(void)
{
    struct fk_catalog *catalog = calloc(1, sizeof *catalog);
    if (catalog && pthread_mutex_init(&catalog->lock, NULL) != 0) {
        free(catalog);
        return NULL;
    }
    return catalog;
}

void fk_catalog_free(struct fk_catalog *catalog)
{
    if (!catalog)
        return;
    fk_free_built_games(catalog);
    fk_free_loaded_games(&catalog->loaded);
    pthread_mutex_destroy(&catalog->lock);
    free(catalog);
}

size_t fk_load_variants(struct fk_catalog *catalog, struct fk_text file, fk_refusal *refuse,
                        void *context)
{
    return fk_load_games(&catalog->loaded, file, refuse, context);
}

static const struct fk_variant *game_at(const struct fk_catalog *catalog, size_t *index)
{
    for (size_t i = 0; fk_builtin_variant(i); i++)
        if ((*index)-- == 0)
            return fk_builtin_variant(i);
    for (const struct loaded_game *loaded = catalog->loaded.first; loaded; loaded = loaded->next)
        if (loaded->game && (*index)-- == 0)
            return &loaded->game->variant;
    return NULL;
}

bool fk_catalog_entry(const struct fk_catalog *catalog, size_t index, struct fk_entry *entry)
{
    const struct fk_variant *game = game_at(catalog, &index);
    const struct option *option = game ? NULL : fk_option(index);
    if (game)
        *entry = (struct fk_entry){game->rules->facts.name, game->rules->facts.summary, NULL};
    if (option)
        *entry = (struct fk_entry){option->name, option->summary, fk_name_of_slot(option->slot)};
    return game || option;
}

static void refuse_name(const struct fk_catalog *catalog, struct fk_text name,
                        struct fk_error *error)
{
    struct suggestion suggestion = {.wanted = fk_name_of(name)};
    for (size_t i = 0; fk_builtin_variant(i); i++)
        fk_consider(&suggestion, fk_builtin_variant(i)->rules->facts.name);
    for (const struct loaded_game *loaded = catalog->loaded.first; loaded; loaded = loaded->next)
        fk_consider(&suggestion, loaded->name);
    fk_fail(error, 0, "unknown variant %s", fk_quote(name).text);
    for (size_t i = 0; fk_option(i); i++)
        if (fk_name_is(&suggestion.wanted, fk_option(i)->name)) {
            fk_append(error, "; it is an option, as in %s+%s",
                      fk_builtin_variant(0)->rules->facts.name, fk_option(i)->name);
            return;
        }
    fk_suggest(&suggestion, error);
}

static bool is_known(const struct fk_catalog *catalog, const struct name *name)
{
    return fk_builtin_called(name) || fk_loaded_game(&catalog->loaded, name);
}

static const struct fk_variant *known_game(const struct fk_catalog *catalog,
                                           const struct name *name, struct fk_error *error)
{
    const struct fk_variant *builtin = fk_builtin_called(name);
    if (builtin)
        return fk_check_sheet(builtin->rules, true, error) ? builtin : NULL;
    const struct loaded_game *loaded = fk_loaded_game(&catalog->loaded, name);
    if (!loaded->game)
        *error = loaded->refusal;
    return loaded->game ? &loaded->game->variant : NULL;
}

/* A name that no game has may be that of one with 960 after it. */
static bool find_base(struct parts *parts, const struct fk_catalog *catalog, struct fk_text text,
                      struct fk_error *error)
{
    struct name name = fk_name_of(text);
    size_t digits = strlen("960");
    bool is_shuffled = !is_known(catalog, &name) && text.length > digits &&
                       memcmp(text.start + text.length - digits, "960", digits) == 0;
    if (is_shuffled)
        name = fk_name_of((struct fk_text){text.start, text.length - digits});
    if (!is_known(catalog, &name)) {
        refuse_name(catalog, text, error);
        return false;
    }
    *parts = (struct parts){.base = known_game(catalog, &name, error), .is_shuffled = is_shuffled};
    return parts->base;
}

const struct fk_variant *fk_find_variant(struct fk_catalog *catalog, struct fk_text name,
                                         struct fk_error *error)
{
    struct fk_text base;
    struct fk_text additions;
    struct parts parts;
    bool has_additions = fk_split_text(name, '+', &base, &additions);
    if (!find_base(&parts, catalog, base, error) ||
        (has_additions && !fk_read_parts(&parts, additions, error)))
        return NULL;
    return has_additions || parts.is_shuffled ? fk_game_of_parts(catalog, &parts, error)
                                              : parts.base;
}
