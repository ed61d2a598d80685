/* The play of a problem that has a defender. Each of these has room for about `lines` lines of
 * print, and what it returns is of no use once a limit is reached. */
#ifndef FK_PROBLEM_PLAY_H
#define FK_PROBLEM_PLAY_H

#include <limits.h>

#include "problem/tree.h"

enum { EVERY_LINE = INT_MAX };

static inline int share_of(int lines, int sharers)
{
    return lines == EVERY_LINE ? lines : lines > sharers ? lines / sharers : 1;
}

/* Adds the threats and defences that follow an attacking turn, which was made in `before`. */
void fk_add_play(struct fk_study *study, struct fk_node *node, const struct situation *before,
                 int lines);

/* The defences that the side to move has, but for those that refute the claim. */
struct fk_node *fk_find_defences(struct fk_study *study, const struct situation *situation,
                                 int lines);

/* The answer's keys with their play, the quickest first. With no room at all, they are named. */
struct fk_node *fk_find_key_play(struct fk_study *study, const struct situation *start, int lines);

/* The first turns that fail to so few ideas as the request allows. */
struct fk_node *fk_find_tries(struct fk_study *study, const struct situation *start, int lines);

/* What refutes first turns. It starts zeroed, and gets quicker as it learns. */
struct refuter {
    struct fk_turn killers[4];
    unsigned next_killer;
};

/* The defences that refute a turn which led to `after`. NULL where none does, or too many. */
struct fk_turn_list *fk_list_refutations(struct fk_study *study, struct refuter *refuter,
                                         const struct situation *after);

#endif
