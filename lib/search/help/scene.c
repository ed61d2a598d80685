#include "search/help/scene.h"

#include <string.h>

#include "kernel/variant.h"

static bool add_men(struct cast *cast, int count, int side, int kind, int square)
{
    if (cast->count + count > MOST_MEN)
        return false;
    while (count--)
        cast->men[cast->count++] = (struct man){(uint8_t)side, (uint8_t)kind, (uint8_t)square};
    return true;
}

bool fk_list_cast(struct cast *cast, const struct fk_setup *setup, int pocket)
{
    bool fits = true;
    cast->count = 0;
    for (int square = 0; square < FK_SQUARES; square++) {
        struct fk_cell cell = setup->cells[square];
        fits &= add_men(cast, cell.occupant == FK_PIECE, cell.side, cell.kind, square);
    }
    for (int side = WHITE; side <= BLACK; side++)
        for (int kind = 0; kind < FK_KINDS; kind++)
            fits &= add_men(cast, setup->pocket[side][kind], side, kind, pocket);
    return fits;
}

static uint64_t hash_of(int man, place where)
{
    uint64_t mixed = ((uint64_t)man << 16 | where) * 0x9e3779b97f4a7c15;
    return (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9;
}

static void put_man(struct scene *scene, int man, place where)
{
    scene->identity ^= hash_of(man, scene->places[man]) ^ hash_of(man, where);
    scene->places[man] = where;
}

void fk_set_scene(struct scene *scene, const struct fk_position *position, const struct cast *cast,
                  const struct distances *distances)
{
    *scene = (struct scene){.position = *position};
    memset(scene->man_on, NOBODY, sizeof scene->man_on);
    for (int i = 0; i < cast->count; i++) {
        struct man man = cast->men[i];
        put_man(scene, i, place_of(distances, man.kind, man.square));
        if (man.square != distances->pocket)
            scene->man_on[man.square] = (uint8_t)i;
    }
}

/* Of like men in a pocket, the first is dropped first. */
static int man_in_pocket(const struct scene *scene, const struct cast *cast, place pocket)
{
    int man = 0;
    while (scene->places[man] != pocket || cast->men[man].side != scene->position.side)
        man++;
    return man;
}

static struct shift castling_rook(const struct scene *scene, const struct distances *distances,
                                  struct fk_step step)
{
    const struct rules *rules = scene->position.variant->rules;
    enum wing wing = step.detail > step.from ? KING_SIDE : QUEEN_SIDE;
    int to = step.from - step.from % rules->facts.stride + rules->castling.rook_to[wing];
    return (struct shift){scene->man_on[step.detail], place_of(distances, ROOK, to), (fk_square)to};
}

struct motion fk_motion_of(const struct scene *scene, const struct cast *cast,
                           const struct distances *distances, struct fk_step step)
{
    struct motion motion = {.side = scene->position.side, .victim = NOBODY};
    if (step.type == FK_NULL_MOVE)
        return motion;
    int kind = step.type == FK_PROMOTION ? (int)step.detail : step.piece;
    int man = step.type == FK_DROP
                  ? man_in_pocket(scene, cast, place_of(distances, kind, distances->pocket))
                  : scene->man_on[step.from];
    motion.shifts[motion.movers++] =
        (struct shift){man, place_of(distances, kind, step.to), step.to};
    if (step.type == FK_CASTLING)
        motion.shifts[motion.movers++] = castling_rook(scene, distances, step);
    else
        motion.victim = scene->man_on[step.type == FK_EN_PASSANT ? step.detail : step.to];
    return motion;
}

void fk_play_in_scene(struct scene *after, const struct scene *before, struct fk_step step,
                      const struct motion *motion)
{
    fk_copy(&after->position, &before->position);
    after->position.variant->engine->play(&after->position, step);
    after->identity = before->identity;
    memcpy(after->places, before->places, sizeof after->places);
    memcpy(after->man_on, before->man_on, sizeof after->man_on);
    if (motion->movers)
        after->man_on[step.from] = NOBODY;
    if (step.type == FK_CASTLING || step.type == FK_EN_PASSANT)
        after->man_on[step.detail] = NOBODY;
    if (motion->victim != NOBODY)
        put_man(after, motion->victim, CAPTURED);
    for (int i = 0; i < motion->movers; i++) {
        struct shift shift = motion->shifts[i];
        put_man(after, shift.man, shift.to);
        after->man_on[shift.square] = (uint8_t)shift.man;
    }
}
