#include "render/text.h"

#include <ctype.h>

#include "buffer.h"
#include "render/men.h"
#include "render/scene.h"

static char letter_of(const struct fk_facts *game, enum fk_side side, int kind)
{
    char capital = game->pieces[kind].letter;
    return (char)(side == FK_WHITE ? capital : tolower(capital));
}

/* Drops the padding that the last cell left. */
static void end_line(struct buffer *out)
{
    while (out->bytes[out->length - 1] == ' ')
        out->length--;
    buffer_add_char(out, '\n');
}

static void write_cell(struct buffer *out, const struct fk_variant *variant, struct look look,
                       int width)
{
    struct fk_cell cell = look.cell;
    static const char symbols[] = {
        [FK_EMPTY] = '.', [FK_MISSING] = ' ', [FK_BIRD] = '*', [FK_MARKER] = '@'};
    size_t end = out->length + (size_t)width;
    buffer_add_char(out, look.is_veiled ? '(' : ' ');
    if (cell.occupant == FK_PIECE) {
        int number = fk_number_on(variant, cell);
        buffer_add_char(out, letter_of(fk_facts_of(variant), cell.side, cell.kind));
        if (number)
            buffer_add_number(out, (unsigned)number);
    } else {
        buffer_add_char(out, symbols[cell.occupant]);
    }
    if (look.is_veiled)
        buffer_add_char(out, ')');
    while (out->length < end)
        buffer_add_char(out, ' ');
}

/* Three columns hold a letter with brackets or with one digit. */
static int cell_width(const struct fk_setup *setup)
{
    for (int square = 0; square < FK_SQUARES; square++) {
        struct fk_cell cell = setup->cells[square];
        if (cell.occupant == FK_PIECE && fk_number_on(setup->variant, cell) > 9)
            return 4;
    }
    return 3;
}

static bool has_changed(struct fk_cell before, struct fk_cell now)
{
    return before.occupant != now.occupant ||
           (now.occupant == FK_PIECE &&
            (before.side != now.side || before.kind != now.kind || before.mark != now.mark));
}

/* The numbers are of the 256 colours that terminals share. */
static void start_colour(struct buffer *out, struct fk_cell cell, bool is_light, bool stands_out)
{
    static const int grounds[2][2] = {{94, 137}, {28, 71}}, inks[] = {231, 16, 51};
    if (cell.occupant == FK_MISSING)
        buffer_add_string(out, "\033[m");
    else
        buffer_printf(out, "\033[1;38;5;%d;48;5;%dm",
                      inks[cell.occupant == FK_PIECE ? cell.side : 2],
                      grounds[stands_out][is_light]);
}

static void write_rank(struct buffer *out, const struct scene *scene, int rank, int width,
                       struct board_style style)
{
    const struct fk_facts *game = fk_facts_of(scene->setup.variant);
    for (int column = 0; column < game->files; column++) {
        int file = style.is_flipped ? game->files - 1 - column : column;
        struct look look = look_at(scene, fk_square_at(game, file, rank));
        if (style.before)
            start_colour(
                out, look.cell, (file + rank + game->first_rank) % 2 == 0,
                has_changed(style.before->cells[fk_square_at(game, file, rank)], look.cell));
        if (style.before && look.cell.occupant == FK_EMPTY)
            buffer_printf(out, "%*s", width, "");
        else
            write_cell(out, scene->setup.variant, look, width);
    }
    if (style.before)
        buffer_add_string(out, "\033[m");
    end_line(out);
}

static void write_squares(struct buffer *out, const struct scene *scene, struct board_style style)
{
    const struct fk_facts *game = fk_facts_of(scene->setup.variant);
    int width = cell_width(&scene->setup);
    int margin = game->first_rank + game->ranks > 10 ? 2 : 1;
    for (int row = 0; row < game->ranks; row++) {
        int rank = style.is_flipped ? row : game->ranks - 1 - row;
        buffer_printf(out, "%*d ", margin, rank + game->first_rank);
        write_rank(out, scene, rank, width, style);
    }
    for (int column = 0; column < game->files; column++)
        buffer_printf(out, "%*c", column ? width : margin + 3,
                      'a' + (style.is_flipped ? game->files - 1 - column : column));
    buffer_add_char(out, '\n');
}

static void write_legend(struct buffer *out, const struct scene *scene)
{
    const struct fk_setup *setup = &scene->setup;
    const struct fk_facts *game = fk_facts_of(setup->variant);
    size_t start = out->length;
    unsigned kinds = kinds_in(setup), occupants = 0;
    for (int kind = 0; kind < game->kinds; kind++)
        if (kinds >> kind & 1 && !is_orthodox(game, kind))
            buffer_printf(out, "%c %s, ", game->pieces[kind].letter, game->pieces[kind].name);
    for (int square = 0; square < FK_SQUARES; square++)
        occupants |= 1U << setup->cells[square].occupant;
    if (occupants >> FK_BIRD & 1)
        buffer_printf(out, "* %s, ", game->bird);
    if (occupants >> FK_MARKER & 1)
        buffer_printf(out, "@ %s, ", game->marker);
    if (scene->veil)
        buffer_printf(out, "( ) %s, ", scene->veil);
    if (out->length > start) {
        out->length -= strlen(", ");
        buffer_add_char(out, '\n');
    }
}

void write_text_board(struct buffer *out, const struct fk_position *position)
{
    write_styled_board(out, position, (struct board_style){0});
}

void write_styled_board(struct buffer *out, const struct fk_position *position,
                        struct board_style style)
{
    struct scene scene;
    set_scene(&scene, position);
    write_squares(out, &scene, style);
    write_legend(out, &scene);
}

void write_state_of_play(struct buffer *out, const struct fk_position *position)
{
    struct fk_outcome outcome = fk_outcome_of(position);
    if (outcome.ending == FK_PLAYING)
        buffer_printf(out, "%s to move%s", fk_name_of_side(position->side),
                      position->in_check ? ", in check" : "");
    else
        buffer_printf(out, "%s%s", fk_name_of_side(outcome.side), outcome.clause);
}

static void write_pocket(struct buffer *out, const struct fk_setup *setup, enum fk_side side)
{
    const struct fk_facts *game = fk_facts_of(setup->variant);
    buffer_add_string(out, fk_name_of_side(side));
    size_t start = out->length;
    for (int kind = 0; kind < game->kinds; kind++) {
        if (setup->pocket[side][kind] > 0)
            buffer_add_char(out, ' ');
        for (int i = 0; i < setup->pocket[side][kind]; i++)
            buffer_add_char(out, letter_of(game, side, kind));
    }
    if (out->length == start)
        buffer_add_string(out, " -");
}

/* White's count or token is followed by Black's, and the two share a line. */
static void write_exhibit(struct buffer *out, const struct fk_facts *game,
                          const struct fk_exhibit *exhibit)
{
    bool is_paired = exhibit->form == FK_COUNT || exhibit->form == FK_TOKEN;
    if (is_paired ? exhibit->side == FK_BLACK
                  : exhibit->form != FK_BADGE && exhibit->piece.occupant == FK_EMPTY)
        return;
    buffer_printf(out, "%c%s: ", toupper(exhibit->name[0]), exhibit->name + 1);
    if (exhibit->form == FK_BADGE)
        buffer_printf(out, "%s, %s\n", fk_name_of_square(game, exhibit->square).text,
                      exhibit->caption);
    else if (exhibit->form == FK_CAPTIVE)
        buffer_printf(out, "%s's %s\n", fk_name_of_side(exhibit->piece.side),
                      game->pieces[exhibit->piece.kind].name);
    else if (exhibit->form == FK_COUNT)
        buffer_printf(out, "White %d, Black %d\n", exhibit[0].number, exhibit[1].number);
    else if (exhibit[0].number || exhibit[1].number)
        buffer_printf(out, "%s\n", fk_name_of_side(exhibit[0].number ? FK_WHITE : FK_BLACK));
    else
        buffer_add_string(out, "out of play\n");
}

void write_text_holdings(struct buffer *out, const struct fk_position *position)
{
    struct fk_setup setup;
    fk_setup_of(position, &setup);
    if (fk_facts_of(setup.variant)->has_pocket) {
        buffer_add_string(out, "Pockets: ");
        write_pocket(out, &setup, FK_WHITE);
        buffer_add_string(out, ", ");
        write_pocket(out, &setup, FK_BLACK);
        buffer_add_char(out, '\n');
    }
    struct fk_exhibits exhibits;
    fk_exhibits_of(&setup, &exhibits);
    for (int i = 0; i < exhibits.count; i++)
        write_exhibit(out, fk_facts_of(setup.variant), &exhibits.items[i]);
}

void write_text_diagram(struct buffer *out, const struct fk_position *position, bool is_flipped)
{
    write_styled_board(out, position, (struct board_style){.is_flipped = is_flipped});
    write_text_holdings(out, position);
    write_state_of_play(out, position);
    buffer_add_char(out, '\n');
}
