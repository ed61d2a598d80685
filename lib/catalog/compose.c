#include "catalog/compose.h"

#include "catalog/betza.h"
#include "catalog/builtin.h"
#include "catalog/ini.h"
#include "game/survey.h"
#include "options/option.h"

#include <stdio.h>
#include <string.h>

static option_set only_option(size_t index)
{
    return (option_set)1 << index;
}

/* Takes the first option off a set that is not empty. */
static const struct option *take_option(option_set *set)
{
    const struct option *option = fk_option((size_t)__builtin_ctzll(*set));
    *set &= *set - 1;
    return option;
}

const char *fk_name_of_slot(int slot)
{
    return slot == RULE_SLOT ? "rule" : fk_builtin_variant(0)->rules->facts.pieces[slot].name;
}

/* Empty where there is no such option. */
static option_set option_called(struct fk_text text)
{
    struct name name = fk_name_of(text);
    for (size_t i = 0; fk_option(i); i++)
        if (fk_name_is(&name, fk_option(i)->name))
            return only_option(i);
    return 0;
}

option_set fk_recipe_of(const struct fk_variant *base)
{
    option_set set = 0;
    struct fk_text name;
    for (struct fk_text rest = fk_text_of(base->rules->recipe); rest.length > 0;) {
        fk_split_text(rest, '+', &name, &rest);
        set |= option_called(name);
    }
    return set;
}

static bool refuse_options(const struct fk_variant *base, struct fk_text names,
                           struct fk_error *error)
{
    const char *game = base->rules->facts.name;
    for (size_t i = 0; fk_builtin_variant(i); i++)
        if (fk_compiled_option(fk_builtin_variant(i), base))
            return fk_fail(error, 0, "%s takes only the option %s, not %s", game,
                           fk_compiled_option(fk_builtin_variant(i), base), fk_quote(names).text);
    fk_fail(error, 0, "%s takes no options; they go on", game);
    const char *separator = " ";
    for (size_t i = 0; fk_builtin_variant(i); i++)
        if (fk_builtin_variant(i)->rules->recipe) {
            fk_append(error, "%s%s", separator, fk_builtin_variant(i)->rules->facts.name);
            separator = " or ";
        }
    return false;
}

static bool refuse_option(struct fk_text name, struct fk_error *error)
{
    if (name.length == 0)
        return fk_fail(error, 0, "the name of an option must follow each +");
    struct suggestion suggestion = {.wanted = fk_name_of(name)};
    for (size_t i = 0; fk_builtin_variant(i); i++)
        if (fk_builtin_with(fk_builtin_variant(i), &suggestion.wanted))
            return fk_fail(error, 0, "the option %s goes only on %s", fk_quote(name).text,
                           fk_builtin_variant(i)->rules->facts.name);
    for (size_t i = 0; fk_option(i); i++)
        fk_consider(&suggestion, fk_option(i)->name);
    fk_fail(error, 0, "unknown option %s", fk_quote(name).text);
    return fk_suggest(&suggestion, error);
}

static bool agree(const struct option *first, const struct option *second, struct fk_error *error)
{
    if (first->slot == second->slot && first->slot != RULE_SLOT)
        return fk_fail(error, 0, "%s and %s both replace the %s", first->name, second->name,
                       fk_name_of_slot(first->slot));
    const char *conflict = fk_option_conflict(first, second);
    return !conflict || fk_fail(error, 0, "%s and %s cannot be combined: %s", first->name,
                                second->name, conflict);
}

static bool all_agree(option_set set, struct fk_error *error)
{
    while (set) {
        const struct option *first = take_option(&set);
        for (option_set later = set; later;)
            if (!agree(first, take_option(&later), error))
                return false;
    }
    return true;
}

bool fk_read_options(option_set *named, const struct fk_variant *base, struct fk_text names,
                     struct fk_error *error)
{
    if (!base->rules->recipe)
        return refuse_options(base, names, error);
    *named = 0;
    for (bool has_more = true; has_more;) {
        struct fk_text name;
        has_more = fk_split_text(names, '+', &name, &names);
        option_set option = option_called(name);
        if (!option)
            return refuse_option(name, error);
        if (*named & option)
            return fk_fail(error, 0, "the option %s is named twice", take_option(&option)->name);
        *named |= option;
    }
    return all_agree(*named, error);
}

/* The added options, and those of the base that they do not displace. */
static option_set options_in_force(const struct fk_variant *base, option_set added)
{
    unsigned slots = 0;
    for (option_set rest = added; rest;)
        slots |= 1U << take_option(&rest)->slot;
    option_set set = added;
    for (option_set rest = fk_recipe_of(base); rest;) {
        option_set first = rest & -rest;
        int slot = take_option(&rest)->slot;
        set |= slot == RULE_SLOT || !(slots >> slot & 1) ? first : 0;
    }
    return set;
}

static bool add_piece(struct rules *rules, int kind, const struct option_piece *piece,
                      struct fk_error *error)
{
    char usual_letter = rules->facts.pieces[kind].letter;
    rules->facts.pieces[kind] = piece->facts;
    if (!piece->facts.letter)
        rules->facts.pieces[kind].letter = usual_letter;
    rules->pieces[kind] = piece->piece;
    if (kind >= rules->facts.kinds)
        rules->facts.kinds = (uint8_t)(kind + 1);
    return !piece->betza ||
           fk_read_betza(rules->pieces[kind].gaits, fk_text_of(piece->betza), error);
}

static bool add_option(struct rules *rules, const struct option *option, struct fk_error *error)
{
    for (int i = 0; i < MOST_OPTION_PIECES && option->pieces[i].facts.name; i++)
        if (!add_piece(rules, i == 0 ? option->slot : option->pieces[i].kind, &option->pieces[i],
                       error))
            return false;
    if (option->module)
        add_module(rules, option->module);
    if (option->referee)
        add_referee(rules, option->referee);
    if (option->field.name)
        rules->fields[option->field_index] = option->field;
    return true;
}

static void write_start(struct made_game *game, option_set set)
{
    struct fk_setup start;
    fk_start_setup(&start, fk_builtin_variant(0));
    start.variant = &game->variant;
    while (set) {
        const struct option *option = take_option(&set);
        if (option->arrange)
            option->arrange(&start);
    }
    for (int i = 0; i < FK_COUNTERS; i++)
        for (enum side side = WHITE; game->rules.fields[i].usual && side <= BLACK; side++)
            start.counters[i][side] = (uint8_t)game->rules.fields[i].usual(&start, side);
    struct fk_position position;
    game->variant.engine->load(&position, &start);
    fk_write_fen(&position, game->start);
}

static void write_name(struct made_game *game, const struct fk_variant *base, option_set added)
{
    const char *base_name = base->rules->facts.name;
    (void)snprintf(game->summary, sizeof game->summary, "%s, with options", base_name);
    (void)snprintf(game->name, sizeof game->name, "%s", base_name);
    while (added) {
        size_t length = strlen(game->name);
        (void)snprintf(game->name + length, sizeof game->name - length, "+%s",
                       take_option(&added)->name);
    }
}

static bool needs_hooks(const struct rules *rules)
{
    bool needs = rules->modules[0] || rules->loses_squares;
    for (int kind = 0; kind < FK_KINDS; kind++)
        needs |= rules->pieces[kind].hooks || rules->facts.pieces[kind].is_stack;
    return needs;
}

static bool put_together(struct made_game *game, option_set set, struct fk_error *error)
{
    struct rules *rules = &game->rules;
    rules->aliases = rules->recipe = NULL;
    unsigned needs = 0;
    for (option_set rest = set; rest;) {
        const struct option *option = take_option(&rest);
        if (!add_option(rules, option, error))
            return false;
        needs |= option->needs;
    }
    fk_meet_needs(rules, needs);
    rules->pawns.en_passant = rules->pieces[PAWN].is_pawn;
    for (option_set rest = set; rest;) {
        const struct option *option = take_option(&rest);
        if (option->amend)
            option->amend(rules);
    }
    if (!fk_equip_game(game, needs_hooks(rules) ? &fk_hooked_kernel : &fk_narrow_kernel, error))
        return false;
    write_start(game, set);
    return true;
}

struct made_game *fk_compose(const struct fk_variant *base, option_set added,
                             struct fk_error *error)
{
    option_set set = options_in_force(base, added);
    if (!all_agree(set, error))
        return NULL;
    struct made_game *game = fk_new_made_game(fk_builtin_variant(0)->rules, error);
    if (game)
        write_name(game, base, added);
    if (game && put_together(game, set, error))
        return game;
    fk_free_made_game(game);
    return NULL;
}
