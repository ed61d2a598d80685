/* A diagram in SVG. */
#ifndef RENDER_DRAWING_H
#define RENDER_DRAWING_H

#include "render/figures.h"

/* What a game's diagrams have in common. */
struct drawing {
    const struct fk_facts *game;
    struct figures figures;
    bool has_trays;  /* strips above and below the board, for pockets and the game's fields */
    bool is_flipped; /* Black is at the bottom */
    bool has_square[FK_SQUARES]; /* at the start */
    int width, height;
};

void plan_drawing(struct drawing *drawing, const struct fk_variant *variant, bool is_flipped);

/* The contents of an svg element of the drawing's size, in a document that has the artwork. */
void draw_scene(struct buffer *out, const struct drawing *drawing, const struct scene *scene);

/* Its parts, placed from the board's top left corner. The last opens a group for one square. */
void draw_squares(struct buffer *out, const struct drawing *drawing, const struct scene *scene);
void draw_coordinates(struct buffer *out, const struct drawing *drawing);
void open_square(struct buffer *out, const struct drawing *drawing, fk_square square);

#endif
