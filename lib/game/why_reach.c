/* Why a piece cannot get to a square, worked out from its gaits or from the rules for pawns. */
#include <limits.h>
#include <stdlib.h>

#include "game/prose.h"
#include "game/referee.h"
#include "game/why.h"

/* How near a piece comes to making the move. The nearest is the one that was meant. */
enum fit { WRONG_SHAPE, FORBIDDEN, BLOCKED, FITS, CHANGES };

struct move {
    const struct fk_setup *setup;
    const struct fk_facts *game;
    fk_square from, to;
    struct fk_cell mover;
    struct offset offset;
};

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

bool fk_is_passable(const struct fk_setup *setup, fk_square square)
{
    struct fk_position position;
    setup->variant->engine->load(&position, setup);
    return setup->cells[square].occupant != FK_MISSING &&
           !region_has(setup->variant->engine->blockers(&position, setup->side), square);
}

static bool is_blocked_on(const struct move *move, fk_square square, struct fk_error *error)
{
    if (fk_is_passable(move->setup, square))
        return false;
    fk_object(error, "%s blocks the way of %s to %s", fk_occupant_on(move->setup, square).text,
              fk_occupant_on(move->setup, move->from).text,
              fk_name_of_square(move->game, move->to).text);
    const char *passable = fk_customs_of(rules_of_setup(move->setup)).passable;
    if (passable)
        fk_append(error, ": it is not %s", passable);
    return true;
}

/* The way of a lame leap: straight until a diagonal leads to the destination. */
static bool walk_is_blocked(const struct move *move, struct fk_error *error)
{
    for (fk_square square = move->from;;) {
        struct offset left = fk_offset_between(move->game, square, move->to);
        if (fk_span_of(left) <= 1)
            return false;
        struct offset pace = {abs(left.files) >= abs(left.ranks) ? sign_of(left.files) : 0,
                              abs(left.ranks) >= abs(left.files) ? sign_of(left.ranks) : 0};
        square = fk_square_beyond(move->game, square, pace);
        if (is_blocked_on(move, square, error))
            return true;
    }
}

static bool ride_is_blocked(const struct move *move, struct offset stride, struct fk_error *error)
{
    fk_square square = fk_square_beyond(move->game, move->from, stride);
    while (square != move->to && !is_blocked_on(move, square, error))
        square = fk_square_beyond(move->game, square, stride);
    return square != move->to;
}

static struct move move_between(const struct fk_setup *setup, fk_square from, fk_square to)
{
    const struct fk_facts *game = game_of_setup(setup);
    return (struct move){
        setup, game, from, to, setup->cells[from], fk_offset_between(game, from, to)};
}

bool fk_line_is_blocked(const struct fk_setup *setup, fk_square from, fk_square to,
                        struct fk_error *error)
{
    struct move move = move_between(setup, from, to);
    return walk_is_blocked(&move, error);
}

/* How many of the gait's strides make the move, or 0. */
static int count_strides(const struct move *move, const struct gait *gait, struct offset *stride)
{
    for (int direction = 0; direction < 8; direction++) {
        *stride = fk_stride_of(gait, direction, move->mover.side);
        int count = fk_span_of(move->offset) / gait->ahead;
        if (gait->directions >> direction & 1 && (gait->rides || gait->hop || count == 1) &&
            stride->files * count == move->offset.files &&
            stride->ranks * count == move->offset.ranks)
            return count;
    }
    return 0;
}

/* True, with the rule, where the gait has the move's shape but may not be used for it. */
static bool is_forbidden(const struct move *move, const struct gait *gait, struct fk_error *error)
{
    struct phrase piece = fk_a_piece(move->game, move->mover.kind);
    bool has_prey = move->setup->cells[move->to].occupant == FK_PIECE;
    if (gait->need == FIRST_MOVE && !move->mover.has_right)
        return fk_object(error, "%s goes that way only on its first move, and %s has moved",
                         piece.text, fk_occupant_on(move->setup, move->from).text);
    if (gait->need == A_START_SQUARE &&
        !region_has(rules_of_setup(move->setup)->pawns.start[move->mover.side], move->from))
        return fk_object(error, "%s goes that way only from its starting rank", piece.text);
    if (gait->use == MOVES_ONLY && has_prey)
        return fk_object(error, "%s goes that way only to an empty square, so it cannot take %s",
                         piece.text, fk_occupant_on(move->setup, move->to).text);
    if (gait->use == CAPTURES_ONLY && !has_prey)
        return fk_object(error, "%s goes that way only to capture, and %s is empty", piece.text,
                         fk_name_of_square(move->game, move->to).text);
    return gait->need == FIRST_MOVE && move->mover.kind == KING &&
           fk_object(error, "a king in check may not leap");
}

static enum fit fit_of_gait(const struct move *move, const struct gait *gait,
                            struct fk_error *error)
{
    struct offset stride;
    int count = count_strides(move, gait, &stride);
    if (count == 0 || needs_routes(gait) || gait->heading || gait->need > A_START_SQUARE ||
        (gait->files && !(gait->files >> file_in(move->game, move->from) & 1)))
        return WRONG_SHAPE;
    if (is_forbidden(move, gait, error))
        return FORBIDDEN;
    if (gait->range && count > gait->range) {
        fk_fail(error, 0, "%s goes no more than %d strides that way",
                fk_a_piece(move->game, move->mover.kind).text, gait->range);
        return FORBIDDEN;
    }
    if (gait->hop) {
        fk_fail(error, 0, "%s goes that way only by hopping over one piece%s",
                fk_a_piece(move->game, move->mover.kind).text,
                gait->hop == HOPS_AND_LANDS ? ", to the square just beyond it" : "");
        return FORBIDDEN;
    }
    bool walks = gait->is_lame && count == 1;
    return (walks ? walk_is_blocked(move, error) : ride_is_blocked(move, stride, error)) ? BLOCKED
                                                                                         : FITS;
}

static enum fit fit_of_gaits(const struct move *move, struct fk_error *error)
{
    const struct piece *piece = &rules_of_setup(move->setup)->pieces[move->mover.kind];
    enum fit best = WRONG_SHAPE;
    for (int i = 0; i < MOST_GAITS && piece->gaits[i].directions; i++) {
        struct fk_error reason = *error;
        enum fit fit = fit_of_gait(move, &piece->gaits[i], &reason);
        if (fit > best) {
            best = fit;
            *error = reason;
        }
    }
    return best;
}

static enum fit fit_of_push(const struct move *move, int length, struct fk_error *error)
{
    const struct pawn_rules *pawns = &rules_of_setup(move->setup)->pawns;
    if (length > 1 && length > pawns->first_stride)
        return WRONG_SHAPE;
    if (length > 1 && !region_has(pawns->start[move->mover.side], move->from)) {
        fk_fail(error, 0, "a pawn advances more than one square only from its starting rank");
        return FORBIDDEN;
    }
    if (fk_line_is_blocked(move->setup, move->from, move->to, error))
        return BLOCKED;
    if (move->setup->cells[move->to].occupant == FK_EMPTY)
        return FITS;
    fk_fail(error, 0, "a pawn does not capture straight ahead, and %s blocks it",
            fk_occupant_on(move->setup, move->to).text);
    return BLOCKED;
}

/* Whether an enemy pawn stands where one would after a long first step over the destination. */
static bool aims_en_passant(const struct move *move)
{
    const struct rules *rules = rules_of_setup(move->setup);
    unsigned them = !move->mover.side;
    struct offset aside = {move->offset.files, 0};
    fk_square beside = fk_square_beyond(move->game, move->from, aside);
    if (!rules->pieces[move->mover.kind].is_pawn || fk_span_of(move->offset) != 1 ||
        !is_diagonal(move->offset) || !cell_holds(move->setup->cells[beside], them, PAWN))
        return false;
    if (move->setup->cells[move->to].occupant != FK_EMPTY && !move->game->bird)
        return false;
    struct offset onward = {0, move->offset.ranks};
    fk_square origin = move->to;
    for (int stride = 2; stride <= rules->pawns.first_stride && origin != FK_NO_SQUARE; stride++) {
        origin = fk_square_beyond(move->game, origin, onward);
        if (origin != FK_NO_SQUARE && region_has(rules->pawns.start[them], origin))
            return true;
    }
    return false;
}

static enum fit fit_of_pawn_capture(const struct move *move, struct fk_error *error)
{
    struct fk_cell target = move->setup->cells[move->to];
    struct fk_square_name name = fk_name_of_square(move->game, move->to);
    if (target.occupant == FK_PIECE && target.side != move->mover.side)
        return FITS;
    if (!aims_en_passant(move))
        fk_fail(error, 0, "a pawn goes diagonally only to capture, and %s is empty", name.text);
    else if (!rules_of_setup(move->setup)->pawns.en_passant)
        fk_fail(error, 0, "%s is empty, and there is no en passant in %s", name.text,
                move->game->name);
    else if (target.occupant != FK_EMPTY)
        fk_fail(error, 0, "there is no en passant while %s stands on the crossed square",
                fk_occupant_on(move->setup, move->to).text);
    else
        fk_fail(error, 0, "%s is empty: a pawn is taken en passant only just after its double step",
                name.text);
    return FORBIDDEN;
}

static enum fit fit_of_pawn(const struct move *move, struct fk_error *error)
{
    int forward = move->mover.side == WHITE ? move->offset.ranks : -move->offset.ranks;
    if (move->offset.files == 0 && forward > 0)
        return fit_of_push(move, forward, error);
    if (abs(move->offset.files) == 1 && forward == 1)
        return fit_of_pawn_capture(move, error);
    return WRONG_SHAPE;
}

static enum fit fit_of_shape(const struct move *move, struct fk_error *error)
{
    const struct piece *piece = &rules_of_setup(move->setup)->pieces[move->mover.kind];
    fk_fail(error, 0, "%s cannot reach %s", fk_occupant_on(move->setup, move->from).text,
            fk_name_of_square(move->game, move->to).text);
    fk_append(error, ": %s ", fk_a_piece(move->game, move->mover.kind).text);
    fk_say_how_it_goes(&(struct prose){error->message, sizeof error->message}, piece);
    return piece->is_pawn ? fit_of_pawn(move, error) : fit_of_gaits(move, error);
}

/* A referee's words come first, then whatever stands on the destination, then the way there. */
static enum fit fit_of_move(const struct move *move, const struct wish *wish,
                            struct fk_error *error)
{
    bool stays = move->from == move->to;
    bool changes = stays && wish->type == FK_PROMOTION;
    struct fk_step step = {move->from,       move->to,     changes ? FK_CHANGE : wish->type,
                           move->mover.kind, wish->detail, {0}};
    enum fit fit = changes ? CHANGES : fit_of_shape(move, error);
    if (fk_referee_objects(move->setup, step, error))
        return fit > FORBIDDEN ? fit : FORBIDDEN;
    bool is_stack = move->game->pieces[step.piece].is_stack;
    bool merges =
        is_stack && cell_holds(move->setup->cells[move->to], move->mover.side, step.piece);
    if (wish->type == FK_SPLIT && !is_stack)
        fk_fail(error, 0, "%s has no stones to split", fk_a_piece(move->game, step.piece).text);
    else if (stays)
        fk_fail(error, 0, "%s is there already", fk_occupant_on(move->setup, move->from).text);
    else if (!merges && !(fit == FORBIDDEN && aims_en_passant(move)))
        fk_is_taken(move->setup, move->to, error);
    return fit;
}

static bool why_no_mover(const struct fk_setup *setup, const struct wish *wish,
                         struct fk_error *error)
{
    const struct fk_facts *game = game_of_setup(setup);
    fk_fail(error, 0, "%s has no %s on ", fk_name_of_side(setup->side),
            wish->kind == UNSAID ? "piece" : game->pieces[wish->kind].name);
    int rank_name = wish->from_rank + game->first_rank;
    if (wish->from_file != UNSAID && wish->from_rank != UNSAID)
        fk_append(error, "%c%d", 'a' + wish->from_file, rank_name);
    else if (wish->from_file != UNSAID)
        fk_append(error, "the %c-file", 'a' + wish->from_file);
    else if (wish->from_rank != UNSAID)
        fk_append(error, "rank %d", rank_name);
    else
        fk_append(error, "the board");
    return false;
}

bool fk_why_out_of_reach(const struct fk_setup *setup, const struct wish *wish,
                         struct fk_error *error)
{
    int best = INT_MIN;
    for (fk_square from = 0; from < end_of_board(setup); from++) {
        if (!cell_holds(setup->cells[from], setup->side, wish->kind) ||
            !allows_origin(game_of_setup(setup), wish, from))
            continue;
        struct move move = move_between(setup, from, wish->to);
        struct fk_error reason;
        int distance = abs(move.offset.files) + abs(move.offset.ranks);
        int score = (int)fit_of_move(&move, wish, &reason) * FK_SQUARES - distance;
        if (score > best) {
            best = score;
            *error = reason;
        }
    }
    return best == INT_MIN && why_no_mover(setup, wish, error);
}
