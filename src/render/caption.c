#include "render/caption.h"

struct fk_text known_tag(const struct fk_game *game, const char *name)
{
    const struct fk_tag *tag = fk_find_tag(game, name);
    struct fk_text value = tag ? tag->value : fk_text_of("");
    while (value.length > 3 && memcmp(value.start + value.length - 3, ".??", 3) == 0)
        value.length -= 3;
    for (size_t i = 0; i < value.length; i++)
        if (!strchr("?.-* ", value.start[i]))
            return value;
    return fk_text_of("");
}

void add_phrase(struct buffer *out, size_t start, struct fk_text phrase)
{
    if (phrase.length && out->length > start)
        buffer_add_string(out, ", ");
    buffer_add_text(out, phrase);
}

void write_title(struct buffer *out, const struct fk_game *game)
{
    struct fk_text white = known_tag(game, "White"), black = known_tag(game, "Black");
    struct fk_text id = known_tag(game, "Id");
    buffer_add_text(out, white);
    if (white.length && black.length)
        buffer_add_string(out, " - ");
    buffer_add_text(out, black);
    if (!white.length && !black.length)
        buffer_add_text(out, id.length ? id : known_tag(game, "Event"));
}

void write_caption(struct buffer *out, const struct fk_game *game, const struct fk_visit *visit)
{
    size_t start = out->length;
    const struct fk_item *turn = visit->item;
    write_title(out, game);
    if (!turn) {
        add_phrase(out, start, known_tag(game, "Stipulation"));
        return;
    }
    add_phrase(out, start, fk_text_of(out->length > start ? "after " : "After "));
    buffer_add_number(out, turn->number);
    buffer_add_string(out, turn->side == FK_WHITE ? ". " : "... ");
    buffer_add_text(out, turn->text);
}
