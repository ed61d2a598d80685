/* Claims: a stipulation as it stands at some point of the play. */
#include "fairykit/solver.h"

struct fk_claim fk_claim_of(struct fk_stipulation stipulation)
{
    int plies = 2 * stipulation.moves + stipulation.has_half_move;
    plies -= stipulation.genre == FK_DIRECT;
    plies += stipulation.genre == FK_HELP_SELF && stipulation.is_series;
    return (struct fk_claim){.stipulation = stipulation,
                             .plies = plies,
                             .introduction_plies =
                                 stipulation.introduction ? 2 * stipulation.introduction - 1 : 0,
                             .spare_defences = stipulation.restrictions.spare_defences};
}

struct fk_claim fk_claim_after(struct fk_solver *solver, const struct fk_position *position,
                               struct fk_claim claim, const struct fk_turn *turn)
{
    (void)solver, (void)position, (void)turn;
    claim.plies--;
    return claim;
}

bool fk_is_resisted(struct fk_claim claim)
{
    return claim.stipulation.genre == (claim.plies % 2 ? FK_SELF : FK_DIRECT);
}

bool fk_is_fulfilled(const struct fk_position *position, struct fk_claim claim)
{
    enum fk_ending ending = fk_ending_of(position);
    if (claim.plies % 2)
        return claim.stipulation.goal == FK_GOAL_MATE && ending == FK_NO_STEP;
    if (claim.stipulation.goal == FK_GOAL_STALEMATE)
        return ending == FK_STALEMATE;
    return ending == FK_CHECKMATE || ending == FK_KING_CAPTURED;
}

bool fk_each_option(const struct fk_position *position, struct fk_claim claim,
                    fk_turn_visitor *visit, void *context)
{
    return claim.plies < 1 || fk_each_turn(position, visit, context);
}
