/* What a diagram needs to know of a game's rule sheet. */
#include "game/survey.h"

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
    return cell.mark & ~fk_customs_of(variant->rules).sign_bits;
}
