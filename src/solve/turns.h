/* Lists of turns, in the work's scratch memory.
 *
 * A compound turn has several steps: its last is its tail, and the others its head. A turn's idea
 * is what its pieces do, wherever the bird goes. */
#ifndef SOLVE_TURNS_H
#define SOLVE_TURNS_H

#include "solve/work.h"

struct turn {
    struct turn *next;
    const char *coordinates; /* of keys only */
    int count;
    struct fk_step steps[];
};

struct turn *pack_turn(struct arena *arena, const struct fk_turn *turn);
void unpack_turn(const struct turn *turn, struct fk_turn *unpacked);

/* A copy that is in no list. */
struct turn *copy_turn(struct arena *arena, const struct turn *turn);

/* Every turn, those with one head together. */
struct turn *list_turns(struct work *work, const struct fk_position *position);

/* The turns that keep the claim, sorted by their coordinates. At a limit some may be missing. */
struct turn *list_keys(struct work *work, const struct fk_position *position, int plies);

/* Takes the first turn off a list, with those after it that share its head, and returns them. */
struct turn *take_family(struct turn **list);

size_t count_turns(const struct turn *list);

/* The list must keep the turns of one idea together. */
size_t count_ideas(const struct turn *list);

bool is_compound(const struct turn *turn);
bool same_step(struct fk_step a, struct fk_step b);
bool same_head(const struct turn *a, const struct turn *b);
bool same_idea(const struct turn *a, const struct turn *b);

/* Mixes the turn's idea into the digest of those before it. */
uint64_t digest_idea(uint64_t digest, const struct turn *turn);

void play_turn(struct fk_position *after, const struct fk_position *before,
               const struct turn *turn);

/* The same for a turn that was listed in another position. Returns how many steps were played,
 * which is fewer where the turn ends sooner in this one, and 0 where it is illegal. */
int try_turn(struct fk_position *after, const struct fk_position *before, const struct turn *turn);

#endif
