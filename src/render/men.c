#include "render/men.h"

#include <strings.h>

bool is_orthodox(const struct fk_facts *game, int kind)
{
    const struct fk_facts *chess = fk_facts_of(fk_builtin_variant(0));
    return is_stand_in(game, kind) &&
           strcasecmp(game->pieces[kind].name, chess->pieces[kind].name) == 0;
}

bool is_stand_in(const struct fk_facts *game, int kind)
{
    return kind < ORTHODOX_SLOTS && game->pieces[kind].letter == "PNBRQK"[kind];
}

unsigned kinds_in(const struct fk_setup *setup)
{
    unsigned kinds = 0;
    for (int square = 0; square < FK_SQUARES; square++)
        if (setup->cells[square].occupant == FK_PIECE)
            kinds |= 1U << setup->cells[square].kind;
    for (int kind = 0; kind < FK_KINDS; kind++)
        if (setup->pocket[FK_WHITE][kind] || setup->pocket[FK_BLACK][kind])
            kinds |= 1U << kind;
    return kinds;
}

int colour_of(const struct fk_variant *variant, struct fk_cell man)
{
    return man.mark & fk_mark_for(variant, FK_NEUTRAL) ? NEUTRAL : man.side;
}

bool is_royal(const struct fk_variant *variant, struct fk_cell man)
{
    return man.occupant == FK_PIECE &&
           (man.kind == FK_KING || man.mark & fk_mark_for(variant, FK_ROYAL));
}

bool is_promoted(const struct fk_variant *variant, struct fk_cell man)
{
    char fen[FK_CELL_SIZE];
    fk_write_cell(variant, man, fen);
    return fen[0] == '+' || strchr(fen, '~');
}

bool describe_marks(struct buffer *out, const struct fk_variant *variant, struct fk_cell man)
{
    size_t start = out->length;
    int number = fk_number_on(variant, man);
    buffer_add_string(out, man.mark & fk_mark_for(variant, FK_ROYAL) ? "royal " : "");
    buffer_add_string(out, man.mark & fk_mark_for(variant, FK_CHAMELEON) ? "Chameleon " : "");
    buffer_add_string(out, is_promoted(variant, man) ? "promoted " : "");
    if (out->length == start && !number)
        return false;
    buffer_add_string(out, fk_facts_of(variant)->pieces[man.kind].name);
    if (number)
        buffer_printf(out, " of %d", number);
    return true;
}

enum { ROTATIONS = FK_TURNED_LEFT + 1, TURNED_FIGURES = ORTHODOX_SLOTS * ROTATIONS };

/* A piece that stands for none of chess keeps clear of the upright figures. */
void turn_figures(struct turned_figure figures[FK_KINDS], const struct fk_variant *variant)
{
    const struct fk_facts *game = fk_facts_of(variant);
    bool is_taken[TURNED_FIGURES] = {false};
    for (int kind = 0; kind < game->kinds; kind++) {
        figures[kind] = (struct turned_figure){(uint8_t)kind, FK_UPRIGHT};
        if (!game->pieces[kind].letter || is_orthodox(game, kind))
            continue;
        const struct fk_named_piece *usual = fk_piece_like(variant, kind);
        int choice = usual ? usual->figure * ROTATIONS + usual->rotation
                           : (kind < ORTHODOX_SLOTS ? kind : FK_KNIGHT) * ROTATIONS;
        while (is_taken[choice] || choice % ROTATIONS == FK_UPRIGHT)
            choice = (choice + 1) % TURNED_FIGURES;
        is_taken[choice] = true;
        figures[kind] =
            (struct turned_figure){(uint8_t)(choice / ROTATIONS), (uint8_t)(choice % ROTATIONS)};
    }
}
