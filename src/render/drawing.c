#include "render/drawing.h"

#include <ctype.h>
#include <stdio.h>

enum { MARGIN = 46, TOP_MARGIN = 22, TRAY = 80, LABEL_SIZE = 20 };

static const char label_colour[] = "#5b4d3e";

static int board_top(const struct drawing *drawing)
{
    return TOP_MARGIN + (drawing->has_trays ? TRAY : 0);
}

void plan_drawing(struct drawing *drawing, const struct fk_variant *variant, bool is_flipped)
{
    const struct fk_facts *game = fk_facts_of(variant);
    drawing->game = game;
    drawing->is_flipped = is_flipped;
    choose_figures(&drawing->figures, variant);
    struct fk_position start;
    struct scene scene;
    fk_start(&start, variant);
    set_scene(&scene, &start);
    for (int square = 0; square < FK_SQUARES; square++)
        drawing->has_square[square] = scene.setup.cells[square].occupant != FK_MISSING;
    drawing->has_trays = game->has_pocket || scene.holding_count > 0;
    drawing->width = game->files * SQUARE + 2 * MARGIN;
    drawing->height =
        board_top(drawing) + game->ranks * SQUARE + MARGIN + (drawing->has_trays ? TRAY : 0);
}

/* Where one of a row of `count` stands. */
static int place_in_row(const struct drawing *drawing, int index, int count)
{
    return drawing->is_flipped ? count - 1 - index : index;
}

static int left_of(const struct drawing *drawing, int file)
{
    return place_in_row(drawing, file, drawing->game->files) * SQUARE;
}

static int top_of(const struct drawing *drawing, int rank)
{
    int ranks = drawing->game->ranks;
    return place_in_row(drawing, ranks - 1 - rank, ranks) * SQUARE;
}

static bool has_square(const struct drawing *drawing, const struct scene *scene, int file, int rank)
{
    const struct fk_facts *game = drawing->game;
    return file < game->files &&
           scene->setup.cells[fk_square_at(game, file, rank)].occupant != FK_MISSING;
}

static void trace_run(struct buffer *out, const struct drawing *drawing, int first, int last,
                      int rank)
{
    int width = (last - first + 1) * SQUARE;
    buffer_printf(out, "M%d %dh%dv%dh-%dz", left_of(drawing, drawing->is_flipped ? last : first),
                  top_of(drawing, rank), width, SQUARE, width);
}

/* A rectangle for each run of squares in a rank, which together have the board's true shape. */
static void trace_board(struct buffer *out, const struct drawing *drawing,
                        const struct scene *scene)
{
    for (int rank = 0; rank < drawing->game->ranks; rank++)
        for (int file = 0, first = 0; file <= drawing->game->files; file++) {
            if (has_square(drawing, scene, file, rank))
                continue;
            if (file > first)
                trace_run(out, drawing, first, file - 1, rank);
            first = file + 1;
        }
}

void draw_squares(struct buffer *out, const struct drawing *drawing, const struct scene *scene)
{
    const struct fk_facts *game = drawing->game;
    buffer_add_string(out, "<path stroke='#5b4027' stroke-width='8' d='");
    trace_board(out, drawing, scene);
    buffer_add_string(out, "'/><path fill='#f0dfc0' stroke='none' d='");
    trace_board(out, drawing, scene);
    buffer_add_string(out, "'/><path fill='#bd9266' stroke='none' d='");
    for (int rank = 0; rank < game->ranks; rank++)
        for (int file = (rank + game->first_rank + 1) % 2; file < game->files; file += 2)
            if (has_square(drawing, scene, file, rank))
                trace_run(out, drawing, file, file, rank);
    buffer_add_string(out, "'/>\n");
}

/* A disc beside the side that is to move. */
static void draw_mover(struct buffer *out, const struct drawing *drawing, int side)
{
    enum { INSET = 14 };
    const struct fk_facts *game = drawing->game;
    buffer_printf(out, "<use href='#_mover' x='%d' y='%d'%s/>\n", game->files * SQUARE + 25,
                  place_in_row(drawing, side, 2) == 0 ? game->ranks * SQUARE - INSET : INSET,
                  side == FK_WHITE ? "" : " fill='#38332f'");
}

static void open_tray_place(struct buffer *out, int x)
{
    buffer_printf(out, "<g transform='translate(%d) scale(.%d)'>", x, TRAY);
}

/* Draws an exhibit that ends at `right`, and returns where the next may end. */
static int place_holding(struct buffer *out, const struct drawing *drawing,
                         const struct fk_exhibit *holding, int right)
{
    if (holding->form != FK_COUNT) {
        if (!holding->number && holding->piece.occupant == FK_EMPTY)
            return right;
        open_tray_place(out, right - TRAY);
        draw_holding(out, &drawing->figures, holding);
        buffer_add_string(out, "</g>");
        return right - TRAY;
    }
    char text[FIGURE_NAME_SIZE];
    (void)snprintf(text, sizeof text, "%s %d", holding->name, holding->number);
    for (char *letter = text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    int width = width_of_letters(text, LABEL_SIZE);
    draw_letters(out, text,
                 (struct lettering){right - width / 2, TRAY / 2, LABEL_SIZE, label_colour});
    return right - width - 2 * LABEL_SIZE;
}

/* Exhibits stand at the right. The pocket has the rest, and its men close up where that is short.
 */
static void draw_tray(struct buffer *out, const struct drawing *drawing, const struct scene *scene,
                      int side)
{
    const struct fk_setup *setup = &scene->setup;
    int right = drawing->game->files * SQUARE, held = 0;
    for (int i = 0; i < scene->holding_count; i++)
        if (scene->holdings[i].side == side)
            right = place_holding(out, drawing, &scene->holdings[i], right);
    for (int kind = 0; kind < FK_KINDS; kind++)
        held += setup->pocket[side][kind] > 0;
    int pitch = held > 1 && held * TRAY > right ? (right - TRAY) / (held - 1) : TRAY;
    for (int kind = 0, x = 0; kind < FK_KINDS; kind++) {
        if (!setup->pocket[side][kind])
            continue;
        open_tray_place(out, x);
        draw_cell(out, &drawing->figures,
                  (struct fk_cell){FK_PIECE, .side = (uint8_t)side, .kind = (uint8_t)kind});
        if (setup->pocket[side][kind] > 1)
            draw_count(out, setup->pocket[side][kind]);
        buffer_add_string(out, "</g>");
        x += pitch;
    }
}

void draw_coordinates(struct buffer *out, const struct drawing *drawing)
{
    const struct fk_facts *game = drawing->game;
    const struct lettering style = {.size = LABEL_SIZE, .colour = label_colour};
    char name[sizeof "-2147483648"];
    for (int file = 0; file < game->files; file++) {
        buffer_printf(out, "<g transform='translate(%d %d)'>", left_of(drawing, file) + SQUARE / 2,
                      game->ranks * SQUARE + MARGIN / 2);
        draw_letters(out, (const char[]){(char)('a' + file), '\0'}, style);
        buffer_add_string(out, "</g>");
    }
    for (int rank = 0; rank < game->ranks; rank++) {
        buffer_printf(out, "<g transform='translate(%d %d)'>", -MARGIN / 2 - 2,
                      top_of(drawing, rank) + SQUARE / 2);
        (void)snprintf(name, sizeof name, "%d", rank + game->first_rank);
        draw_letters(out, name, style);
        buffer_add_string(out, "</g>");
    }
    buffer_add_char(out, '\n');
}

void open_square(struct buffer *out, const struct drawing *drawing, fk_square square)
{
    buffer_printf(out, "<g transform='translate(%d %d)'>",
                  left_of(drawing, square % drawing->game->stride),
                  top_of(drawing, square / drawing->game->stride));
}

static void draw_cells(struct buffer *out, const struct drawing *drawing, const struct scene *scene)
{
    for (int square = 0; square < FK_SQUARES; square++) {
        struct look look = look_at(scene, square);
        if (look.cell.occupant == FK_MISSING || (look.cell.occupant == FK_EMPTY && !look.is_veiled))
            continue;
        open_square(out, drawing, (fk_square)square);
        draw_look(out, &drawing->figures, look);
        buffer_add_string(out, "</g>\n");
    }
}

void draw_scene(struct buffer *out, const struct drawing *drawing, const struct scene *scene)
{
    buffer_printf(out, "<rect width='%d' height='%d' rx='14' fill='#faf6ee'/>\n", drawing->width,
                  drawing->height);
    buffer_printf(out, "<g transform='translate(%d %d)' " FIGURE_STYLE ">\n", MARGIN,
                  board_top(drawing));
    draw_squares(out, drawing, scene);
    draw_mover(out, drawing, scene->setup.side);
    for (int side = FK_WHITE; drawing->has_trays && side <= FK_BLACK; side++) {
        bool is_below = place_in_row(drawing, side, 2) == 0;
        buffer_printf(out, "<g transform='translate(0 %d)'>",
                      is_below ? drawing->game->ranks * SQUARE + MARGIN - 6 : -TRAY - 10);
        draw_tray(out, drawing, scene, side);
        buffer_add_string(out, "</g>\n");
    }
    draw_cells(out, drawing, scene);
    draw_coordinates(out, drawing);
    buffer_add_string(out, "</g>\n");
}
