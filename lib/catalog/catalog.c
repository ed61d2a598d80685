/* From a name to its game. */
#include "catalog/names.h"
#include "kernel/variant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct fk_catalog {
    size_t builtins;
};

struct fk_catalog *fk_catalog_new(void)
{
    struct fk_catalog *catalog = calloc(1, sizeof *catalog);
    while (catalog && fk_builtin_variant(catalog->builtins))
        catalog->builtins++;
    return catalog;
}

void fk_catalog_free(struct fk_catalog *catalog)
{
    free(catalog);
}

static bool answers_to(const struct rules *rules, const struct name *name)
{
    if (fk_name_is(name, rules->facts.name))
        return true;
    for (const char *alias = rules->aliases; alias; alias = strchr(alias, ','))
        if (fk_name_is(name, alias += *alias == ','))
            return true;
    return false;
}

const struct fk_variant *fk_find_variant(struct fk_catalog *catalog, struct fk_text name,
                                         struct fk_error *error)
{
    struct suggestion suggestion = {.wanted = fk_name_of(name)};
    for (size_t i = 0; i < catalog->builtins; i++)
        if (answers_to(fk_builtin_variant(i)->rules, &suggestion.wanted))
            return fk_builtin_variant(i);
    for (size_t i = 0; i < catalog->builtins; i++)
        fk_consider(&suggestion, fk_builtin_variant(i)->rules->facts.name);
    error->offset = 0;
    (void)snprintf(error->message, sizeof error->message,
                   "unknown variant \"%.*s\"; the nearest is %s",
                   (int)(name.length < LONGEST_NAME ? name.length : LONGEST_NAME), name.start,
                   suggestion.nearest);
    return NULL;
}

bool fk_catalog_entry(const struct fk_catalog *catalog, size_t index, struct fk_entry *entry)
{
    if (index >= catalog->builtins)
        return false;
    const struct fk_facts *facts = &fk_builtin_variant(index)->rules->facts;
    *entry = (struct fk_entry){facts->name, facts->summary, NULL};
    return true;
}

size_t fk_load_variants(struct fk_catalog *catalog, struct fk_text file, fk_refusal *refuse,
                        void *context)
{
    (void)catalog, (void)file;
    refuse(context, &(struct fk_error){0, "variant files cannot be read by this version"});
    return 0;
}
