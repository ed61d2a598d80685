#include "catalog/builtin.h"

#include "kernel/variant.h"

#include <string.h>

/* What servers call chess from some other position than the usual one. */
static const char set_up_names[] =
    "from position,setup,custom position,odds,thematic,wild/2,wild/3,wild/4,wild/5,wild/8,wild/8a";

static bool is_among(const struct name *name, const char *list)
{
    while (list && !fk_name_is(name, list)) {
        list = strchr(list, ',');
        list = list ? list + 1 : NULL;
    }
    return list;
}

static bool answers_to(const struct rules *rules, const struct name *name)
{
    return fk_name_is(name, rules->facts.name) || is_among(name, rules->aliases);
}

bool fk_names_only_a_start(struct fk_text text)
{
    struct name name = fk_name_of(text);
    return is_among(&name, set_up_names);
}

const struct fk_variant *fk_builtin_called(const struct name *name)
{
    size_t i = 0;
    while (fk_builtin_variant(i) && !answers_to(fk_builtin_variant(i)->rules, name))
        i++;
    return fk_builtin_variant(!fk_builtin_variant(i) && is_among(name, set_up_names) ? 0 : i);
}

/* The option with which `game` is compiled, where it is `base` with one; otherwise NULL. */
static const char *compiled_option(const struct fk_variant *game, const struct fk_variant *base)
{
    const char *name = game->rules->facts.name;
    size_t length = strlen(base->rules->facts.name);
    bool extends = strncmp(name, base->rules->facts.name, length) == 0 && name[length] == '+';
    return extends ? name + length + 1 : NULL;
}

const struct fk_variant *fk_builtin_with(const struct fk_variant *base, const struct name *option)
{
    for (size_t i = 0; fk_builtin_variant(i); i++) {
        const char *compiled = compiled_option(fk_builtin_variant(i), base);
        if (compiled && fk_name_is(option, compiled))
            return fk_builtin_variant(i);
    }
    return NULL;
}
