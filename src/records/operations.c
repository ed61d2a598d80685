#include "records/operations.h"

static void add_tag(struct fk_game *game, const char *name, struct fk_text value)
{
    if (!fk_add_tag(game, fk_text_of(name), value))
        fail_for_memory();
}

/* The tag that an operation has to itself, or NULL. */
static const char *own_tag(const struct fk_game *game, const struct fk_operation *operation)
{
    const char *name = fk_text_is(operation->name, "id")     ? "Id"
                       : fk_text_is(operation->name, "stip") ? "Stipulation"
                                                             : NULL;
    return name && !fk_find_tag(game, name) ? name : NULL;
}

void tags_from_operations(struct fk_game *game, struct fk_text operations, struct buffer *scratch)
{
    scratch->length = 0;
    for (struct fk_operation operation; fk_next_operation(&operations, &operation);) {
        const char *name = own_tag(game, &operation);
        if (name) {
            add_tag(game, name, operation.operand);
        } else if (!operation.is_position) {
            buffer_add_string(scratch, scratch->length > 0 ? " " : "");
            buffer_add_text(scratch, operation.whole);
            buffer_add_char(scratch, ';');
        }
    }
    if (scratch->length > 0)
        add_tag(game, "Operations", buffer_text(scratch));
}

/* EPD has no way to put a quote in a string, so an apostrophe stands in. */
static void add_string_operation(struct buffer *out, const char *name, const struct fk_tag *tag)
{
    if (!tag)
        return;
    buffer_printf(out, " %s \"", name);
    for (size_t i = 0; i < tag->value.length; i++)
        buffer_add(out, tag->value.start[i] == '"' ? "'" : tag->value.start + i, 1);
    buffer_add_string(out, "\";");
}

void operations_from_tags(const struct fk_game *game, bool is_start, struct buffer *out)
{
    add_string_operation(out, "id", fk_find_tag(game, "Id"));
    if (!is_start)
        return;
    add_string_operation(out, "stip", fk_find_tag(game, "Stipulation"));
    const struct fk_tag *others = fk_find_tag(game, "Operations");
    if (others && others->value.length > 0) {
        buffer_add_char(out, ' ');
        buffer_add_text(out, others->value);
    }
}
