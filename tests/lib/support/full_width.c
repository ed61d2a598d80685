#include "full_width.h"

#include "check.h"

struct plain_search {
    struct fk_claim claim; /* after the turn */
    long *budget;
    enum fk_proof sought, found;
};

static bool try_turn(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    (void)turn;
    struct plain_search *search = context;
    search->found = full_width_proof(after, search->claim, search->budget);
    return search->found != search->sought && search->found != FK_CUT_SHORT;
}

/* The side that is to reach the aim moves when an odd number of plies is left. */
static bool is_aim(enum fk_ending ending, struct fk_claim claim)
{
    if (claim.plies % 2)
        return claim.stipulation.goal == FK_GOAL_MATE && ending == FK_NO_STEP;
    if (claim.stipulation.goal == FK_GOAL_STALEMATE)
        return ending == FK_STALEMATE;
    return ending == FK_CHECKMATE || ending == FK_KING_CAPTURED;
}

enum fk_proof full_width_proof(const struct fk_position *position, struct fk_claim claim,
                               long *budget)
{
    if (--*budget < 0)
        return FK_CUT_SHORT;
    enum fk_ending ending = fk_ending_of(position);
    if (ending != FK_PLAYING || claim.plies == 0)
        return is_aim(ending, claim) ? FK_PROVED : FK_REFUTED;
    bool resists = claim.stipulation.genre == (claim.plies % 2 ? FK_SELF : FK_DIRECT);
    claim.plies--;
    struct plain_search search = {claim, budget, resists ? FK_REFUTED : FK_PROVED, FK_CUT_SHORT};
    fk_each_turn(position, try_turn, &search);
    return search.found;
}

/* A set of turns, as their number and a sum that no other set is likely to share. */
struct key_set {
    long count;
    uint64_t sum;
};

static bool add_key(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    struct key_set *keys = context;
    uint64_t hash = fk_key_of(after).low;
    for (int i = 0; i < turn->count; i++)
        hash = (hash + turn->steps[i].from) * 0x9e3779b97f4a7c15U + turn->steps[i].to;
    keys->count++;
    keys->sum += hash;
    return true;
}

struct plain_keys {
    struct fk_claim claim; /* after the turn */
    long budget;
    struct key_set keys;
};

static bool add_if_key(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    struct plain_keys *plain = context;
    enum fk_proof proof = full_width_proof(after, plain->claim, &plain->budget);
    return proof == FK_PROVED ? add_key(&plain->keys, turn, after) : proof == FK_REFUTED;
}

enum fk_proof check_against_full_width(struct fk_solver *solver, const struct fk_position *position,
                                       struct fk_claim claim, long budget)
{
    struct plain_keys plain = {{claim.stipulation, .plies = claim.plies - 1}, budget, {0, 0}};
    if (claim.plies > 0 && !fk_each_turn(position, add_if_key, &plain))
        return FK_CUT_SHORT;
    enum fk_proof wanted = full_width_proof(position, claim, &budget);
    if (wanted == FK_CUT_SHORT)
        return FK_CUT_SHORT;

    enum fk_proof proof = fk_prove(solver, position, claim);
    struct key_set keys = {0, 0};
    enum fk_proof listing = fk_each_key(solver, position, claim, add_key, &keys);
    CHECK(proof == wanted && listing == (keys.count ? FK_PROVED : FK_REFUTED) &&
              keys.count == plain.keys.count && keys.sum == plain.keys.sum,
          "%s, %s, genre %d, aim %d, %d plies: proof %d with %ld keys, not %d with %ld",
          fk_facts_of(position->variant)->name, fen_of(position), claim.stipulation.genre,
          claim.stipulation.goal, claim.plies, proof, keys.count, wanted, plain.keys.count);
    return wanted;
}
