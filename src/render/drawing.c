#include "render/drawing.h"

#include <ctype.h>
#include <stdio.h>

enum { MARGIN = 46, TOP_MARGIN = 22, TRAY = 80, LABEL_SIZE = 20 };

/* In the order of the markup. The cells run by ranks from White's lower left. */
enum { SQUARES_PART, MARKS_PART, WHITE_TRAY_PART, BLACK_TRAY_PART, FIRST_CELL_PART };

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
    drawing->has_trays = game->has_pocket || scene.holding_count > 0;
    drawing->width = game->files * SQUARE + 2 * MARGIN;
    drawing->height =
        board_top(drawing) + game->ranks * SQUARE + MARGIN + (drawing->has_trays ? TRAY : 0);
}

int part_of_square(const struct drawing *drawing, fk_square square)
{
    const struct fk_facts *game = drawing->game;
    return FIRST_CELL_PART + square / game->stride * game->files + square % game->stride;
}

static int top_of_rank(const struct fk_facts *game, int rank)
{
    return (game->ranks - 1 - rank) * SQUARE;
}

static struct fk_cell cell_at(const struct fk_facts *game, const struct scene *scene, int file,
                              int rank)
{
    return scene->setup.cells[fk_square_at(game, file, rank)];
}

/* A rectangle for each run of squares in a rank, which together have the board's true shape. */
static void trace_board(struct buffer *out, const struct fk_facts *game, const struct scene *scene)
{
    for (int rank = 0; rank < game->ranks; rank++) {
        for (int file = 0, run = 0; file <= game->files; file++) {
            if (file < game->files && cell_at(game, scene, file, rank).occupant != FK_MISSING) {
                run += SQUARE;
            } else if (run) {
                buffer_printf(out, "M%d %dh-%dv%dh%dz", file * SQUARE, top_of_rank(game, rank), run,
                              SQUARE, run);
                run = 0;
            }
        }
    }
}

static void draw_squares(struct buffer *out, const struct fk_facts *game, const struct scene *scene)
{
    buffer_add_string(out, "<path stroke='#5b4027' stroke-width='8' d='");
    trace_board(out, game, scene);
    buffer_add_string(out, "'/><path fill='#f0dfc0' stroke='none' d='");
    trace_board(out, game, scene);
    buffer_add_string(out, "'/><path fill='#bd9266' stroke='none' d='");
    for (int rank = 0; rank < game->ranks; rank++)
        for (int file = (rank + game->first_rank + 1) % 2; file < game->files; file += 2)
            if (cell_at(game, scene, file, rank).occupant != FK_MISSING)
                buffer_printf(out, "M%d %dh%dv%dh-%dz", file * SQUARE, top_of_rank(game, rank),
                              SQUARE, SQUARE, SQUARE);
    buffer_add_string(out, "'/>");
}

/* A disc beside the side that is to move, and a glow under its king where that is in check. */
static void draw_marks(struct buffer *out, const struct fk_facts *game, const struct scene *scene)
{
    enum { INSET = 14 };
    bool is_white = scene->setup.side == FK_WHITE;
    buffer_printf(out, "<use href='#_mover' x='%d' y='%d'%s/>", game->files * SQUARE + 25,
                  is_white ? game->ranks * SQUARE - INSET : INSET,
                  is_white ? "" : " fill='#38332f'");
    for (int square = 0; scene->in_check && square < FK_SQUARES; square++) {
        struct fk_cell cell = scene->setup.cells[square];
        if (cell.occupant == FK_PIECE && cell.kind == FK_KING && cell.side == scene->setup.side)
            buffer_printf(out, "<use href='#_check' x='%d' y='%d'/>",
                          square % game->stride * SQUARE, top_of_rank(game, square / game->stride));
    }
}

static void open_tray_place(struct buffer *out, int x)
{
    buffer_printf(out, "<g transform='translate(%d) scale(.%d)'>", x, TRAY);
}

/* Draws an exhibit that ends at `right`, and returns where the next may end. */
static int draw_holding(struct buffer *out, const struct drawing *drawing,
                        const struct fk_exhibit *holding, int right)
{
    if (holding->form != FK_COUNT) {
        if (!holding->number && holding->piece.occupant == FK_EMPTY)
            return right;
        struct figure token = figure_named(holding->name);
        open_tray_place(out, right - TRAY);
        if (holding->form == FK_TOKEN)
            draw_figure(out, &token, FK_WHITE);
        draw_cell(out, &drawing->figures, holding->piece);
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
            right = draw_holding(out, drawing, &scene->holdings[i], right);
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
    return top_of_rank(drawing->game, place_in_row(drawing, rank, drawing->game->ranks));
}

static void draw_coordinates(struct buffer *out, const struct drawing *drawing)
{
    const struct fk_facts *game = drawing->game;
    const struct lettering style = {.size = LABEL_SIZE, .colour = label_colour};
    char name[sizeof "-2147483648"];
    buffer_add_string(out, "<g class='row'>");
    for (int file = 0; file < game->files; file++) {
        buffer_printf(out, "<g transform='translate(%d %d)'>", left_of(drawing, file) + SQUARE / 2,
                      game->ranks * SQUARE + MARGIN / 2);
        draw_letters(out, (const char[]){(char)('a' + file), '\0'}, style);
        buffer_add_string(out, "</g>");
    }
    buffer_add_string(out, "</g>\n<g class='row'>");
    for (int rank = 0; rank < game->ranks; rank++) {
        buffer_printf(out, "<g transform='translate(%d %d)'>", -MARGIN / 2 - 2,
                      top_of(drawing, rank) + SQUARE / 2);
        (void)snprintf(name, sizeof name, "%d", rank + game->first_rank);
        draw_letters(out, name, style);
        buffer_add_string(out, "</g>");
    }
    buffer_add_string(out, "</g>\n");
}

static void open_part(struct buffer *out, int x, int y)
{
    buffer_printf(out, "<g class='part' transform='translate(%d %d)'>", x, y);
}

static void draw_cells(struct buffer *out, const struct drawing *drawing, const struct scene *scene)
{
    const struct fk_facts *game = drawing->game;
    buffer_add_string(out, "<g class='row'>\n");
    for (int rank = 0; rank < game->ranks; rank++) {
        for (int file = 0; file < game->files; file++) {
            open_part(out, left_of(drawing, file), top_of(drawing, rank));
            draw_look(out, &drawing->figures, look_at(scene, fk_square_at(game, file, rank)));
            buffer_add_string(out, "</g>");
        }
        buffer_add_char(out, '\n');
    }
    buffer_add_string(out, "</g>\n");
}

/* To flip the board, here or in a page, `ground` is turned half round and each `row` reversed. */
void draw_scene(struct buffer *out, const struct drawing *drawing, const struct scene *scene)
{
    const struct fk_facts *game = drawing->game;
    buffer_printf(out, "<rect width='%d' height='%d' rx='14' fill='#faf6ee'/>\n", drawing->width,
                  drawing->height);
    buffer_printf(out, "<g transform='translate(%d %d)' " FIGURE_STYLE ">\n", MARGIN,
                  board_top(drawing));
    int x = game->files * SQUARE / 2, y = game->ranks * SQUARE / 2;
    buffer_printf(out, "<g class='ground' data-centre='%d %d'", x, y);
    if (drawing->is_flipped)
        buffer_printf(out, " transform='rotate(180 %d %d)'", x, y);
    buffer_add_string(out, "><g class='part'>");
    draw_squares(out, game, scene);
    buffer_add_string(out, "</g>\n<g class='part'>");
    draw_marks(out, game, scene);
    buffer_add_string(out, "</g></g>\n<g class='row'>");
    for (int side = FK_WHITE; side <= FK_BLACK; side++) {
        open_part(out, 0,
                  place_in_row(drawing, side, 2) == 0 ? game->ranks * SQUARE + MARGIN - 6
                                                      : -TRAY - 10);
        draw_tray(out, drawing, scene, side);
        buffer_add_string(out, "</g>");
    }
    buffer_add_string(out, "</g>\n");
    draw_cells(out, drawing, scene);
    draw_coordinates(out, drawing);
    buffer_add_string(out, "</g>\n");
}

static bool are_alike(struct fk_cell first, struct fk_cell second)
{
    return first.occupant == second.occupant && first.side == second.side &&
           first.kind == second.kind && first.mark == second.mark;
}

static bool look_alike(struct look first, struct look second)
{
    return are_alike(first.cell, second.cell) && first.badge == second.badge &&
           first.is_veiled == second.is_veiled;
}

static bool have_same_tray(const struct scene *first, const struct scene *second, int side)
{
    for (int i = 0; i < first->holding_count; i++) {
        const struct fk_exhibit *one = &first->holdings[i], *other = &second->holdings[i];
        if (one->side == side &&
            (one->number != other->number || !are_alike(one->piece, other->piece)))
            return false;
    }
    return memcmp(first->setup.pocket[side], second->setup.pocket[side], FK_KINDS) == 0;
}

static void open_change(struct buffer *out, int part)
{
    buffer_add_char(out, '|');
    buffer_add_number(out, (unsigned)part);
    buffer_add_char(out, ':');
}

void draw_changes(struct buffer *out, const struct drawing *drawing, const struct scene *before,
                  const struct scene *after)
{
    const struct fk_facts *game = drawing->game;
    bool has_new_shape = false;
    buffer_add_number(out, MARKS_PART);
    buffer_add_char(out, ':');
    draw_marks(out, game, after);
    for (int square = 0; square < game->ranks * game->stride; square++) {
        struct look look = look_at(after, square);
        if (look_alike(look_at(before, square), look))
            continue;
        has_new_shape |= look.cell.occupant == FK_MISSING;
        open_change(out, part_of_square(drawing, (fk_square)square));
        draw_look(out, &drawing->figures, look);
    }
    for (int side = FK_WHITE; side <= FK_BLACK; side++) {
        if (!have_same_tray(before, after, side)) {
            open_change(out, WHITE_TRAY_PART + side);
            draw_tray(out, drawing, after, side);
        }
    }
    if (has_new_shape) {
        open_change(out, SQUARES_PART);
        draw_squares(out, game, after);
    }
}
