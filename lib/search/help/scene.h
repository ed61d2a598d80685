/* A position whose men are numbered, so that each can be followed through the play. */
#ifndef FK_SEARCH_HELP_SCENE_H
#define FK_SEARCH_HELP_SCENE_H

#include "search/help/distances.h"

enum { MOST_MEN = 64, NOBODY = UINT8_MAX };

struct man {
    uint8_t side, kind;
    uint8_t square; /* or the pocket's number */
};

/* The men as a search finds them. */
struct cast {
    int count;
    struct man men[MOST_MEN];
};

struct scene {
    struct fk_position position;
    uint64_t identity; /* a hash of `places` */
    place places[MOST_MEN];
    uint8_t man_on[FK_SQUARES];
};

/* What a step does to the numbered men. */
struct motion {
    enum side side;
    int movers; /* 2 in castling, 0 in a pass */
    struct shift {
        int man;
        place to;
        fk_square square;
    } shifts[2];
    int victim; /* or NOBODY */
};

/* False where there are more than MOST_MEN. */
bool fk_list_cast(struct cast *cast, const struct fk_setup *setup, int pocket);

void fk_set_scene(struct scene *scene, const struct fk_position *position, const struct cast *cast,
                  const struct distances *distances);

/* The step is legal in the scene, or a pass. */
struct motion fk_motion_of(const struct scene *scene, const struct cast *cast,
                           const struct distances *distances, struct fk_step step);

void fk_play_in_scene(struct scene *after, const struct scene *before, struct fk_step step,
                      const struct motion *motion);

#endif
