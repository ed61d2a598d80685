#include "options/allot.h"

#include "options/support.h"

/* An `amend` may add a module, a referee or a part without asking; and the turn order comes last.
 */
enum { KEPT_FREE = 4 };

bool fk_add_step_type(struct rules *rules, const struct step_type *type)
{
    bool is_later = type->part != THE_MOVE;
    const struct step_type **list = rules->step_types + (is_later ? MOST_MOVE_TYPES : 0);
    int room = is_later ? MOST_LATER_TYPES : MOST_MOVE_TYPES;
    int place = 0;
    for (; place < room && list[place]; place++)
        if (list[place] == type)
            return true;
    if (place == room)
        return false;
    for (; place > 0 && list[place - 1]->part > type->part; place--)
        list[place] = list[place - 1];
    list[place] = type;
    return true;
}

/* Counts and holders come first, and then the texts from the smallest. */
bool fk_add_field(struct rules *rules, const struct field *field)
{
    int count = count_fields(rules);
    if (count == MOST_FIELDS || offset_of_field(rules, NULL) + field->bytes > STATE_BYTES)
        return false;
    for (; count > 0 && rules->fields[count - 1]->form == FIELD_TEXT &&
           (field->form != FIELD_TEXT || rules->fields[count - 1]->bytes > field->bytes);
         count--)
        rules->fields[count] = rules->fields[count - 1];
    rules->fields[count] = field;
    return true;
}

bool fk_add_mark(struct rules *rules, const struct mark *mark)
{
    int lowest = 0;
    for (int kind = 0; kind < FK_KINDS; kind++)
        lowest = rules->facts.pieces[kind].is_stack ? HEIGHT_LAYERS : lowest;
    int bit = MARK_BITS - 1;
    while (bit >= lowest && (rules->signs[bit] || bit == PROMOTED_BIT))
        bit--;
    if (bit < lowest || bit_of_sign(rules, mark->sign) >= 0)
        return false;
    rules->signs[bit] = mark->sign;
    rules->lasting_marks |= (uint8_t)(mark->lasts << bit);
    return true;
}

/* Options of one family may share a module, and it then runs once, unless it has terms. */
static void add_module_once(struct rules *rules, const struct rule_hooks *module, const void *terms)
{
    for (int i = 0; rules->modules[i]; i++)
        if (rules->modules[i] == module && rules->terms[i] == terms)
            return;
    add_module_with(rules, module, terms);
}

static bool has_room_for_hooks(const struct rules *rules)
{
    return !rules->modules[MOST_MODULES - KEPT_FREE - 1] &&
           !rules->referees[MOST_MODULES - KEPT_FREE - 1];
}

bool fk_allot(struct rules *rules, const struct option *option, const void *terms,
              struct fk_error *error)
{
    bool fits = has_room_for_hooks(rules) &&
                (!option->field || fk_add_field(rules, option->field)) &&
                (!option->mark || fk_add_mark(rules, option->mark));
    for (int i = 0; i < MOST_OPTION_STEPS && option->steps[i]; i++)
        fits &= fk_add_step_type(rules, option->steps[i]);
    if (!fits)
        return fk_fail_as(error, FK_ERROR_LIMIT, 0,
                          "the game has too many rules to leave room for %s", option->name);
    if (option->module)
        add_module_once(rules, option->module, terms);
    if (option->referee)
        add_referee(rules, option->referee);
    if (option->words)
        add_words(rules, (struct rule_words){.title = option->name, .text = option->words});
    return true;
}

void fk_begin_allotment(struct rules *rules)
{
    int modules = 0;
    int referees = 0;
    for (int i = 0; i < MOST_MODULES; i++) {
        const struct rule_hooks *module = rules->modules[i];
        const struct referee *referee = rules->referees[i];
        rules->modules[i] = NULL;
        rules->referees[i] = NULL;
        if (module != &fk_turn_order) {
            rules->terms[modules] = rules->terms[i];
            rules->modules[modules++] = module;
        }
        if (referee != &fk_turn_order_referee)
            rules->referees[referees++] = referee;
    }
}

bool fk_steps_need_no_choice(const struct rules *rules, const struct option *option,
                             struct fk_error *error)
{
    if (!option->steps[0] || option->steps[0]->part > FURTHER_CAPTURE)
        return true;
    for (int i = 0; rules->modules[i]; i++)
        if (rules->modules[i]->may_choose && rules->modules[i] != option->module)
            return fk_fail(error, 0,
                           "%s has steps of its own, which cannot carry the choices that another "
                           "rule of this game asks for",
                           option->name);
    return true;
}

bool fk_end_allotment(struct rules *rules, struct fk_error *error)
{
    if (!has_later_parts(rules))
        return true;
    if (rules->modules[MOST_MODULES - 2] || rules->referees[MOST_MODULES - 2])
        return fk_fail_as(error, FK_ERROR_LIMIT, 0, "the game has too many rules");
    add_module(rules, &fk_turn_order);
    add_referee(rules, &fk_turn_order_referee);
    return true;
}
