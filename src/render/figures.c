#include "render/figures.h"

#include <ctype.h>
#include <stdio.h>

#include "render/assets.h"
#include "render/men.h"

enum { GLYPH_WIDTH = 8, GLYPH_HEIGHT = 12, GLYPH_ADVANCE = 10, TALLEST_STACK = 8 };

static const char *const paint_of[] = {
    [FK_WHITE] = "", [FK_BLACK] = " fill='#38332f' color='#eee'"};

static bool is_in_artwork(const char *name)
{
    char attribute[FIGURE_NAME_SIZE + sizeof "id=\"\""];
    (void)snprintf(attribute, sizeof attribute, "id=\"%s\"", name);
    return strstr((const char *)asset_artwork_svg, attribute) != NULL;
}

struct figure figure_named(const char *name)
{
    struct figure figure = {0};
    for (size_t i = 0; name[i] && i + 1 < sizeof figure.name; i++)
        figure.name[i] = (char)(isalpha((unsigned char)name[i]) ? tolower(name[i]) : '-');
    if (is_in_artwork(figure.name))
        return figure;
    return (struct figure){.badge = (char)toupper((unsigned char)name[0])};
}

static const char *last_word(const char *name)
{
    const char *word = name + strlen(name);
    while (word > name && isalpha((unsigned char)word[-1]))
        word--;
    return word;
}

/* A problemists' piece is a turned figure. A Kamikaze borrows the shape of the knight, whose slot
 * it has, and a Left Pawn that of a pawn. A piece with no name of its own has one that ends in its
 * letter, and borrows nothing. */
static struct figure figure_for(const struct fk_facts *game, int kind, struct turned_figure turned)
{
    const struct fk_piece_facts *piece = &game->pieces[kind];
    struct figure own = figure_named(piece->name);
    if (own.name[0])
        return own;
    const struct fk_facts *chess = fk_facts_of(fk_builtin_variant(0));
    if (!is_stand_in(game, kind) &&
        (fk_piece_called(fk_text_of(piece->name)) || strchr(piece->name, '/'))) {
        own = figure_named(chess->pieces[turned.kind].name);
        own.rotation = turned.rotation;
        return own;
    }
    const char *lender = last_word(piece->name);
    if (is_stand_in(game, kind) && strlen(lender) > 1)
        lender = chess->pieces[kind].name;
    struct figure borrowed = figure_named(lender);
    borrowed.badge = (char)(borrowed.name[0] ? own.badge : piece->letter);
    return borrowed;
}

void choose_figures(struct figures *figures, const struct fk_variant *variant)
{
    const struct fk_facts *game = fk_facts_of(variant);
    *figures = (struct figures){.variant = variant};
    struct turned_figure turned[FK_KINDS];
    turn_figures(turned, variant);
    for (int kind = 0; kind < game->kinds; kind++)
        if (game->pieces[kind].letter)
            figures->kinds[kind] = figure_for(game, kind, turned[kind]);
    if (game->bird)
        figures->bird = figure_named(game->bird);
}

int width_of_letters(const char *text, int size)
{
    return ((int)strlen(text) * GLYPH_ADVANCE - (GLYPH_ADVANCE - GLYPH_WIDTH)) * size /
           GLYPH_HEIGHT;
}

void draw_letters(struct buffer *out, const char *text, struct lettering style)
{
    int percent = style.size * 100 / GLYPH_HEIGHT;
    buffer_printf(out,
                  "<g transform='translate(%d %d) scale(%d.%02d)' fill='none' stroke='%s' "
                  "stroke-width='1.8'>",
                  style.x - width_of_letters(text, style.size) / 2, style.y - style.size / 2,
                  percent / 100, percent % 100, style.colour);
    for (int i = 0; text[i]; i++)
        if (isalnum((unsigned char)text[i]))
            buffer_printf(out, "<use href='#_%c' x='%d'/>", text[i], i * GLYPH_ADVANCE);
    buffer_add_string(out, "</g>");
}

static void draw_badge(struct buffer *out, const char *text, int x, const char *colour)
{
    enum { Y = 19 };
    buffer_printf(out, "<use href='#_badge' x='%d' y='%d' fill='%s'/>", x, Y, colour);
    draw_letters(out, text, (struct lettering){x, Y, text[1] ? 14 : 18, "#fff"});
}

void draw_count(struct buffer *out, int count)
{
    char digits[sizeof "-2147483648"];
    (void)snprintf(digits, sizeof digits, "%d", count);
    draw_badge(out, digits, 81, "#1f5f99");
}

static void draw_shape(struct buffer *out, const char *name, int side)
{
    buffer_add_string(out, "<use href='#");
    buffer_add_string(out, name);
    buffer_add_char(out, '\'');
    buffer_add_string(out, paint_of[side]);
    buffer_add_string(out, "/>");
}

static void draw_turned(struct buffer *out, const struct figure *figure, int side)
{
    if (figure->rotation)
        buffer_printf(out, "<g transform='rotate(%d 50 50)'>", 90 * figure->rotation);
    draw_shape(out, figure->name[0] ? figure->name : "_disc", side);
    if (figure->rotation)
        buffer_add_string(out, "</g>");
    if (!figure->name[0])
        draw_letters(out, (const char[]){figure->badge, '\0'},
                     (struct lettering){50, 52, 32, side == FK_WHITE ? "#1f1b18" : "#eee"});
}

/* A neutral man is white on the left and black on the right. */
void draw_figure(struct buffer *out, const struct figure *figure, int colour)
{
    draw_turned(out, figure, colour == FK_BLACK);
    if (colour == NEUTRAL) {
        buffer_add_string(out, "<g clip-path='url(#_half)'>");
        draw_turned(out, figure, FK_BLACK);
        buffer_add_string(out, "</g>");
    }
    if (figure->name[0] && figure->badge)
        draw_badge(out, (const char[]){figure->badge, '\0'}, 19, "#a8352a");
}

void open_icon(struct buffer *out)
{
    buffer_add_string(out, "<svg class='icon' viewBox='0 0 100 100'>");
}

void close_icon(struct buffer *out)
{
    buffer_add_string(out, "</svg>");
}

void draw_holding(struct buffer *out, const struct figures *figures,
                  const struct fk_exhibit *holding)
{
    struct figure token = figure_named(holding->name);
    if (holding->form == FK_TOKEN)
        draw_figure(out, &token, FK_WHITE);
    draw_cell(out, figures, holding->piece);
}

static void draw_marks(struct buffer *out, const struct fk_variant *variant, struct fk_cell man)
{
    if (is_promoted(variant, man))
        buffer_add_string(out, "<use href='#_promoted'/>");
    if (man.mark & fk_mark_for(variant, FK_ROYAL))
        buffer_add_string(out, "<use href='#_royal'/>");
    if (man.mark & fk_mark_for(variant, FK_CHAMELEON))
        buffer_add_string(out, "<use href='#_chameleon'/>");
}

static void draw_piece(struct buffer *out, const struct figures *figures, struct fk_cell cell)
{
    int number = fk_number_on(figures->variant, cell);
    if (fk_facts_of(figures->variant)->pieces[cell.kind].is_stack) {
        int stones = number > TALLEST_STACK ? TALLEST_STACK : number;
        buffer_printf(out, "<use href='#_stones%d'%s/>", stones ? stones : 1, paint_of[cell.side]);
    } else {
        draw_figure(out, &figures->kinds[cell.kind], colour_of(figures->variant, cell));
    }
    draw_marks(out, figures->variant, cell);
    if (number)
        draw_count(out, number);
}

void draw_cell(struct buffer *out, const struct figures *figures, struct fk_cell cell)
{
    if (cell.occupant == FK_PIECE)
        draw_piece(out, figures, cell);
    else if (cell.occupant == FK_BIRD)
        draw_figure(out, &figures->bird, FK_WHITE);
    else if (cell.occupant == FK_MARKER)
        draw_shape(out, "_egg", FK_WHITE);
}

void draw_look(struct buffer *out, const struct figures *figures, struct look look)
{
    if (look.is_veiled)
        buffer_add_string(out, "<use href='#_short'/><g transform='translate(11 17) scale(.78)'>");
    if (look.is_checked)
        buffer_add_string(out, "<use href='#_check'/>");
    draw_cell(out, figures, look.cell);
    if (look.badge)
        draw_count(out, look.badge);
    if (look.is_veiled)
        buffer_add_string(out, "</g>");
}
