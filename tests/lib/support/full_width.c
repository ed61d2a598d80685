#include "full_width.h"

#include "check.h"

/* A set of turns or lines, as their number and a sum that no other set is likely to share. */
struct digest {
    long count;
    uint64_t sum;
};

static uint64_t hash_turn(uint64_t hash, const struct fk_turn *turn)
{
    for (int i = 0; i < turn->count; i++)
        hash = (hash + turn->steps[i].from) * 0x9e3779b97f4a7c15U + turn->steps[i].to;
    return hash;
}

static bool add_line(void *context, const struct fk_turn *turns, int count,
                     const struct fk_position *end)
{
    struct digest *digest = context;
    uint64_t hash = 0;
    for (int i = 0; i < count; i++)
        hash = hash_turn(hash, &turns[i]);
    digest->count++;
    digest->sum += hash ^ fk_key_of(end).low;
    return true;
}

static bool add_key(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    return add_line(context, turn, 1, after);
}

struct plain_search {
    const struct fk_position *position;
    struct fk_claim claim;
    long *budget;
    struct digest *keys, *lines; /* where there is either, no option is spared */
    uint64_t hash;               /* of the line so far */
    bool has_key, has_failure;
};

static enum fk_proof search_plainly(struct plain_search search);

static bool try_option(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    struct plain_search *search = context;
    struct plain_search next = {after, fk_claim_after(NULL, search->position, search->claim, turn),
                                search->budget, .lines = search->lines,
                                .hash = hash_turn(search->hash, turn)};
    enum fk_proof proof = --*search->budget < 0 ? FK_CUT_SHORT : FK_PROVED;
    if (proof == FK_PROVED && !fk_is_fulfilled(after, next.claim)) {
        proof = search_plainly(next);
    } else if (search->lines) {
        search->lines->count++;
        search->lines->sum += next.hash ^ fk_key_of(after).low;
    }
    if (proof == FK_PROVED && search->keys)
        add_key(search->keys, turn, after);
    search->has_key |= proof == FK_PROVED;
    search->has_failure |= proof == FK_REFUTED;
    bool is_settled = fk_is_resisted(search->claim) ? search->has_failure : search->has_key;
    return proof != FK_CUT_SHORT && (!is_settled || search->keys || search->lines);
}

static enum fk_proof search_plainly(struct plain_search search)
{
    struct digest lines = search.lines ? *search.lines : (struct digest){0, 0};
    fk_each_option(search.position, search.claim, try_option, &search);
    if (*search.budget < 0)
        return FK_CUT_SHORT;
    if (search.has_key && !(fk_is_resisted(search.claim) && search.has_failure))
        return FK_PROVED;
    if (search.lines && !search.keys)
        *search.lines = lines;
    return FK_REFUTED;
}

enum fk_proof full_width_proof(const struct fk_position *position, struct fk_claim claim,
                               long *budget)
{
    return fk_is_fulfilled(position, claim)
               ? FK_PROVED
               : search_plainly((struct plain_search){position, claim, .budget = budget});
}

static void compare(const char *what, struct digest found, struct digest wanted,
                    const struct fk_position *position, struct fk_claim claim)
{
    char name[FK_STIPULATION_SIZE];
    CHECK(found.count == wanted.count && found.sum == wanted.sum,
          "%s, %s, %s with %d plies left: %ld %s, and the full-width solver has %ld",
          fk_facts_of(position->variant)->name, fen_of(position),
          fk_write_stipulation(claim.stipulation, name), claim.plies, found.count, what,
          wanted.count);
}

enum fk_proof check_against_full_width(struct fk_solver *solver, const struct fk_position *position,
                                       struct fk_claim claim, long budget)
{
    struct digest wanted = {0, 0};
    enum fk_proof proof =
        search_plainly((struct plain_search){position, claim, &budget, .keys = &wanted});
    if (proof == FK_CUT_SHORT)
        return proof;
    proof = fk_is_fulfilled(position, claim) ? FK_PROVED : proof;
    compare("proofs", (struct digest){fk_prove(solver, position, claim), 0},
            (struct digest){proof, 0}, position, claim);

    struct digest keys = {0, 0};
    enum fk_proof listing = fk_each_key(solver, position, claim, add_key, &keys);
    compare("keys", keys, wanted, position, claim);
    compare("as its result", (struct digest){listing, 0}, (struct digest){wanted.count > 0, 0},
            position, claim);
    return proof;
}

long check_lines_against_full_width(struct fk_solver *solver, const struct fk_position *position,
                                    struct fk_claim claim, long budget)
{
    struct digest keys = {0, 0};
    struct digest wanted = {0, 0};
    if (search_plainly((struct plain_search){position, claim, &budget, &keys, .lines = &wanted}) ==
        FK_CUT_SHORT)
        return 0;
    struct digest lines = {0, 0};
    fk_each_line(solver, position, claim, add_line, &lines);
    compare("lines", lines, wanted, position, claim);
    return wanted.count;
}
