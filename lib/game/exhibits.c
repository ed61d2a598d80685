/* What a diagram needs to know of a position, besides its cells. */
#include "game/referee.h"

void fk_exhibit(struct fk_exhibits *exhibits, struct fk_exhibit exhibit)
{
    if (exhibits->count < FK_EXHIBITS)
        exhibits->items[exhibits->count++] = exhibit;
}

static void show_field(const struct fk_setup *setup, const struct field *field,
                       struct fk_exhibits *exhibits)
{
    struct fk_exhibit exhibit = {.form = field->form == FIELD_HOLDER ? FK_TOKEN : FK_COUNT,
                                 .name = field->name};
    for (exhibit.side = WHITE; exhibit.side <= BLACK; exhibit.side++) {
        exhibit.number = state_in_setup(setup, field)[exhibit.side];
        fk_exhibit(exhibits, exhibit);
    }
}

static void show_passable(const struct fk_setup *setup, const char *name,
                          struct fk_exhibits *exhibits)
{
    const struct engine *engine = setup->variant->engine;
    struct fk_position position;
    engine->load(&position, setup);
    region blockers = engine->blockers(&position, WHITE) | engine->blockers(&position, BLACK);
    for (fk_square square = 0; square < end_of_board(setup); square++) {
        uint8_t occupant = setup->cells[square].occupant;
        if (occupant != FK_EMPTY && occupant != FK_MISSING && !region_has(blockers, square))
            fk_exhibit(exhibits, (struct fk_exhibit){FK_VEIL, name, .square = square});
    }
}

void fk_exhibits_of(const struct fk_setup *setup, struct fk_exhibits *exhibits)
{
    const struct rules *rules = rules_of_setup(setup);
    exhibits->count = 0;
    for (int i = 0; i < count_fields(rules); i++)
        if (rules->fields[i]->form != FIELD_TEXT)
            show_field(setup, rules->fields[i], exhibits);
    for (int i = 0; i < count_referees(rules); i++) {
        if (rules->referees[i]->shows)
            rules->referees[i]->shows(setup, exhibits);
        if (rules->referees[i]->passable)
            show_passable(setup, rules->referees[i]->passable, exhibits);
    }
}

int fk_number_on(const struct fk_variant *variant, struct fk_cell cell)
{
    return cell.mark && !variant->rules->remembers_origins
               ? (int)(cell.mark & ~sign_bits_of(variant->rules))
               : 0;
}
