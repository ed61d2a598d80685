/* A position as any diagram shows it. */
#ifndef RENDER_SCENE_H
#define RENDER_SCENE_H

#include "render/men.h"

/* A square's occupant, and the exhibits on it. */
struct look {
    struct fk_cell cell;
    uint8_t badge;
    bool is_veiled, is_checked;
};

enum { MOST_HOLDINGS = 12 };

struct scene {
    struct fk_setup setup;
    bool in_check;
    uint8_t badges[FK_SQUARES];
    bool veils[FK_SQUARES];
    const char *veil; /* its name, where a square has one */
    int holding_count;
    struct fk_exhibit holdings[MOST_HOLDINGS]; /* the exhibits beside the board */
};

void set_scene(struct scene *scene, const struct fk_position *position);

static inline struct look look_at(const struct scene *scene, int square)
{
    struct fk_cell cell = scene->setup.cells[square];
    bool is_checked = scene->in_check && is_royal(scene->setup.variant, cell) &&
                      colour_of(scene->setup.variant, cell) != !scene->setup.side;
    return (struct look){cell, scene->badges[square], scene->veils[square], is_checked};
}

#endif
