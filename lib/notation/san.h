/* What reading and writing turns must agree on. */
#ifndef FK_NOTATION_SAN_H
#define FK_NOTATION_SAN_H

#include "game/partial_step.h"

enum origin { NO_ORIGIN, ORIGIN_FILE, ORIGIN_RANK, WHOLE_ORIGIN };

/* How much of a step's origin its SAN gives. `steps` are all that steps_to has for its kind and
 * destination. */
enum origin fk_origin_needed(const struct fk_position *position, struct fk_step step, bool captures,
                             const struct fk_step *steps, int count);

/* A step from FK_OPTION_STEP, in SAN. */
char *fk_put_option_step(char *out, const struct fk_position *position, struct fk_step step,
                         const struct fk_letters *letters);

char *fk_put_coordinates(char *out, const struct rules *rules, struct fk_step step);

/* False where the turn that led to this position is sure to have no mark. */
static inline bool may_have_mark(const struct fk_position *position)
{
    const struct rules *rules = position->variant->rules;
    /* One load of both flags would have to wait for the separate stores that have just set them. */
    return position->in_check || (rules->stalemate_worth && !rules->facts.bird) ||
           position->is_ended;
}

/* The mark that ends the turn which led to this position, or NUL. # says that it is decided. */
static inline char check_mark_of(const struct fk_position *position)
{
    if (!may_have_mark(position))
        return '\0';
    struct outcome outcome = position->variant->engine->outcome(position);
    if (outcome.ending && (outcome.worth != DRAW || outcome.ending->sort == FK_CHECKMATE))
        return '#';
    return position->in_check ? '+' : '\0';
}

#endif
