#include "search/solve_restrictions.h"

#include "search/solve_claims.h"

/* The attacker's, in a position with the defender to move. */
static int moves_left(const struct fk_claim *claim)
{
    return claim->plies / 2;
}

/* The same position's claim, where the attacker has so many moves. */
static struct fk_claim with_moves_left(const struct fk_claim *claim, int moves)
{
    return with_plies(*claim, 2 * moves + claim->plies % 2);
}

static bool count_flight(void *context, struct fk_step step)
{
    *(int *)context += step.piece == FK_KING && (step.type == FK_MOVE || step.type == FK_CASTLING);
    return true;
}

static bool leaves_few_flights(const struct fk_position *position, const struct fk_claim *claim)
{
    const struct fk_restrictions *limits = &claim->stipulation.restrictions;
    int flights = 0;
    if (limits->limits_flights && moves_left(claim) > 1)
        fk_each_step(position, count_flight, &flights);
    return flights <= limits->flights;
}

static bool checks_or_threatens(struct prover *prover, const struct fk_position *position,
                                const struct fk_claim *claim)
{
    const struct fk_restrictions *limits = &claim->stipulation.restrictions;
    if (!limits->limits_threats || moves_left(claim) < limits->threat_moves || position->in_check)
        return true;
    struct fk_position passed;
    fk_copy(&passed, position);
    fk_pass(&passed);
    struct fk_claim threat = with_moves_left(claim, limits->threat_moves);
    threat = fk_claim_goes_on(position, &threat, &passing_turn, &passed);
    return fk_claim_holds(prover, &passed, &threat);
}

struct defence_count {
    struct prover *prover;
    const struct fk_position *position;
    struct fk_claim trivial;
    int allowed; /* how many more may be other than trivial */
};

static bool count_defence(void *context, const struct fk_turn *turn,
                          const struct fk_position *after)
{
    struct defence_count *count = context;
    struct fk_claim rest = fk_claim_goes_on(count->position, &count->trivial, turn, after);
    count->allowed -= !fk_claim_holds(count->prover, after, &rest);
    return count->allowed >= 0 && count->prover->halt == RUNNING;
}

bool fk_grants_defences(struct prover *prover, const struct fk_position *position,
                        struct fk_claim *claim)
{
    const struct fk_restrictions *limits = &claim->stipulation.restrictions;
    int trivial_moves = limits->trivial_moves + (claim->stipulation.genre != FK_SELF);
    if (!limits->limits_defences || moves_left(claim) <= trivial_moves)
        return true;
    struct defence_count count = {prover, position, with_moves_left(claim, trivial_moves),
                                  claim->spare_defences + 1};
    bool is_granted = fk_each_turn(position, count_defence, &count);
    claim->spare_defences = is_granted ? count.allowed : 0;
    return is_granted;
}

bool fk_meets_restrictions(struct prover *prover, const struct fk_position *position,
                           struct fk_claim *claim)
{
    return leaves_few_flights(position, claim) && checks_or_threatens(prover, position, claim) &&
           fk_grants_defences(prover, position, claim);
}
