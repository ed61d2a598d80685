/* What reading and writing turns must agree on. */
#ifndef FK_NOTATION_SAN_H
#define FK_NOTATION_SAN_H

#include "game/wish.h"

enum origin { NO_ORIGIN, ORIGIN_FILE, ORIGIN_RANK, WHOLE_ORIGIN };

/* How much of a step's origin its SAN gives. `steps` are all that steps_to has for its kind and
 * destination. */
enum origin fk_origin_needed(const struct fk_position *position, struct fk_step step, bool captures,
                             const struct fk_step *steps, int count);

/* A step from FK_OPTION_STEP, in SAN. */
char *fk_put_option_step(char *out, const struct fk_position *position, struct fk_step step,
                         const struct fk_letters *letters);

/* The mark that ends the turn which led to this position, or NUL. */
static inline char check_mark_of(const struct fk_position *position)
{
    const struct fk_variant *variant = position->variant;
    if (position->in_check)
        return variant->engine->has_step(position) ? '+' : '#';
    bool took_king = variant->rules->facts.has_no_check && position->captured &&
                     !variant->engine->has_king(position, position->side);
    return took_king ? '#' : '\0';
}

#endif
