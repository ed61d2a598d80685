#include "render/problem.h"

#include "render/caption.h"
#include "render/men.h"

struct fk_text stipulation_of(const struct fk_game *game)
{
    struct fk_text text = known_tag(game, "Stipulation");
    struct fk_text rest = known_tag(game, "Operations");
    for (struct fk_operation operation; !text.length && fk_next_operation(&rest, &operation);)
        if (fk_is_stipulation(&operation))
            text = operation.operand;
    return text;
}

void write_count_of_men(struct buffer *out, const struct fk_position *position)
{
    struct fk_setup setup;
    int men[COLOURS] = {0};
    fk_setup_of(position, &setup);
    for (int square = 0; square < FK_SQUARES; square++)
        if (setup.cells[square].occupant == FK_PIECE)
            men[colour_of(setup.variant, setup.cells[square])]++;
    buffer_printf(out, "(%d+%d", men[FK_WHITE], men[FK_BLACK]);
    if (men[NEUTRAL])
        buffer_printf(out, "+%d", men[NEUTRAL]);
    buffer_add_char(out, ')');
}

static bool only_admits_men(struct fk_text part)
{
    static const char *const parts[] = {"chess",     "idle-pawns", "kingless",
                                        "royal-men", "chameleons", "neutrals"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (fk_text_is(part, parts[i]))
            return true;
    return part.length > 1 && part.start[1] == '=';
}

struct fk_text conditions_of(const struct fk_variant *variant, struct buffer *room)
{
    room->length = 0;
    for (const char *rest = fk_facts_of(variant)->name; *rest; rest += *rest == '+') {
        struct fk_text part = {rest, strcspn(rest, "+")};
        if (!only_admits_men(part))
            add_phrase(room, 0, part);
        rest += part.length;
    }
    return buffer_text(room);
}
