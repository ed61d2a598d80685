#include "check.h"

#include <stdio.h>
#include <stdlib.h>

struct fk_catalog *shared_catalog(void)
{
    static struct fk_catalog *catalog;
    if (!catalog)
        catalog = fk_catalog_new();
    return catalog;
}

const struct fk_variant *variant_named(const char *name)
{
    struct fk_catalog *catalog = shared_catalog();
    struct fk_error error = {.message = "out of memory"};
    const struct fk_variant *variant =
        catalog ? fk_find_variant(catalog, fk_text_of(name), &error) : NULL;
    if (!CHECK(variant != NULL, "%s: %s", name, error.message))
        exit(check_summary());
    return variant;
}

struct fk_position position_of(const char *variant, const char *fen)
{
    const struct fk_variant *game = variant_named(variant);
    const char *text = fen ? fen : fk_facts_of(game)->start;
    struct fk_setup setup;
    struct fk_position position;
    struct fk_error error = {0};
    bool is_good = fk_read_fen(&setup, game, fk_text_of(text), &error) &&
                   fk_set_up(&position, &setup, &error) == FK_SET_UP;
    if (!CHECK(is_good, "%s %s: %s", variant, text, error.message))
        exit(check_summary());
    return position;
}

const char *fen_of(const struct fk_position *position)
{
    static char texts[2][FK_FEN_SIZE];
    static unsigned calls;
    char *text = texts[calls++ % 2];
    if (position->phase != FK_BETWEEN_TURNS)
        return "(within a turn)";
    fk_write_fen(position, text);
    return text;
}

static void refuse(void *path, const struct fk_error *error)
{
    CHECK(false, "%s: %s", (const char *)path, error->message);
}

void load_sample_games(struct fk_catalog *catalog, const char *path)
{
    static char text[1 << 16];
    FILE *file = fopen(path, "rb");
    if (!CHECK(file != NULL, "cannot open %s", path))
        return;
    fk_load_variants(catalog, (struct fk_text){text, fread(text, 1, sizeof text, file)}, refuse,
                     (void *)path);
    (void)fclose(file);
}
