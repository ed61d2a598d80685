/* A step's payload in SAN, after a slash: Nf3/H, O-O/Eh1, Bxe5/c3. And in coordinates, without. */
#ifndef FK_NOTATION_PAYLOAD_H
#define FK_NOTATION_PAYLOAD_H

#include "fairykit/notation.h"

static inline bool has_payload(struct fk_step step)
{
    return step.type < FK_OPTION_STEP && step.payload[0];
}

/* These write nothing for a step that has none, and return the end. */
char *fk_put_payload(char *out, const struct fk_facts *game, const struct fk_letters *letters,
                     struct fk_step step);
char *fk_put_payload_coordinates(char *out, const struct fk_facts *game, struct fk_step step);

/* Takes the payload, if there is one, off the end of a step's SAN. */
bool fk_take_payload(uint8_t payload[FK_PAYLOAD], struct fk_text *text, const struct fk_facts *game,
                     const struct fk_letters *letters, struct fk_error *error);

/* Gives a step, which is legal with some payload or none, the one that was written. */
bool fk_give_payload(const struct fk_position *position, struct fk_step *step,
                     const uint8_t payload[FK_PAYLOAD], const struct fk_letters *letters,
                     struct fk_error *error);

/* The legal step with a payload whose coordinates the text is, if there is one. */
bool fk_find_payload_coordinates(const struct fk_position *position, struct fk_text text,
                                 struct fk_step *step);

#endif
