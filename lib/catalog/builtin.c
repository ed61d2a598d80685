#include "catalog/builtin.h"

#include "kernel/variant.h"

#include <string.h>

static bool answers_to(const struct rules *rules, const struct name *name)
{
    if (fk_name_is(name, rules->facts.name))
        return true;
    const char *aliases = rules->aliases;
    while (aliases && !fk_name_is(name, aliases)) {
        aliases = strchr(aliases, ',');
        aliases = aliases ? aliases + 1 : NULL;
    }
    return aliases;
}

const struct fk_variant *fk_builtin_called(const struct name *name)
{
    size_t i = 0;
    while (fk_builtin_variant(i) && !answers_to(fk_builtin_variant(i)->rules, name))
        i++;
    return fk_builtin_variant(i);
}

const char *fk_compiled_option(const struct fk_variant *game, const struct fk_variant *base)
{
    const char *name = game->rules->facts.name;
    size_t length = strlen(base->rules->facts.name);
    bool extends = strncmp(name, base->rules->facts.name, length) == 0 && name[length] == '+';
    return extends ? name + length + 1 : NULL;
}

const struct fk_variant *fk_builtin_with(const struct fk_variant *base, const struct name *option)
{
    for (size_t i = 0; fk_builtin_variant(i); i++) {
        const char *compiled = fk_compiled_option(fk_builtin_variant(i), base);
        if (compiled && fk_name_is(option, compiled))
            return fk_builtin_variant(i);
    }
    return NULL;
}
