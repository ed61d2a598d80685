/* The body of each kernel of run_time.h. The including file first says how its board is laid out.
 */
#ifndef FK_VARIANTS_RUN_TIME_KERNEL_H
#define FK_VARIANTS_RUN_TIME_KERNEL_H

#include "search/search.h"

#include "kernel/make_gait_tables.h"
#include "variants/run_time.h"

#if DATA_ONLY
#include "rules/captures_to_hand.h"
static const struct rule_hooks *const data_modules[2] = {&captures_to_hand, &marks_promotions};
static const struct rule_hooks *const shared_modules[] = {&captures_to_hand, &marks_promotions,
                                                          NULL};
#else
#include "rules/list.h"
#endif

static const struct rule_hooks *module_named(const char *name)
{
    const struct rule_hooks *const *module = shared_modules;
    while (*module && !(name && strcmp((*module)->name, name) == 0))
        module++;
    return *module;
}

static const struct rule_hooks *twin_of(const struct rule_hooks *module)
{
    return module_named(module->name);
}

/* A module with no name, and a piece's hooks, are an option's, and compiled for one kernel only. */
static bool suits_modules(const struct rules *sheet)
{
    bool suits = true;
    for (int i = 0; i < MOST_MODULES && sheet->modules[i]; i++) {
        const struct rule_hooks *own = module_named(sheet->modules[i]->name);
        suits &= DATA_ONLY ? own && i < 2 && own == shared_modules[i] : own || SET_BITS == 64;
    }
    for (int kind = 0; kind < FK_KINDS; kind++)
        suits &= (!DATA_ONLY && SET_BITS == 64) ||
                 !(sheet->pieces[kind].hooks || sheet->facts.pieces[kind].is_stack);
    return suits;
}

static bool suits(const struct rules *sheet)
{
    bool is_like_chess = !has_declared_steps(sheet) && !sheet->lasting_marks &&
                         !sheet->loses_squares && !sheet->facts.bird &&
                         !sheet->facts.has_no_check && !sheet->has_royal_set &&
                         promises_of_endings(sheet) == EVERY_PROMISE;
    return sheet->facts.stride == STRIDE && (is_like_chess || !DATA_ONLY) &&
           offset_of_field(sheet, NULL) <= STATE_BYTES && suits_modules(sheet);
}

/* A module knows its field and its type of step by address, and so does its referee. */
static void swap_in_twin(struct rules *sheet, int place)
{
    const struct rule_hooks *module = sheet->modules[place];
    const struct rule_hooks *twin = twin_of(module);
    if (!twin)
        return;
    sheet->modules[place] = twin;
    for (int i = 0; module->field && i < MOST_FIELDS; i++)
        sheet->fields[i] = sheet->fields[i] == module->field ? twin->field : sheet->fields[i];
    for (int i = 0; module->referee && i < MOST_MODULES; i++)
        sheet->referees[i] =
            sheet->referees[i] == module->referee ? twin->referee : sheet->referees[i];
    for (int i = 0; module->step && i < MOST_MOVE_TYPES + MOST_LATER_TYPES; i++)
        sheet->step_types[i] =
            sheet->step_types[i] == module->step ? twin->step : sheet->step_types[i];
}

/* Each kernel has a bit of its own for promoted pieces. */
static void place_promotion_sign(struct rules *sheet)
{
    int bit = bit_of_sign(sheet, PROMOTION_SIGN);
    bool is_marked = bit >= 0;
    if (is_marked)
        sheet->signs[bit] = '\0';
    for (int i = 0; i < MOST_MODULES; i++)
        is_marked |= sheet->modules[i] == &marks_promotions;
    if (is_marked)
        sheet->signs[PROMOTED_BIT] = PROMOTION_SIGN;
}

static struct gait_tables *prepare(struct rules *sheet)
{
    for (int i = 0; i < MOST_MODULES && sheet->modules[i]; i++)
        swap_in_twin(sheet, i);
    place_promotion_sign(sheet);
    list_stages(sheet);
    struct gait_tables *tables = make_gait_tables(sheet);
    sheet->tables = tables;
    return tables;
}

#define RUN_TIME_KERNEL \
    {.rules = NULL, ENGINES}, STRIDE, prepare, suits, module_named, twin_of, &promotion_signs

#endif
