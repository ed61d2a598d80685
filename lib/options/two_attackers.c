/* A piece can be captured only if the enemy king, or two enemies, could reach its square were it
 * empty. */
#include "options/support.h"

/* Set on a board that is only a supposition, where nothing is captured. */
static const struct field is_supposed = {.bytes = 1};

struct reachers {
    squares found, frozen, king;
};

static bool are_enough(const struct reachers *reachers)
{
    return several(reachers->found) || (reachers->found & reachers->king);
}

/* The generator has one target. */
static bool note_reacher(void *context, struct steps steps)
{
    struct reachers *reachers = context;
    bool travels = steps.type == FK_MOVE || steps.type == FK_PROMOTION || steps.type == FK_SPLIT;
    if (steps.to && travels)
        reachers->found |= only(step_to(steps, first_of(steps.to)).from) & ~reachers->frozen;
    return !are_enough(reachers);
}

static struct reachers reachers_of(const struct board *board, enum side side, int square)
{
    struct board supposed = *board;
    remove_pieces(&supposed, only(square));
    supposed.side = (uint8_t)side;
    supposed.phase = FK_BETWEEN_TURNS;
    supposed.en_passant = FK_NO_SQUARE;
    *state_of(&supposed, &is_supposed) = true;

    struct reachers reachers = {NO_SQUARES, frozen_pieces(board, side), pieces(board, side, KING)};
    struct generator gen = generator_for(&supposed, side, note_reacher, &reachers);
    gen.legality = UNCHECKED;
    gen.kinds &= ~(1U << NO_PIECE);
    gen.targets = only(square);
    fk_generate(&gen);
    return reachers;
}

static squares too_little_attacked(const struct board *board, enum side side, squares candidates)
{
    if (*state_in(board, &is_supposed))
        return candidates;
    FOR_EACH_SQUARE (square, candidates) {
        struct reachers reachers = reachers_of(board, side, square);
        if (are_enough(&reachers))
            candidates &= ~only(square);
    }
    return candidates;
}

static squares all_enemies(const struct board *board)
{
    return enemies_of(board, board->side);
}

static bool objects(const struct fk_setup *setup, struct fk_step step, struct fk_error *error)
{
    struct fk_position position;
    const struct board *board = fk_board_for(&position, setup);
    if (!has(enemies_of(board, setup->side), step.to))
        return false;
    struct reachers reachers = reachers_of(board, setup->side, step.to);
    if (are_enough(&reachers))
        return false;
    fk_object(error,
              "a capture needs the king or two pieces that could reach %s were it empty, and ",
              fk_square_text(step.to).text);
    if (reachers.found)
        fk_append(error, "only %s could", fk_occupants_of(setup, reachers.found).text);
    else
        fk_append(error, "none could");
    if (rules_of(board)->pieces[step.piece].is_pawn)
        fk_append(error, ": a pawn reaches only the squares ahead of it");
    return true;
}

const struct option fk_option_two_attackers = {
    .name = "two-attackers",
    .summary = "only a piece that two enemies or the king attack can be captured",
    .words = "A piece can be captured only if the enemy king, or two enemy pieces, could move to "
             "its square were it empty. A king is in check only where it could be captured so.",
    .slot = RULE_SLOT,
    .module = &(const struct rule_hooks){.immune = too_little_attacked,
                                         .permits = fk_permits_prey,
                                         .restricts = all_enemies},
    .referee = &(const struct referee){.objects = objects},
    .field = &is_supposed,
};
