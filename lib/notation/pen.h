/* What a module writes its own types of step with, in SAN and in coordinates alike. */
#ifndef FK_NOTATION_PEN_H
#define FK_NOTATION_PEN_H

#include "fairykit/notation.h"
#include "kernel/rules.h"

struct pen {
    const struct rules *rules;
    const struct fk_letters *letters; /* NULL for English */
    bool is_san;
    bool captures; /* the step does; known only in SAN */
    char *out;
};

/* Writes a step from FK_OPTION_STEP, with no NUL, and returns its end. */
char *fk_spell_step(struct pen pen, struct fk_step step);

void fk_pen_either(struct pen *pen, const char *in_san, const char *in_coordinates);
void fk_pen_square(struct pen *pen, int square);

/* A piece's letter: in both notations, in SAN alone, or small in coordinates. */
void fk_pen_piece(struct pen *pen, int kind);
void fk_pen_actor(struct pen *pen, int kind);
void fk_pen_outcome(struct pen *pen, int kind);

#endif
