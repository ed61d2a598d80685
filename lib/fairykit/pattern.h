/* Looking for a position, some men or some material along a line of play. */
#ifndef FAIRYKIT_PATTERN_H
#define FAIRYKIT_PATTERN_H

#include "position.h"

enum fk_pattern_sort {
    FK_PATTERN_POSITION, /* a FEN. The fields that it leaves out, and its counters, may be any. */
    FK_PATTERN_MEN,      /* "Nd5 pd6": those men on those squares, Black's in lower case */
    FK_PATTERN_MATERIAL, /* "KRPkr", or "KRPvKR": just those men on the board */
};

struct fk_pattern;

/* NULL, with the cause, where the text is no such pattern in this game. */
struct fk_pattern *fk_pattern_new(const struct fk_variant *variant, enum fk_pattern_sort sort,
                                  struct fk_text text, struct fk_error *error);
void fk_pattern_free(struct fk_pattern *pattern);

enum fk_match {
    FK_NO_MATCH,
    FK_MATCH,
    FK_NEVER_A_MATCH, /* nor is any position that play can lead to */
};

/* The position is of the pattern's game. Threads may share a pattern. */
enum fk_match fk_match_of(const struct fk_pattern *pattern, const struct fk_position *position);

#endif
