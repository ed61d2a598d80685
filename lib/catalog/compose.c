#include "catalog/compose.h"

#include "catalog/betza.h"
#include "fairykit/catalog.h"
#include "game/error.h"
#include "kernel/variant.h"

#include <string.h>

const char *fk_name_of_slot(int slot)
{
    return slot == RULE_SLOT ? "rule" : fk_builtin_variant(0)->rules->facts.pieces[slot].name;
}

static bool agree(const struct option *first, const struct option *second, struct fk_error *error)
{
    if (first == second)
        return fk_fail(error, 0, "the option %s is named twice", first->name);
    if (first->slot == second->slot && first->slot != RULE_SLOT)
        return fk_fail(error, 0, "%s and %s both replace the %s", first->name, second->name,
                       fk_name_of_slot(first->slot));
    const char *conflict = fk_option_conflict(first, second);
    return !conflict || fk_fail(error, 0, "%s and %s cannot be combined: %s", first->name,
                                second->name, conflict);
}

bool fk_insert_option(struct option_list *list, const struct chosen_option *chosen,
                      struct fk_error *error)
{
    int place = 0;
    for (int i = 0; i < list->count; i++) {
        const struct option *other = list->chosen[i].option;
        bool comes_first = list->chosen[i].place < chosen->place;
        if (comes_first ? !agree(other, chosen->option, error)
                        : !agree(chosen->option, other, error))
            return false;
        place += comes_first;
    }
    if (list->count == MOST_OPTIONS)
        return fk_fail(error, 0, "a game may have at most %d options", MOST_OPTIONS);
    memmove(&list->chosen[place + 1], &list->chosen[place],
            (size_t)(list->count++ - place) * sizeof *chosen);
    list->chosen[place] = *chosen;
    return true;
}

bool fk_place_piece(struct rules *rules, int kind, const struct option_piece *piece,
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

static bool has_room_for(const struct rules *rules, const struct option *option, int nth,
                         struct fk_error *error)
{
    const struct fk_piece_facts *holder =
        &rules->facts.pieces[nth == 0 ? option->slot : option->pieces[nth].kind];
    if (nth == 0)
        return holder->letter || fk_fail(error, 0, "%s replaces the %s, and this game has none",
                                         option->name, fk_name_of_slot(option->slot));
    return !holder->letter || fk_fail(error, 0, "%s needs the place of the %s for its %s",
                                      option->name, holder->name, option->pieces[nth].facts.name);
}

static bool add_option(struct rules *rules, const struct chosen_option *chosen,
                       struct fk_error *error)
{
    const struct option *option = chosen->option;
    if (chosen->terms[0])
        return fk_fail(error, 0, "the option %s takes no terms", option->name);
    for (int i = 0; i < MOST_OPTION_PIECES && option->pieces[i].facts.name; i++)
        if (!has_room_for(rules, option, i, error) ||
            !fk_place_piece(rules, i == 0 ? option->slot : option->pieces[i].kind,
                            &option->pieces[i], error))
            return false;
    if (option->module)
        add_module(rules, option->module);
    if (option->referee)
        add_referee(rules, option->referee);
    if (option->field.name)
        rules->fields[option->field_index] = option->field;
    return true;
}

bool fk_apply_options(struct rules *rules, const struct option_list *list, struct fk_error *error)
{
    unsigned needs = 0;
    for (int i = 0; i < list->count; i++) {
        if (!add_option(rules, &list->chosen[i], error))
            return false;
        needs |= list->chosen[i].option->needs;
    }
    fk_meet_needs(rules, needs);
    rules->pawns.en_passant &= rules->pieces[PAWN].is_pawn;
    for (int i = 0; i < list->count; i++)
        if (list->chosen[i].option->amend)
            list->chosen[i].option->amend(rules);
    return true;
}

void fk_arrange_start(struct fk_setup *start, const struct option_list *list)
{
    const struct field *fields = start->variant->rules->fields;
    for (int i = 0; i < list->count; i++)
        if (list->chosen[i].option->arrange)
            list->chosen[i].option->arrange(start);
    for (int i = 0; i < FK_COUNTERS; i++)
        for (enum side side = WHITE; fields[i].usual && side <= BLACK; side++)
            start->counters[i][side] = (uint8_t)fields[i].usual(start, side);
}
