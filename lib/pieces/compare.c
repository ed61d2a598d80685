#include "pieces/pieces.h"

bool fk_differ_only_in_direction(const struct gait *a, const struct gait *b)
{
    return a->ahead == b->ahead && a->aside == b->aside && a->rides == b->rides &&
           a->range == b->range && a->hop == b->hop && a->is_lame == b->is_lame &&
           a->use == b->use && a->need == b->need && a->files == b->files &&
           a->course == b->course && a->heading == b->heading &&
           a->more_hurdles == b->more_hurdles && a->more_strides == b->more_strides &&
           a->turn == b->turn;
}

/* Whether every direction of every one of `these` gaits is among `those`. */
static bool are_among(const struct gait these[MOST_GAITS], const struct gait those[MOST_GAITS])
{
    for (int i = 0; i < MOST_GAITS && these[i].directions; i++) {
        unsigned unmatched = these[i].directions;
        for (int j = 0; j < MOST_GAITS && those[j].directions; j++)
            if (fk_differ_only_in_direction(&these[i], &those[j]))
                unmatched &= ~(unsigned)those[j].directions;
        if (unmatched)
            return false;
    }
    return true;
}

bool fk_go_alike(const struct gait a[MOST_GAITS], const struct gait b[MOST_GAITS])
{
    return are_among(a, b) && are_among(b, a);
}
