/* Men and lettering in SVG, as references into assets/artwork.svg. A man fills one square.
 * All attributes are in single quotes, which JSON need not escape. */
#ifndef RENDER_FIGURES_H
#define RENDER_FIGURES_H

#include "buffer.h"
#include "render/scene.h"

enum { SQUARE = 100, FIGURE_NAME_SIZE = 32 };

/* The paint that all figures inherit. */
#define FIGURE_STYLE                                                                        \
    "fill='#fff' color='#1f1b18' stroke='#1f1b18' stroke-width='3' stroke-linecap='round' " \
    "stroke-linejoin='round'"

struct figure {
    char name[FIGURE_NAME_SIZE]; /* in the artwork; empty for a lettered disc */
    char badge;                  /* the initial that tells a borrowed shape from its owner; or 0 */
    uint8_t rotation;            /* enum fk_rotation */
};

/* How each of a game's men is drawn. */
struct figures {
    const struct fk_variant *variant;
    struct figure kinds[FK_KINDS], bird;
};

/* The artwork's own drawing for the thing of this name, or else a disc with its initial. */
struct figure figure_named(const char *name);

void choose_figures(struct figures *figures, const struct fk_variant *variant);

void draw_figure(struct buffer *out, const struct figure *figure, int colour);

/* An svg element for one figure, in a page. */
void open_icon(struct buffer *out);
void close_icon(struct buffer *out);

/* A token or a captive that a side holds. */
void draw_holding(struct buffer *out, const struct figures *figures,
                  const struct fk_exhibit *holding);

/* Whatever stands on a square; nothing for an empty or a missing one. */
void draw_cell(struct buffer *out, const struct figures *figures, struct fk_cell cell);

/* Likewise, with what the rules show on it. */
void draw_look(struct buffer *out, const struct figures *figures, struct look look);

/* A number in a badge at a square's corner. */
void draw_count(struct buffer *out, int count);

struct lettering {
    int x, y; /* of the centre */
    int size; /* the height of a capital */
    const char *colour;
};

/* The artwork has capitals, digits and the files' letters. Any other byte is a space. */
void draw_letters(struct buffer *out, const char *text, struct lettering style);
int width_of_letters(const char *text, int size);

#endif
