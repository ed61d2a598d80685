/* A diagram in SVG. It is made of numbered parts, so that a page can redraw what a turn changes. */
#ifndef RENDER_DRAWING_H
#define RENDER_DRAWING_H

#include "render/figures.h"

/* What a game's diagrams have in common. */
struct drawing {
    const struct fk_facts *game;
    struct figures figures;
    bool has_trays;  /* strips above and below the board, for pockets and the game's fields */
    bool is_flipped; /* Black is at the bottom */
    int width, height;
};

void plan_drawing(struct drawing *drawing, const struct fk_variant *variant, bool is_flipped);

/* The contents of an svg element of the drawing's size, in a document that has the artwork. */
void draw_scene(struct buffer *out, const struct drawing *drawing, const struct scene *scene);

/* The parts that differ, each as its number, a colon and its new contents, with bars between. */
void draw_changes(struct buffer *out, const struct drawing *drawing, const struct scene *before,
                  const struct scene *after);

/* The number of the part that shows what stands on a square. */
int part_of_square(const struct drawing *drawing, fk_square square);

#endif
