#include "render/score.h"

#include "markup.h"

/* Deeper variations run on in the text: there is no room to indent them, and browsers limit how
 * deep elements nest. */
enum { DEEPEST_INDENT = 4 };

struct score {
    struct buffer *out;
    const struct drawing *drawing;
    struct scene scene; /* where the current line stands */
    bool follows_turn;  /* so that Black's turn needs no number */
};

static void write_steps(const struct score *score, const struct fk_turn *turn)
{
    for (int i = 0; i < turn->count; i++) {
        struct fk_step step = turn->steps[i];
        if (step.type == FK_STOP || step.type == FK_NULL_MOVE || step.to == FK_NO_SQUARE)
            continue;
        fk_square from = step.from == FK_NO_SQUARE ? step.to : step.from;
        if (i > 0)
            buffer_add_char(score->out, ' ');
        buffer_add_number(score->out, (unsigned)part_of_square(score->drawing, from));
        buffer_add_char(score->out, '-');
        buffer_add_number(score->out, (unsigned)part_of_square(score->drawing, step.to));
    }
}

static void write_turn(struct score *score, const struct fk_visit *visit)
{
    struct buffer *out = score->out;
    const struct fk_item *item = visit->item;
    struct scene after;
    set_scene(&after, visit->position);
    buffer_add_string(out, "\n<button class=\"turn\" data-draw=\"");
    draw_changes(out, score->drawing, &score->scene, &after);
    buffer_add_string(out, "\" data-steps=\"");
    write_steps(score, visit->turn);
    buffer_add_string(out, "\" data-fen=\"");
    out->length += fk_write_fen(visit->position, buffer_room(out, FK_FEN_SIZE));
    buffer_add_string(out, "\">");
    if (item->side == FK_WHITE || !score->follows_turn) {
        buffer_add_string(out, "<small>");
        buffer_add_number(out, item->number);
        buffer_add_string(out, item->side == FK_WHITE ? ". </small>" : "... </small>");
    }
    buffer_add_escaped(out, item->text);
    buffer_add_string(out, "</button>");
    score->scene = after;
    score->follows_turn = true;
}

static void write_nag(struct buffer *out, uint32_t nag)
{
    static const char *const glyphs[] = {
        [1] = "!",    [2] = "?",    [3] = "!!",   [4] = "??",    [5] = "!?",    [6] = "?!",
        [7] = " □",   [10] = " =",  [13] = " ∞",  [14] = " +/=", [15] = " =/+", [16] = " ±",
        [17] = " ∓",  [18] = " +−", [19] = " −+", [22] = " ⊙",   [23] = " ⊙",   [36] = " ↑",
        [37] = " ↑",  [40] = " →",  [41] = " →",  [44] = " =/∞", [45] = " =/∞", [132] = " ⇆",
        [133] = " ⇆", [140] = " ∆", [146] = " N",
    };
    if (nag < sizeof glyphs / sizeof *glyphs && glyphs[nag])
        buffer_printf(out, "<span class=\"nag\">%s</span>", glyphs[nag]);
    else
        buffer_printf(out, "<span class=\"nag\"> $%u</span>", (unsigned)nag);
}

static void write_item(void *context, const struct fk_visit *visit)
{
    struct score *score = context;
    struct buffer *out = score->out;
    switch ((enum fk_item_type)visit->item->type) {
    case FK_ITEM_TURN:
        write_turn(score, visit);
        return;
    case FK_ITEM_NAG:
        write_nag(out, visit->item->number);
        return;
    case FK_ITEM_COMMENT:
        buffer_add_string(out, "\n<span class=\"comment\">");
        buffer_add_escaped(out, visit->item->text);
        buffer_add_string(out, "</span>");
        break;
    case FK_ITEM_OPEN:
        buffer_add_string(out,
                          visit->depth <= DEEPEST_INDENT ? "\n<div class=\"variation\">" : "\n");
        buffer_add_string(out, "<span class=\"open\">(</span>");
        set_scene(&score->scene, visit->position);
        break;
    case FK_ITEM_CLOSE:
        buffer_add_string(out, "<span class=\"close\">)</span>");
        buffer_add_string(out, visit->depth < DEEPEST_INDENT ? "</div>" : "");
        set_scene(&score->scene, visit->position);
        break;
    }
    score->follows_turn = false;
}

void write_score(struct buffer *out, const struct drawing *drawing, const struct fk_game *game)
{
    struct score score = {.out = out, .drawing = drawing};
    set_scene(&score.scene, &game->start);
    if (!fk_walk_game(game, write_item, &score))
        fail_for_memory();
}
