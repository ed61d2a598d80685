/* Matching a pattern. The men's number or places rule out nearly every position at a glance. */
#include "board/template.h"
#include "game/men.h"
#include "notation/pattern.h"

/* Too few men or pawns are left, or a pawn has gone from a square that no other can come to. */
INLINE bool is_out_of_reach(const struct fk_pattern *pattern, const struct fk_position *position,
                            bool is_wide, int side)
{
    const struct army_pattern *army = &pattern->armies[side];
    region pawns = men_of_kind(position, is_wide, side, PAWN);
    bool has_left_home = (army->men[PAWN] & army->second_rank & ~pawns) != 0;
    return count_region(men_of_side(position, is_wide, side)) < army->total ||
           count_region(pawns) < army->counts[PAWN] ||
           (has_left_home && !(pawns & army->first_rank));
}

INLINE bool may_match(const struct fk_pattern *pattern, const struct fk_position *position,
                      bool is_wide, int side)
{
    const struct army_pattern *army = &pattern->armies[side];
    region men = men_of_side(position, is_wide, side);
    if (pattern->sort == FK_PATTERN_MATERIAL)
        return count_region(men) == army->total;
    return (pattern->sort == FK_PATTERN_MEN ? men & army->all : men) == army->all;
}

static bool has_the_rest(const struct fk_pattern *pattern, const struct fk_position *position)
{
    if (pattern->has_key) {
        struct fk_key key = fk_key_of(position);
        return key.low == pattern->key.low && key.high == pattern->key.high;
    }
    char fen[FK_FEN_SIZE];
    return fk_write_fen(position, fen) > pattern->fen_length &&
           memcmp(fen, pattern->fen, pattern->fen_length) == 0;
}

OUT_OF_LINE bool matches(const struct fk_pattern *pattern, const struct fk_position *position)
{
    for (int side = WHITE; side <= BLACK; side++) {
        const struct army_pattern *army = &pattern->armies[side];
        for (int kind = 0; kind < pattern->kinds; kind++) {
            region men = men_of_kind(position, pattern->is_wide, side, kind);
            if (pattern->sort == FK_PATTERN_MATERIAL ? count_region(men) != army->counts[kind]
                                                     : (army->men[kind] & ~men) != 0)
                return false;
        }
    }
    return pattern->sort != FK_PATTERN_POSITION || has_the_rest(pattern, position);
}

INLINE enum fk_match match(const struct fk_pattern *pattern, const struct fk_position *position,
                           bool is_wide)
{
    region all = men_of_side(position, is_wide, WHITE) | men_of_side(position, is_wide, BLACK);
    if (pattern->sort == FK_PATTERN_MATERIAL &&
        count_region(all) > pattern->armies[WHITE].total + pattern->armies[BLACK].total)
        return FK_NO_MATCH;
    if (pattern->only_dwindles && (is_out_of_reach(pattern, position, is_wide, WHITE) ||
                                   is_out_of_reach(pattern, position, is_wide, BLACK)))
        return FK_NEVER_A_MATCH;
    return may_match(pattern, position, is_wide, WHITE) &&
                   may_match(pattern, position, is_wide, BLACK) && matches(pattern, position)
               ? FK_MATCH
               : FK_NO_MATCH;
}

enum fk_match fk_match_of(const struct fk_pattern *pattern, const struct fk_position *position)
{
    return pattern->is_wide ? match(pattern, position, true) : match(pattern, position, false);
}
