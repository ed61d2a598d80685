#include "render/scene.h"

#include <string.h>

static void place_exhibit(struct scene *scene, const struct fk_exhibit *exhibit)
{
    if (exhibit->form == FK_BADGE) {
        scene->badges[exhibit->square] = exhibit->number;
    } else if (exhibit->form == FK_VEIL) {
        scene->veils[exhibit->square] = true;
        scene->veil = exhibit->name;
    } else if (scene->holding_count < MOST_HOLDINGS) {
        scene->holdings[scene->holding_count++] = *exhibit;
    }
}

void set_scene(struct scene *scene, const struct fk_position *position)
{
    fk_setup_of(position, &scene->setup);
    scene->in_check = position->in_check;
    memset(scene->badges, 0, sizeof scene->badges);
    memset(scene->veils, 0, sizeof scene->veils);
    scene->veil = NULL;
    scene->holding_count = 0;
    struct fk_exhibits exhibits;
    fk_exhibits_of(&scene->setup, &exhibits);
    for (int i = 0; i < exhibits.count; i++)
        place_exhibit(scene, &exhibits.items[i]);
}
