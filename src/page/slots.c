/* From a position to the pictures in its slots. A picture is markup, and its part of the FEN. */
#include "json.h"
#include "markup.h"
#include "page/page.h"

enum sort { ON_A_SQUARE, IN_A_POCKET, HELD, FEN_ONLY };

/* True where the page has yet to be given the picture, whose markup is then to be made. */
static bool is_new(struct page *page, enum sort sort, const void *key, size_t size,
                   unsigned *number)
{
    struct buffer *whole = &page->pictures.key;
    whole->length = page->markup.length = 0;
    buffer_add(whole, &page->set, sizeof page->set);
    buffer_add_char(whole, (char)sort);
    buffer_add(whole, key, size);
    return number_key(&page->pictures, number);
}

static void write_picture(struct page *page, struct fk_text fen)
{
    json_open(&page->line, NULL, '{');
    json_text(&page->line, "markup", buffer_text(&page->markup));
    json_text(&page->line, "fen", fen);
    json_close(&page->line, '}');
    write_line(page, &page->line);
}

static unsigned picture_of_look(struct page *page, struct look look, fk_square square)
{
    const struct figures *figures = &page->drawing.figures;
    const struct fk_facts *game = page->drawing.game;
    unsigned number = 0;
    char fen[FK_CELL_SIZE];
    bool is_hole = look.cell.occupant == FK_MISSING && page->drawing.has_square[square];
    look.cell.has_right = is_hole; /* no right is drawn, so the key has room for this */
    if ((look.cell.occupant == FK_EMPTY && !look.is_veiled) ||
        !is_new(page, ON_A_SQUARE, &look, sizeof look, &number))
        return number;
    if (look.cell.occupant == FK_PIECE) {
        buffer_add_string(&page->markup, "<title>");
        buffer_add_escaped(&page->markup, fk_text_of(game->pieces[look.cell.kind].name));
        buffer_add_string(&page->markup, "</title>");
    }
    if (is_hole)
        buffer_add_string(&page->markup, "<use href='#_hole'/>");
    draw_look(&page->markup, figures, look);
    write_picture(page, (struct fk_text){fen, fk_write_cell(figures->variant, look.cell, fen)});
    return number;
}

static unsigned picture_on(struct page *page, const struct scene *scene, fk_square square)
{
    struct look look = look_at(scene, square);
    if (memcmp(&look, &page->latest[square].look, sizeof look) != 0) {
        page->latest[square].look = look;
        page->latest[square].picture = picture_of_look(page, look, square);
    }
    return page->latest[square].picture;
}

static unsigned picture_of_pocket(struct page *page, int side, int kind, int count)
{
    const struct figures *figures = &page->drawing.figures;
    const int key[] = {side, kind, count};
    unsigned number = 0;
    if (count == 0 || !is_new(page, IN_A_POCKET, key, sizeof key, &number))
        return number;
    struct look look = {{FK_PIECE, .side = (uint8_t)side, .kind = (uint8_t)kind},
                        .badge = count > 1 ? (uint8_t)count : 0};
    char letter[FK_CELL_SIZE];
    char fen[UINT8_MAX];
    fk_write_cell(figures->variant, look.cell, letter);
    open_icon(&page->markup);
    draw_look(&page->markup, figures, look);
    close_icon(&page->markup);
    write_picture(page, (struct fk_text){memset(fen, letter[0], (size_t)count), (size_t)count});
    return number;
}

static unsigned picture_of_holding(struct page *page, const struct fk_exhibit *holding, int place)
{
    struct buffer *out = &page->markup;
    struct fk_cell piece = holding->piece;
    const int key[] = {place, holding->number, piece.occupant, piece.side, piece.kind, piece.mark};
    unsigned number = 0;
    if ((holding->form != FK_COUNT && !holding->number && piece.occupant == FK_EMPTY) ||
        !is_new(page, HELD, key, sizeof key, &number))
        return number;
    buffer_add_string(out, "<span class='holding'>");
    if (holding->form != FK_COUNT) {
        open_icon(out);
        draw_holding(out, &page->drawing.figures, holding);
        close_icon(out);
    }
    buffer_add_escaped(out, fk_text_of(holding->name));
    if (holding->form == FK_COUNT)
        buffer_printf(out, " <b>%d</b>", holding->number);
    buffer_add_string(out, "</span>");
    write_picture(page, fk_text_of(""));
    return number;
}

static unsigned picture_of_fen(struct page *page, const char *start, const char *end)
{
    unsigned number = 0;
    if (start < end && is_new(page, FEN_ONLY, start, (size_t)(end - start), &number))
        write_picture(page, (struct fk_text){start, (size_t)(end - start)});
    return number;
}

static const char *previous_space(const char *at)
{
    do
        at--;
    while (*at != ' ');
    return at;
}

/* What stands between the side and the two counters, and the named fields after those. */
static void fill_fen_slots(struct page *page, unsigned *others, const struct fk_position *position)
{
    char fen[FK_FEN_SIZE];
    const char *end = fen + fk_write_fen(position, fen);
    const char *rights = strchr(fen, ' ') + strlen(" w ");
    const char *fields = strchr(rights, '=') ? previous_space(strchr(rights, '=')) : end;
    others[RIGHTS_SLOT] = picture_of_fen(page, rights, previous_space(previous_space(fields)));
    others[FIELDS_SLOT] = picture_of_fen(page, fields, end);
}

void fill_slots(struct page *page, struct slots *slots, const struct scene *scene,
                const struct fk_position *position)
{
    const struct fk_facts *game = page->drawing.game;
    unsigned *slot = slots->pictures;
    *slots = (struct slots){0};
    for (int rank = 0; rank < game->ranks; rank++)
        for (fk_square square = fk_square_at(game, 0, rank);
             square < fk_square_at(game, game->files, rank); square++)
            *slot++ = picture_on(page, scene, square);
    fill_fen_slots(page, slot, position);
    for (int i = 0; i < 2 * game->kinds; i++)
        slot[POCKET_SLOTS + i] =
            picture_of_pocket(page, i % 2, i / 2, scene->setup.pocket[i % 2][i / 2]);
    for (int i = 0; i < scene->holding_count; i++)
        slot[HOLDING_SLOTS + i] = picture_of_holding(page, &scene->holdings[i], i);
}
