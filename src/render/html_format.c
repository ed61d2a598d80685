/* --to html: one page, whose head holds the style, the script and the artwork. Each game is an
 * article that stands alone, so games are written in parallel and shown as they arrive. */
#include "markup.h"
#include "render/assets.h"
#include "render/caption.h"
#include "render/formats.h"
#include "render/men.h"
#include "render/score.h"
#include "render/text.h"

static void begin_page(const struct writing *writing)
{
    buffer_printf(writing->out, "%s<style>\n%s</style>\n<script>\n%s</script>\n</head>\n<body>\n",
                  (const char *)asset_head_html, (const char *)asset_page_css,
                  (const char *)asset_page_js);
    buffer_printf(writing->out,
                  "<svg class=\"artwork\" aria-hidden=\"true\">\n%s</svg>\n%s<main>\n",
                  (const char *)asset_artwork_svg, (const char *)asset_controls_html);
}

static void end_page(const struct writing *writing)
{
    buffer_add_string(writing->out, "</main>\n</body>\n</html>\n");
}

static void write_element(struct buffer *out, const char *name, struct fk_text text)
{
    buffer_printf(out, "<%s>", name);
    buffer_add_escaped(out, text);
    buffer_printf(out, "</%s>", name);
}

static void write_heading(const struct writing *writing, const struct fk_game *game)
{
    static const char *const details[] = {"Stipulation", "Event", "Site", "Date"};
    struct buffer title = {0}, line = {0};
    write_title(&title, game);
    if (title.length == 0) {
        buffer_add_string(&title, "Game ");
        buffer_add_number(&title, writing->number);
    }
    if (game->start.variant != fk_builtin_variant(0))
        buffer_add_string(&line, fk_facts_of(game->start.variant)->name);
    for (size_t i = 0; i < sizeof details / sizeof *details; i++) {
        struct fk_text detail = known_tag(game, details[i]);
        while (detail.length > 3 && memcmp(detail.start + detail.length - 3, ".??", 3) == 0)
            detail.length -= 3;
        if (!fk_text_is(detail, buffer_string(&title)))
            add_phrase(&line, 0, detail);
    }
    buffer_add_string(writing->out, "<header>");
    write_element(writing->out, "h1", buffer_text(&title));
    write_element(writing->out, "p", buffer_text(&line));
    buffer_add_string(writing->out, "</header>\n");
    buffer_free(&title);
    buffer_free(&line);
}

static void write_board(struct buffer *out, const struct drawing *drawing,
                        const struct fk_position *start)
{
    struct scene scene;
    char fen[FK_FEN_SIZE];
    set_scene(&scene, start);
    fk_write_fen(start, fen);
    buffer_printf(out,
                  "<div class=\"stage\"><svg class=\"board\" role=\"img\" aria-label=\"The board\" "
                  "viewBox=\"0 0 %d %d\" data-fen=\"%s\">\n",
                  drawing->width, drawing->height, fen);
    draw_scene(out, drawing, &scene);
    buffer_add_string(out, "</svg></div>\n");
}

static void write_outcome(struct buffer *out, const struct fk_game *game)
{
    buffer_add_string(out, "\n<p class=\"result\">");
    if (game->result != FK_UNDECIDED && game->result != FK_NO_RESULT)
        buffer_printf(out, "<b>%s</b> ", fk_name_of_result(game->result));
    if (fk_ending_of(&game->end) != FK_PLAYING)
        write_state_of_play(out, &game->end);
    buffer_add_string(out, "</p>\n");
}

static void write_legend_entry(struct buffer *out, const struct drawing *drawing,
                               const struct fk_rule *rule)
{
    buffer_add_string(out, "<li>");
    if (rule->subject.occupant != FK_EMPTY) {
        buffer_add_string(out, "<svg viewBox='0 0 100 100' " FIGURE_STYLE ">");
        draw_cell(out, &drawing->figures, rule->subject);
        buffer_add_string(out, "</svg>");
    }
    buffer_add_string(out, "<span>");
    write_element(out, "b", fk_text_of(rule->name));
    if (rule->subject.occupant == FK_PIECE)
        buffer_printf(out, " (%c)", drawing->game->pieces[rule->subject.kind].letter);
    buffer_add_string(out, ": ");
    buffer_add_escaped(out, fk_text_of(rule->text));
    buffer_add_string(out, "</span></li>\n");
}

/* Readers of a published page may never have met the game. */
static void write_legend(struct buffer *out, const struct drawing *drawing,
                         const struct fk_position *start)
{
    struct fk_rule rule;
    buffer_add_string(out, "<ul class=\"legend\">");
    for (size_t i = 0; fk_rule_of(start->variant, i, &rule); i++)
        if (!rule.is_orthodox)
            write_legend_entry(out, drawing, &rule);
    buffer_add_string(out, "</ul>\n");
}

static void write_tags(struct buffer *out, const struct fk_game *game)
{
    if (game->tag_count == 0)
        return;
    buffer_add_string(out, "<details><summary>Tags</summary><dl>\n");
    for (size_t i = 0; i < game->tag_count; i++) {
        write_element(out, "dt", game->tags[i].name);
        write_element(out, "dd", game->tags[i].value);
        buffer_add_char(out, '\n');
    }
    buffer_add_string(out, "</dl></details>\n");
}

static bool write_game(const struct writing *writing, const struct fk_game *game,
                       struct fk_error *error)
{
    struct buffer *out = writing->out;
    struct drawing drawing;
    (void)error;
    plan_drawing(&drawing, game->start.variant, writing->is_flipped);
    buffer_add_string(out, "<article>\n");
    write_heading(writing, game);
    write_board(out, &drawing, &game->start);
    buffer_add_string(out, "<div class=\"notes\"><div class=\"score\">");
    write_score(out, &drawing, game);
    write_outcome(out, game);
    buffer_add_string(out, "</div>\n");
    write_legend(out, &drawing, &game->start);
    write_tags(out, game);
    buffer_add_string(out, "</div>\n</article>\n");
    return true;
}

const struct format html_format = {
    .name = "html",
    .spelling = FK_IN_SAN,
    .can_flip = true,
    .needs_utf8 = true,
    .is_bulky = true,
    .begin = begin_page,
    .end = end_page,
    .write = write_game,
};
