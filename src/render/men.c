#include "render/men.h"

#include <strings.h>

bool is_orthodox(const struct fk_facts *game, int kind)
{
    const struct fk_facts *chess = fk_facts_of(fk_builtin_variant(0));
    return is_stand_in(game, kind) &&
           strcasecmp(game->pieces[kind].name, chess->pieces[kind].name) == 0;
}

bool is_stand_in(const struct fk_facts *game, int kind)
{
    return kind < ORTHODOX_SLOTS && game->pieces[kind].letter == "PNBRQK"[kind];
}

unsigned kinds_in(const struct fk_setup *setup)
{
    unsigned kinds = 0;
    for (int square = 0; square < FK_SQUARES; square++)
        if (setup->cells[square].occupant == FK_PIECE)
            kinds |= 1U << setup->cells[square].kind;
    for (int kind = 0; kind < FK_KINDS; kind++)
        if (setup->pocket[FK_WHITE][kind] || setup->pocket[FK_BLACK][kind])
            kinds |= 1U << kind;
    return kinds;
}
