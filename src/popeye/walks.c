#include "popeye/walks.h"

#include <string.h>
#include <strings.h>

/* Popeye's BR and RR are not here: unlike B/R and R/B, they do not turn round for Black. */
static const struct walk {
    const char *code, *betza;
} walks[] = {
    {"P", NULL},     {"S", "N"},      {"B", "B"},      {"R", "R"},      {"Q", "Q"},   {"K", "K"},
    {"B/R", "fBbR"}, {"R/B", "fRbB"}, {"G", "gQ"},     {"N", "NN"},     {"EM", "RN"}, {"PR", "BN"},
    {"AM", "QN"},    {"CA", "C"},     {"Z", "Z"},      {"GN", "NC"},    {"WE", "W"},  {"FE", "F"},
    {"AL", "A"},     {"DA", "D"},     {"SQ", "NAD"},   {"EK", "K"},     {"MA", "nN"}, {"RH", "gR"},
    {"BH", "gB"},    {"PA", "mRcpR"}, {"VA", "mBcpB"}, {"LE", "mQcpQ"},
};

enum { WALKS = sizeof walks / sizeof *walks };

const char *code_of_walk(int walk)
{
    return walk < WALKS ? walks[walk].code : NULL;
}

int walk_named(struct fk_text code)
{
    for (int walk = 0; walk < WALKS; walk++)
        if (strlen(walks[walk].code) == code.length &&
            strncasecmp(walks[walk].code, code.start, code.length) == 0)
            return walk;
    return NO_WALK;
}

/* In a plain game, pawn and king are those of chess. */
static bool walks_as(const struct fk_variant *variant, int kind, int walk)
{
    if (kind == FK_PAWN || kind == FK_KING || walk == FK_PAWN || walk == FK_KING)
        return kind == walk;
    return fk_facts_of(variant)->pieces[kind].letter &&
           fk_moves_as(variant, kind, walks[walk].betza);
}

int walk_of_kind(const struct fk_variant *variant, int kind)
{
    for (int walk = 0; walk < WALKS; walk++)
        if (walks_as(variant, kind, walk))
            return walk;
    return NO_WALK;
}

int kind_of_walk(const struct fk_variant *variant, int walk)
{
    for (int kind = 0; kind < fk_facts_of(variant)->kinds; kind++)
        if (walks_as(variant, kind, walk))
            return kind;
    return -1;
}

bool promotion_walks(const struct fk_variant *variant, uint32_t *found, int *stranger)
{
    *found = 0;
    for (int kind = 0; kind < FK_KINDS; kind++) {
        if (!fk_promotes_to(variant, kind))
            continue;
        int walk = walk_of_kind(variant, kind);
        if (walk == NO_WALK) {
            *stranger = kind;
            return false;
        }
        *found |= 1U << walk;
    }
    return true;
}

uint32_t usual_promotions(uint32_t walks_on_board)
{
    return ORTHODOX_PROMOTIONS | (walks_on_board & ~(1U << FK_PAWN | 1U << FK_KING));
}
