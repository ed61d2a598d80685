/* From a name to its game. */
#include "catalog/builtin.h"
#include "catalog/compose.h"
#include "catalog/variant_file.h"
#include "options/option.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_COMPOSED_GAMES = 4096, BUCKETS = 61 };

struct composed_game {
    struct composed_game *next;
    const struct fk_variant *base;
    option_set added;
    struct made_game *game;
};

struct fk_catalog {
    struct loaded_games loaded;
    pthread_mutex_t lock; /* over the rest */
    struct composed_game *composed[BUCKETS];
    size_t composed_count;
};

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
    for (size_t i = 0; i < BUCKETS; i++)
        while (catalog->composed[i]) {
            struct composed_game *composed = catalog->composed[i];
            catalog->composed[i] = composed->next;
            fk_free_made_game(composed->game);
            free(composed);
        }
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

static const struct fk_variant *find_base(const struct fk_catalog *catalog, struct fk_text text,
                                          struct fk_error *error)
{
    struct name name = fk_name_of(text);
    const struct fk_variant *builtin = fk_builtin_called(&name);
    if (builtin)
        return builtin;
    const struct loaded_game *loaded = fk_loaded_game(&catalog->loaded, &name);
    if (loaded && loaded->game)
        return &loaded->game->variant;
    if (loaded)
        *error = loaded->refusal;
    else
        refuse_name(catalog, text, error);
    return NULL;
}

static const struct fk_variant *known_game(const struct fk_catalog *catalog,
                                           const struct fk_variant *base, option_set added)
{
    const struct composed_game *known = catalog->composed[added % BUCKETS];
    while (known && (known->base != base || known->added != added))
        known = known->next;
    return !added ? base : known ? &known->game->variant : NULL;
}

static const struct fk_variant *new_game(struct fk_catalog *catalog, const struct fk_variant *base,
                                         option_set added, struct fk_error *error)
{
    if (catalog->composed_count == MOST_COMPOSED_GAMES) {
        fk_fail(error, 0, "one run may use at most %d sets of options", MOST_COMPOSED_GAMES);
        return NULL;
    }
    struct made_game *game = fk_compose(base, added, error);
    struct composed_game *composed = game ? malloc(sizeof *composed) : NULL;
    if (!composed) {
        if (game)
            fk_fail(error, 0, "out of memory");
        fk_free_made_game(game);
        return NULL;
    }
    struct composed_game **bucket = &catalog->composed[added % BUCKETS];
    *composed = (struct composed_game){*bucket, base, added, game};
    *bucket = composed;
    catalog->composed_count++;
    return &game->variant;
}

/* A name seldom repeats an option that its base has, so the first look does without the recipe. */
static const struct fk_variant *composed_game(struct fk_catalog *catalog,
                                              const struct fk_variant *base, option_set named,
                                              struct fk_error *error)
{
    const struct fk_variant *game = known_game(catalog, base, named);
    if (game)
        return game;
    option_set added = named & ~fk_recipe_of(base);
    game = known_game(catalog, base, added);
    return game ? game : new_game(catalog, base, added, error);
}

static const struct fk_variant *find_with_options(struct fk_catalog *catalog,
                                                  const struct fk_variant *base,
                                                  struct fk_text options, struct fk_error *error)
{
    struct name as_one = fk_name_of(options);
    const struct fk_variant *game = fk_builtin_with(base, &as_one);
    option_set named = 0;
    if (game || !fk_read_options(&named, base, options, error))
        return game;
    pthread_mutex_lock(&catalog->lock);
    game = composed_game(catalog, base, named, error);
    pthread_mutex_unlock(&catalog->lock);
    return game;
}

const struct fk_variant *fk_find_variant(struct fk_catalog *catalog, struct fk_text name,
                                         struct fk_error *error)
{
    struct fk_text base_name;
    struct fk_text options;
    bool has_options = fk_split_text(name, '+', &base_name, &options);
    const struct fk_variant *base = find_base(catalog, base_name, error);
    return base && has_options ? find_with_options(catalog, base, options, error) : base;
}
