/* What a diagram needs to know of a game's rule sheet. */
#include "kernel/variant.h"

const char *fk_way_of(const struct fk_variant *variant, int kind)
{
    return variant->rules->pieces[kind].goes;
}

struct fk_field fk_field_of(const struct fk_variant *variant, int index)
{
    const struct field *field = &variant->rules->fields[index];
    if (field->form == FIELD_TEXT)
        return (struct fk_field){0};
    return (struct fk_field){field->name, field->form == FIELD_HOLDER};
}

int fk_number_on(const struct fk_variant *variant, struct fk_cell cell)
{
    const struct referee *const *referees = variant->rules->referees;
    int number = cell.mark;
    for (int i = 0; i < MOST_MODULES && referees[i]; i++)
        number &= ~referees[i]->sign_bit;
    return number;
}
