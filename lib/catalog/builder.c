/* The builder, and the games that it has made. */
#include "fairykit/builder.h"

#include "catalog/assemble.h"
#include "catalog/builtin.h"
#include "catalog/catalog.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BUILT_GAMES = 4096 };

struct fk_builder {
    struct fk_catalog *catalog;
    struct parts parts;
};

struct built_game {
    struct built_game *next;
    struct parts parts;
    struct made_game *game;
};

static struct built_game **bucket_for(struct fk_catalog *catalog, const char *name)
{
    size_t hash = 0;
    for (; *name; name++)
        hash = hash * 31 + (unsigned char)*name;
    return &catalog->built[hash % BUCKETS];
}

/* A file's game may have the name of one of ours, but no two compiled games have the same. */
static bool are_alike(const struct fk_variant *base, const struct fk_variant *other)
{
    return base == other || (!base->rules->tables && !other->rules->tables);
}

static struct built_game *game_called(struct fk_catalog *catalog, const char *name,
                                      const struct fk_variant *base)
{
    struct built_game *built = *bucket_for(catalog, name);
    while (built && (!are_alike(built->parts.base, base) || strcmp(built->game->name, name) != 0))
        built = built->next;
    return built;
}

static struct built_game *new_game(struct fk_catalog *catalog, const struct parts *parts,
                                   const char *name, struct fk_error *error)
{
    if (catalog->built_count == MOST_BUILT_GAMES) {
        fk_fail_as(error, FK_ERROR_LIMIT, 0, "one run may use at most %d sets of options",
                   MOST_BUILT_GAMES);
        return NULL;
    }
    struct made_game *game = fk_assemble(parts, name, error);
    struct built_game *built = game ? malloc(sizeof *built) : NULL;
    if (!built) {
        if (game)
            fail_without_memory(error);
        fk_free_made_game(game);
        return NULL;
    }
    *built = (struct built_game){*bucket_for(catalog, name), *parts, game};
    *bucket_for(catalog, name) = built;
    catalog->built_count++;
    return built;
}

const struct fk_variant *fk_game_of_parts(struct fk_catalog *catalog, const struct parts *parts,
                                          struct fk_error *error)
{
    char name[MADE_NAME_SIZE];
    if (!fk_name_parts(parts, name, error))
        return NULL;
    if (strcmp(name, parts->base->rules->facts.name) == 0)
        return parts->base;
    for (size_t i = 0; !parts->base->rules->tables && fk_builtin_variant(i); i++)
        if (strcmp(name, fk_builtin_variant(i)->rules->facts.name) == 0)
            return fk_builtin_variant(i);
    pthread_mutex_lock(&catalog->lock);
    struct built_game *built = game_called(catalog, name, parts->base);
    if (!built)
        built = new_game(catalog, parts, name, error);
    pthread_mutex_unlock(&catalog->lock);
    return built ? &built->game->variant : NULL;
}

void fk_free_built_games(struct fk_catalog *catalog)
{
    for (size_t i = 0; i < BUCKETS; i++)
        while (catalog->built[i]) {
            struct built_game *built = catalog->built[i];
            catalog->built[i] = built->next;
            fk_free_made_game(built->game);
            free(built);
        }
}

static void take_apart(struct parts *parts, struct fk_catalog *catalog,
                       const struct fk_variant *game)
{
    pthread_mutex_lock(&catalog->lock);
    const struct built_game *built = *bucket_for(catalog, game->rules->facts.name);
    while (built && &built->game->variant != game)
        built = built->next;
    *parts = built ? built->parts : (struct parts){.base = game};
    pthread_mutex_unlock(&catalog->lock);
}

struct fk_builder *fk_builder_new(struct fk_catalog *catalog, const struct fk_variant *base)
{
    struct fk_builder *builder = malloc(sizeof *builder);
    if (builder) {
        builder->catalog = catalog;
        take_apart(&builder->parts, catalog, base);
    }
    return builder;
}

void fk_builder_free(struct fk_builder *builder)
{
    free(builder);
}

bool fk_add_piece(struct fk_builder *builder, char letter, struct fk_text piece,
                  struct fk_error *error)
{
    return fk_note_piece(&builder->parts, letter, piece, error);
}

bool fk_set_promotions(struct fk_builder *builder, struct fk_text letters, struct fk_error *error)
{
    return fk_note_promotions(&builder->parts, letters, error);
}

bool fk_add_option(struct fk_builder *builder, struct fk_text name, struct fk_text terms,
                   struct fk_error *error)
{
    return fk_note_option(&builder->parts, name, terms, error);
}

const struct fk_variant *fk_build(const struct fk_builder *builder, struct fk_error *error)
{
    return fk_game_of_parts(builder->catalog, &builder->parts, error);
}

const struct fk_variant *fk_shuffled(struct fk_catalog *catalog, const struct fk_variant *game)
{
    struct parts parts;
    struct fk_error unused;
    if (fk_is_shuffled(game))
        return game;
    take_apart(&parts, catalog, game);
    parts.is_shuffled = true;
    return fk_game_of_parts(catalog, &parts, &unused);
}

bool fk_is_shuffled(const struct fk_variant *game)
{
    return game->rules->castling.from_any_file;
}

int fk_kind_lettered(const struct fk_variant *variant, char letter)
{
    const struct fk_facts *game = &variant->rules->facts;
    for (int kind = 0; letter && kind < game->kinds; kind++)
        if (game->pieces[kind].letter == letter)
            return kind;
    return -1;
}
