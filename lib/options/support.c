#include "options/support.h"

static bool emit_any(struct generator *gen, struct steps steps)
{
    if (steps.type == FK_MOVE && rules_of(gen->board)->pieces[steps.piece].promotes)
        return emit_arrivals(gen, steps);
    return emit(gen, steps);
}

bool fk_offer_moves(struct generator *gen, int kind, int from, squares to)
{
    to &= safe_landings(&gen->guard, from);
    return !to || emit_any(gen, (struct steps){.to = to, .from = from, .piece = (uint8_t)kind});
}

bool fk_offer(struct generator *gen, struct steps steps)
{
    if (!steps.to || (steps.type >= FK_OPTION_STEP && gen->kinds != EVERY_KIND))
        return true;
    struct generator copy = *gen;
    if (copy.legality != UNCHECKED)
        copy.legality = BY_LOOKING;
    return repay(gen, &copy, emit_any(&copy, steps));
}

bool fk_generate(struct generator *gen)
{
    return generate_any(gen);
}

bool fk_in_check(const struct board *board, enum side side)
{
    return in_check(board, side);
}

bool fk_leaves_king_safe(const struct board *board, struct fk_step step)
{
    return leaves_king_safe(board, step);
}

squares fk_gait_destinations(const struct board *board, enum side side, int kind, int from)
{
    squares blockers = blockers_for(board, side);
    return destinations(board, side, reach_of(board, side, kind, from, blockers, board->rights));
}

unsigned fk_officer_kinds(const struct rules *rules)
{
    unsigned kinds = 0;
    for (int kind = KNIGHT; kind < rules->facts.kinds; kind++)
        if (rules->facts.pieces[kind].letter && kind != KING && !rules->pieces[kind].promotes &&
            !rules->pieces[kind].is_half)
            kinds |= 1U << kind;
    return kinds;
}

squares fk_permits_unfrozen(const struct board *board, struct steps steps)
{
    squares frozen = frozen_pieces(board, board->side);
    if (!frozen || steps.piece == NO_PIECE)
        return steps.to;
    if (steps.type == FK_CASTLING && has(frozen, (int)steps.detail))
        return NO_SQUARES;
    squares free = steps.to;
    FOR_EACH_SQUARE (to, steps.to)
        if (has(frozen, step_to(steps, to).from))
            free &= ~only(to);
    return free;
}

squares fk_permits_prey(const struct board *board, struct steps steps)
{
    enum side us = board->side;
    if (steps.type == FK_EN_PASSANT && !prey_among(board, us, only((int)steps.detail)))
        return NO_SQUARES;
    squares enemies = steps.to & enemies_of(board, us);
    return (steps.to & ~enemies) | prey_among(board, us, enemies);
}

const struct board *fk_board_for(struct fk_position *position, const struct fk_setup *setup)
{
    setup->variant->engine->load(position, setup);
    return board_of(position);
}

bool fk_objects_to_frozen(const struct fk_setup *setup, struct fk_step step, struct fk_error *error)
{
    struct fk_position position;
    const struct board *board = fk_board_for(&position, setup);
    squares movers = is_move_by(step, step.piece) ? only(step.from) : NO_SQUARES;
    if (step.type == FK_CASTLING)
        movers |= only((int)step.detail);
    squares frozen = movers & frozen_pieces(board, setup->side);
    if (!frozen)
        return false;
    squares freezers = neighbours_of(frozen) & pieces(board, !setup->side, QUEEN);
    return fk_object(error, "%s is frozen by %s",
                     fk_occupant_on(setup, (fk_square)first_of(frozen)).text,
                     fk_occupant_on(setup, (fk_square)first_of(freezers)).text);
}

int fk_squares_in(struct fk_text text, int *found, int most)
{
    int count = 0;
    for (size_t i = 0; i + 1 < text.length && count < most; i++) {
        int file = text.start[i] - 'a';
        int rank = text.start[i + 1] - '1';
        if (file >= 0 && file < GRID && rank >= 0 && rank < GRID)
            found[count++] = rank * STRIDE + file;
    }
    return count;
}

int fk_square_after(char sign, struct fk_text text)
{
    int square = -1;
    if (text.length == 3 && text.start[0] == sign)
        fk_squares_in(text, &square, 1);
    return square;
}

struct fk_square_name fk_square_text(int square)
{
    return (struct fk_square_name){{(char)('a' + file_of(square)), (char)('1' + rank_of(square))}};
}
