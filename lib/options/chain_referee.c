/* Why a jump, or a chain of them, is illegal. */
#include "options/chain.h"

static bool is_jumper(const struct rules *rules, int kind)
{
    return rules->pieces[kind].hooks == &fk_jumper_hooks;
}

static bool objects_to_jump(const struct fk_setup *setup, struct fk_step step,
                            struct fk_error *error)
{
    if (!is_move_by(step, step.piece) || !is_jumper(rules_of_setup(setup), step.piece))
        return false;
    struct fk_position position;
    squares enemies = enemies_of(fk_board_for(&position, setup), setup->side);
    return (has(enemies, step.to) || several(between(step.from, step.to) & enemies)) &&
           fk_object(error, "%s captures by jumping over one enemy, to an empty square beyond it",
                     fk_a_piece(game_of_setup(setup), step.piece).text);
}

/* The piece is named by its origin or, where `from` is -1, by its letter. */
struct shorthand {
    const struct fk_facts *game;
    char letter;
    int from, to;
    struct fk_step found;
};

static bool pass_until_meant(void *context, struct fk_step step)
{
    struct shorthand *meant = context;
    meant->found = step;
    bool is_named = meant->from >= 0 ? step.from == meant->from
                                     : meant->game->pieces[step.piece].letter == meant->letter;
    return (step.type != CHAIN && step.type != PROMOTING_CHAIN) || step.to != meant->to ||
           !is_named;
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

static bool objects_to_route(const struct board *board, const int *route, int count,
                             struct fk_error *error)
{
    int kind = kind_at(board, route[0]);
    if (!has(board->sides[board->side], route[0]) || !is_jumper(rules_of(board), kind))
        return fk_object(error, "%s has no piece on %s that captures by jumping",
                         fk_name_of_side(board->side), fk_square_text(route[0]).text);
    if (count > MOST_JUMPS + 1)
        return fk_object(error, "a chain has at most %d jumps", MOST_JUMPS);
    squares taken = NO_SQUARES;
    for (int i = 1; i < count; i++) {
        squares victim = fk_victim_of_jump(board, route[0], route[i - 1], route[i], taken);
        if (!victim)
            return fk_object(error,
                             "there is no jump from %s to %s: each takes one enemy that has not "
                             "been jumped yet, and ends on an empty square",
                             fk_square_text(route[i - 1]).text, fk_square_text(route[i]).text);
        taken |= victim;
    }
    return kind == PAWN && has(last_rank(board->side), route[count - 1]) &&
           fk_object(error, "the chain must end with a promotion, such as =Q");
}

static bool objects_to_chain(const struct fk_position *position, struct fk_text text,
                             struct fk_error *error)
{
    const struct fk_facts *game = &position->variant->rules->facts;
    int route[MOST_JUMPS + 2];
    int count = fk_squares_in(text, route, MOST_JUMPS + 2);
    if (count > 2)
        return objects_to_route(board_of(position), route, count, error);
    if (count == 0 || (count == 1 && !memchr(text.start, 'x', text.length)))
        return false;
    struct shorthand meant = {
        game, text.start[0], count == 2 ? route[0] : -1, route[count - 1], {0}};
    if (meant.letter >= 'a' && count == 1)
        meant.letter = 'P';
    return objects_to_shorthand(position, meant, error);
}

const struct referee fk_jumper_referee = {
    .objects = objects_to_jump,
    .objects_to_text = objects_to_chain,
};
