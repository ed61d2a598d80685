/* Why a piece cannot get to a square, worked out from its gaits or from the rules for pawns. */
#include <stdlib.h>

#include "game/error.h"
#include "game/why.h"

/* How near a piece comes to making the move. The nearest is the one that was meant. */
enum fit { WRONG_SHAPE, FORBIDDEN, BLOCKED, FITS };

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

/* Looks at the squares reached by the first `count` strides. */
static enum fit fit_of_path(const struct move *move, struct offset stride, int count,
                            struct fk_error *error)
{
    fk_square square = move->from;
    for (int i = 0; i < count; i++) {
        square = fk_square_beyond(move->game, square, stride);
        struct fk_cell cell = move->setup->cells[square];
        if (cell.occupant == FK_EMPTY || cell.is_short)
            continue;
        fk_fail(error, 0, "%s blocks the way of %s to %s", fk_occupant_on(move->setup, square).text,
                fk_occupant_on(move->setup, move->from).text,
                fk_name_of_square(move->game, move->to).text);
        if (rules_of_setup(move->setup)->has_egg)
            fk_append(error, ": it is not Short");
        return BLOCKED;
    }
    return FITS;
}

/* The gait's stride in the nth of its eight directions, for this side. */
static struct offset stride_of(const struct gait *gait, int direction, int side)
{
    static const struct offset COMPASS[8] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                             {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    int turned = side == WHITE ? direction : (direction + 4) % 8;
    struct offset ahead = COMPASS[gait->aside ? (turned + 1) / 2 * 2 % 8 : turned];
    int right = turned % 2 == 0 ? gait->aside : -gait->aside;
    return (struct offset){ahead.files * gait->ahead + ahead.ranks * right,
                           ahead.ranks * gait->ahead - ahead.files * right};
}

/* How many of the gait's strides make the move, or 0. */
static int count_strides(const struct move *move, const struct gait *gait, struct offset *stride)
{
    for (int direction = 0; direction < 8; direction++) {
        *stride = stride_of(gait, direction, move->mover.side);
        int count = fk_span_of(move->offset) / gait->ahead;
        if (gait->directions >> direction & 1 && (gait->rides || count == 1) &&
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
    if (gait->use == MOVES_ONLY && has_prey)
        return fk_object(error, "%s goes that way only to an empty square, so it cannot take %s",
                         piece.text, fk_occupant_on(move->setup, move->to).text);
    if (gait->use == CAPTURES_ONLY && !has_prey)
        return fk_object(error, "%s goes that way only to capture, and %s is empty", piece.text,
                         fk_name_of_square(move->game, move->to).text);
    if (gait->need == A_LEAP_LEFT && move->setup->counters[0][move->mover.side] == 0)
        return fk_object(error, "%s has no such leap left", fk_name_of_side(move->mover.side));
    return gait->need == FIRST_MOVE && move->mover.kind == KING &&
           fk_object(error, "a king in check may not leap");
}

static enum fit fit_of_gait(const struct move *move, const struct gait *gait,
                            struct fk_error *error)
{
    struct offset stride;
    int count = count_strides(move, gait, &stride);
    if (count == 0 || (gait->files && !(gait->files >> file_in(move->game, move->from) & 1)))
        return WRONG_SHAPE;
    if (is_forbidden(move, gait, error))
        return FORBIDDEN;
    if (!gait->is_lame)
        return fit_of_path(move, stride, count - 1, error);
    struct offset straight = {abs(stride.files) == gait->ahead ? sign_of(stride.files) : 0,
                              abs(stride.ranks) == gait->ahead ? sign_of(stride.ranks) : 0};
    return fit_of_path(move, straight, gait->ahead - 1, error);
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
    enum fit fit =
        fit_of_path(move, (struct offset){0, sign_of(move->offset.ranks)}, length - 1, error);
    if (fit != FITS || move->setup->cells[move->to].occupant == FK_EMPTY)
        return fit;
    fk_fail(error, 0, "a pawn does not capture straight ahead, and %s blocks it",
            fk_occupant_on(move->setup, move->to).text);
    return BLOCKED;
}

static enum fit fit_of_pawn_capture(const struct move *move, struct fk_error *error)
{
    const struct rules *rules = rules_of_setup(move->setup);
    if (move->setup->cells[move->to].occupant == FK_PIECE)
        return FITS;
    fk_square beside =
        fk_square_beyond(move->game, move->from, (struct offset){move->offset.files, 0});
    struct fk_square_name name = fk_name_of_square(move->game, move->to);
    if (!cell_holds(move->setup->cells[beside], !move->mover.side, PAWN))
        fk_fail(error, 0, "a pawn goes diagonally only to capture, and %s is empty", name.text);
    else if (!rules->pawns.en_passant)
        fk_fail(error, 0, "%s is empty, and there is no en passant in %s", name.text,
                rules->facts.name);
    else
        fk_fail(error, 0,
                "%s is empty, and a pawn is taken en passant only just after its double "
                "step",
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

static enum fit fit_of_move(const struct move *move, struct fk_error *error)
{
    const struct piece *piece = &rules_of_setup(move->setup)->pieces[move->mover.kind];
    fk_fail(error, 0, "%s cannot reach %s", fk_occupant_on(move->setup, move->from).text,
            fk_name_of_square(move->game, move->to).text);
    if (piece->goes)
        fk_append(error, ": %s %s", fk_a_piece(move->game, move->mover.kind).text, piece->goes);
    return piece->is_pawn ? fit_of_pawn(move, error) : fit_of_gaits(move, error);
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

/* The origin of the piece that comes nearest to granting the wish, with its reason in `error`. */
static fk_square likeliest_mover(const struct fk_setup *setup, const struct wish *wish,
                                 struct fk_error *error)
{
    const struct fk_facts *game = game_of_setup(setup);
    fk_square best = FK_NO_SQUARE;
    int best_score = 0;
    for (fk_square from = 0; from < FK_SQUARES; from++) {
        if (!cell_holds(setup->cells[from], setup->side, wish->kind) ||
            !allows_origin(game, wish, from))
            continue;
        struct move move = {setup,
                            game,
                            from,
                            wish->to,
                            setup->cells[from],
                            fk_offset_between(game, from, wish->to)};
        struct fk_error reason;
        int fit = (int)fit_of_move(&move, &reason);
        bool changes_in_place = from == wish->to && wish->type == FK_PROMOTION;
        int score = (changes_in_place ? FITS + 1 : fit) * FK_SQUARES - 2 * fk_span_of(move.offset) -
                    (move.offset.files != 0);
        if (best == FK_NO_SQUARE || score > best_score) {
            best = from;
            best_score = score;
            *error = reason;
        }
    }
    return best;
}

bool fk_why_out_of_reach(const struct fk_setup *setup, const struct wish *wish,
                         struct fk_error *error)
{
    const struct fk_facts *game = game_of_setup(setup);
    fk_square from = likeliest_mover(setup, wish, error);
    if (from == FK_NO_SQUARE)
        return why_no_mover(setup, wish, error);
    bool stays = from == wish->to;
    struct fk_step step = {from, wish->to, wish->type, (uint8_t)wish->kind, wish->detail};
    if (stays && wish->type == FK_PROMOTION)
        step.type = FK_CHANGE;
    if (fk_referee_objects(setup, step, error))
        return false;
    bool is_stack = game->pieces[wish->kind].is_stack;
    if (wish->type == FK_SPLIT && !is_stack)
        return fk_fail(error, 0, "%s has no stones to leave behind",
                       fk_a_piece(game, wish->kind).text);
    if (stays)
        return fk_fail(error, 0, "%s is there already", fk_occupant_on(setup, from).text);
    if (!(is_stack && cell_holds(setup->cells[wish->to], setup->side, wish->kind)))
        fk_is_taken(setup, wish->to, error);
    return false;
}
