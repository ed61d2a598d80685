/* Material with which nobody can win. */
#include "fairykit/draws.h"
#include "game/queries.h"

/* What both sides have together, kings apart. */
struct remnant {
    int knights, bishops[2]; /* the bishops by the colour of their squares */
    bool has_more;
};

static struct remnant remnant_of(const struct fk_setup *setup)
{
    const struct fk_facts *game = game_of_setup(setup);
    struct remnant left = {0};
    for (int kind = 0; kind < game->kinds; kind++)
        left.has_more |= setup->pocket[WHITE][kind] || setup->pocket[BLACK][kind];
    for (fk_square square = 0; square < end_of_board(setup) && !left.has_more; square++) {
        struct fk_cell cell = setup->cells[square];
        if (cell.occupant != FK_PIECE || cell.kind == KING)
            continue;
        left.knights += cell.kind == KNIGHT;
        left.bishops[(file_in(game, square) + rank_in(game, square)) % 2] += cell.kind == BISHOP;
        left.has_more = cell.kind != KNIGHT && cell.kind != BISHOP;
    }
    return left;
}

/* Whether mate is the only way to win, and comes about as in chess: a king in a nook of an odd
 * board can be mated with less. */
static bool is_won_as_chess_is(const struct fk_variant *variant)
{
    enum { NARROWEST = 4 };
    const struct rules *rules = variant->rules;
    const struct fk_facts *game = &rules->facts;
    int squares = __builtin_popcountll((uint64_t)rules->board) +
                  __builtin_popcountll((uint64_t)(rules->board >> 64));
    return squares == game->files * game->ranks && game->files >= NARROWEST &&
           game->ranks >= NARROWEST && !game->has_no_check && !game->bird &&
           !rules->modules[rules->drop_modules] && fk_moves_as(variant, KING, "K");
}

bool fk_is_dead(const struct fk_position *position)
{
    const struct fk_variant *variant = position->variant;
    struct fk_setup setup;
    fk_setup_of(position, &setup);
    struct remnant left = remnant_of(&setup);
    int bishops = left.bishops[0] + left.bishops[1];
    if (left.has_more || !is_won_as_chess_is(variant))
        return false;
    if (left.knights > 0)
        return left.knights == 1 && bishops == 0 && fk_moves_as(variant, KNIGHT, "N");
    return bishops == 0 ||
           ((left.bishops[0] == 0 || left.bishops[1] == 0) && fk_moves_as(variant, BISHOP, "B"));
}
