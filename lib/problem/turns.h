/* Lists of turns, in the study's scratch memory.
 *
 * A compound turn has several steps: its last is its tail, and the others its head. A turn's idea
 * is what its pieces do, wherever the bird goes. */
#ifndef FK_PROBLEM_TURNS_H
#define FK_PROBLEM_TURNS_H

#include "problem/study.h"

/* The most that packing a turn takes, with its coordinates. */
enum { PACKED_TURN_BYTES = sizeof(struct fk_turn) + FK_TURN_SIZE + 64 };

struct fk_turn_list *fk_pack_turn(struct arena *arena, const struct fk_turn *turn);
struct fk_turn_list *fk_pack_with_coordinates(struct arena *arena, const struct fk_variant *variant,
                                              const struct fk_turn *turn);

/* Every turn that the claim allows, those with one head together. */
struct fk_turn_list *fk_list_options(struct fk_study *study, const struct situation *situation);

/* The same, sorted by their coordinates, and whole even after a limit. */
struct fk_turn_list *fk_list_sorted_options(struct fk_study *study,
                                            const struct situation *situation);

/* The turns that keep the claim, sorted by their coordinates. At a limit some may be missing. */
struct fk_turn_list *fk_list_keys(struct fk_study *study, const struct situation *situation);

/* The turns must have their coordinates. */
struct fk_turn_list *fk_sort_turns(struct arena *scratch, struct fk_turn_list *list);

/* Takes the first turn off a list, with those after it that share its head, and returns them. */
struct fk_turn_list *fk_take_family(struct fk_turn_list **list);

size_t fk_count_turns(const struct fk_turn_list *list);

/* The list must keep the turns of one idea together. */
size_t fk_count_ideas(const struct fk_turn_list *list);

bool fk_is_compound(const struct fk_turn_list *turn);
bool fk_same_step(struct fk_step a, struct fk_step b);
bool fk_same_head(const struct fk_turn_list *a, const struct fk_turn_list *b);
bool fk_same_idea(const struct fk_turn_list *a, const struct fk_turn_list *b);

/* Mixes a turn's idea into the digest of those before it. */
uint64_t fk_digest_idea(uint64_t digest, const struct fk_step *steps, int count);

/* As fk_advance, for the first turn of a list. */
void fk_follow(struct fk_study *study, struct situation *after, const struct situation *before,
               const struct fk_turn_list *turn);

/* The same for a turn that was listed in another position. Returns how many steps were played,
 * which is fewer where the turn ends sooner in this one, and 0 where it is illegal. */
int fk_try_turn(struct fk_study *study, struct situation *after, const struct situation *before,
                const struct fk_turn_list *turn);

#endif
