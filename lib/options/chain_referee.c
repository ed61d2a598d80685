/* Why a jump, or a chain of them, is illegal. */
#include "fairykit/notation.h"
#include "game/why.h"
#include "options/chain.h"

/* The rule that shields the victim is the one to say why, so it is asked about a plain capture. */
static bool jumps_the_immune(const struct fk_position *position, struct fk_step step,
                             struct fk_error *error)
{
    const struct board *board = board_of(position);
    squares jumped = between(step.from, step.to) & enemies_of(board, board->side);
    if (size_of(jumped) != 1 || prey_among(board, board->side, jumped))
        return false;
    struct fk_setup setup;
    fk_setup_of(position, &setup);
    step.to = (fk_square)first_of(jumped);
    return fk_referee_objects(&setup, step, error);
}

static bool objects_to_jump(const struct fk_setup *setup, struct fk_step step,
                            struct fk_error *error)
{
    if (!is_move_by(step, step.piece) || !is_jumper(rules_of_setup(setup), step.piece))
        return false;
    struct fk_position position;
    const struct board *board = fk_board_for(&position, setup);
    squares enemies = enemies_of(board, setup->side);
    if (jumps_the_immune(&position, step, error))
        return true;
    return (prey_among(board, setup->side, enemies & only(step.to)) ||
            several(between(step.from, step.to) & enemies)) &&
           fk_object(error, "%s captures by jumping over one enemy, to an empty square beyond it",
                     fk_a_piece(game_of_setup(setup), step.piece).text);
}

/* The piece is named by its origin or, where `from` is -1, by its letter. */
struct shorthand {
    const struct rules *rules;
    char letter;
    int from, to;
    struct fk_step found;
};

static bool pass_until_meant(void *context, struct fk_step step)
{
    struct shorthand *meant = context;
    meant->found = step;
    bool is_named = meant->from >= 0
                        ? step.from == meant->from
                        : meant->rules->facts.pieces[step.piece].letter == meant->letter;
    return !is_chain(meant->rules, step) || step.to != meant->to || !is_named;
}

/* For a chain that is written as if it were one move. */
static bool objects_to_shorthand(const struct fk_position *position, struct shorthand meant,
                                 struct fk_error *error)
{
    if (fk_each_step(position, pass_until_meant, &meant))
        return false;
    char text[FK_TURN_SIZE];
    fk_write_step(position, meant.found, NULL, text);
    return fk_object(error, "a chain of jumps is written with each landing, as in %s", text);
}

static bool objects_to_route(const struct fk_position *position, const int *route, int count,
                             struct fk_error *error)
{
    const struct board *board = board_of(position);
    int kind = kind_at(board, route[0]);
    if (!has(board->sides[board->side], route[0]) || !is_jumper(rules_of(board), kind))
        return fk_object(error, "%s has no piece on %s that captures by jumping",
                         fk_name_of_side(board->side), fk_square_text(route[0]).text);
    if (count > MOST_JUMPS + 1)
        return fk_object(error, "a chain has at most %d jumps", MOST_JUMPS);
    squares taken = NO_SQUARES;
    for (int i = 1; i < count; i++) {
        squares victim = fk_victim_of_jump(board, route[0], route[i - 1], route[i], taken);
        struct fk_step jump = {
            (fk_square)route[i - 1], (fk_square)route[i], FK_MOVE, (uint8_t)kind, 0, {0}};
        if (!victim)
            return jumps_the_immune(position, jump, error) ||
                   fk_object(error,
                             "there is no jump from %s to %s: each takes one enemy that has not "
                             "been jumped yet, and ends on an empty square",
                             fk_square_text(route[i - 1]).text, fk_square_text(route[i]).text);
        taken |= victim;
    }
    return kind == PAWN && has(promotion_zone(board, board->side), route[count - 1]) &&
           fk_object(error, "the chain must end with a promotion, such as =Q");
}

static bool objects_to_chain(const struct fk_position *position, struct fk_text text,
                             struct fk_error *error)
{
    int route[MOST_JUMPS + 2];
    int count = fk_squares_in(text, route, MOST_JUMPS + 2);
    if (count > 2)
        return objects_to_route(position, route, count, error);
    if (count == 0 || (count == 1 && !memchr(text.start, 'x', text.length)))
        return false;
    struct shorthand meant = {
        position->variant->rules, text.start[0], count == 2 ? route[0] : -1, route[count - 1], {0}};
    if (meant.letter >= 'a' && count == 1)
        meant.letter = 'P';
    return objects_to_shorthand(position, meant, error);
}

const struct referee fk_jumper_referee = {
    .objects = objects_to_jump,
    .objects_to_text = objects_to_chain,
};
