#include "catalog/file/description.h"

#include "kernel/variant.h"

#include <stdio.h>
#include <string.h>

#define EVERYWHERE (~(region)0)

int fk_type_lettered(const struct description *description, char letter)
{
    const char *found = letter ? memchr(description->letters, letter, PIECE_TYPES) : NULL;
    return found ? (int)(found - description->letters) : -1;
}

region fk_rank_region(int rank)
{
    bool exists = rank >= 1 && rank <= LONGEST_SIDE;
    return exists ? (((region)1 << REGION_STRIDE) - 1) << (rank - 1) * REGION_STRIDE : 0;
}

void fk_describe_blank(struct description *description)
{
    *description = (struct description){
        .subjects = EVERY_SUBJECT,
        .files = 8,
        .ranks = 8,
        .start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        .soldier_rank = 1,
        .promoting = {1 << PAWN, 1 << PAWN},
        .promotion_zone = {fk_rank_region(8), fk_rank_region(1)},
        .pawns_must_promote = true,
        .has_double_step = true,
        .double_step = {fk_rank_region(2), fk_rank_region(7)},
        .en_passant = {EVERYWHERE, EVERYWHERE},
        .en_passant_types = {1 << PAWN, 1 << PAWN},
        .has_castling = true,
        .castling_rank = 1,
        .king_file = 5,
        .rook_file = {[KING_SIDE] = LONGEST_SIDE, [QUEEN_SIDE] = 1},
        .king_to = {[KING_SIDE] = 7, [QUEEN_SIDE] = 3},
        .castling_kings = {1 << KING, 1 << KING},
        .castling_rooks = {1 << ROOK, 1 << ROOK},
        .drops_may_check = true,
        .most_on_a_file = 1,
        .drop_zone = {EVERYWHERE, EVERYWHERE},
        .may_check = true,
        .wall_zone = {EVERYWHERE, EVERYWHERE},
        .flag_count = 1,
    };
}

static region region_of(const struct fk_facts *game, region squares)
{
    region laid_out = 0;
    for (int rank = 0; rank < game->ranks; rank++)
        laid_out |= (squares >> rank * game->stride & ((1U << game->files) - 1))
                    << rank * REGION_STRIDE;
    return laid_out;
}

static type_set types_of(unsigned kinds)
{
    type_set types = 0;
    for (; kinds; kinds &= kinds - 1)
        types |= only_type(type_of_kind(__builtin_ctz(kinds)));
    return types;
}

static void describe_pieces(struct description *description, const struct rules *base)
{
    for (int kind = 0; kind < base->facts.kinds; kind++) {
        type_set type = base->facts.pieces[kind].letter ? types_of(1U << kind) : 0;
        bool promotes = base->pieces[kind].is_pawn || base->pieces[kind].promotes;
        description->letters[type_of_kind(kind)] = base->facts.pieces[kind].letter;
        description->inherited |= type;
        for (enum side side = WHITE; side <= BLACK; side++)
            description->promoting[side] =
                (description->promoting[side] & ~type) | (promotes ? type : 0);
    }
}

static void describe_side(struct description *description, const struct rules *base, enum side side)
{
    const struct pawn_rules *pawns = &base->pawns;
    description->promotion_zone[side] = 0;
    for (int i = 0; i < MOST_PROMOTION_ZONES; i++) {
        region zone = region_of(&base->facts, pawns->promotions[i].zone[side]);
        description->promotion_zone[side] |= zone;
        description->promotions[side] |= zone ? types_of(pawns->promotions[i].kinds & ~1U) : 0;
    }
    description->double_step[side] = region_of(&base->facts, pawns->start[side]);
    description->triple_step[side] = pawns->first_stride > 2 ? description->double_step[side] : 0;
    description->en_passant[side] = pawns->en_passant ? EVERYWHERE : 0;
}

static void describe_castling(struct description *description, const struct castling_rules *base)
{
    description->has_castling = base->is_allowed;
    if (!base->is_allowed)
        return;
    description->is_chess960 = base->from_any_file;
    description->castling_rank = base->rank + 1;
    description->king_file = base->king_from + 1;
    for (enum wing wing = KING_SIDE; wing <= QUEEN_SIDE; wing++)
        description->king_to[wing] = base->king_to[wing] + 1;
}

void fk_describe_base(struct description *description, const struct fk_variant *base)
{
    const struct rules *rules = base->rules;
    fk_describe_blank(description);
    description->base = base;
    description->subjects = 0;
    description->files = rules->facts.files;
    description->ranks = rules->facts.ranks;
    (void)snprintf(description->start, sizeof description->start, "%s", rules->facts.start);
    describe_pieces(description, rules);
    describe_side(description, rules, WHITE);
    describe_side(description, rules, BLACK);
    describe_castling(description, &rules->castling);
}
