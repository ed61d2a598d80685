/* Leaving idle rules out of a search. */
#include "fairykit/catalog.h"
#include "fairykit/notation.h"
#include "game/queries.h"

/* Two kernels lay marks out differently, and FEN is the same for both. */
void fk_lighten(struct fk_position *position)
{
    const struct rules *rules = position->variant->rules;
    if (!rules->lighter || position->phase != FK_BETWEEN_TURNS)
        return;
    for (int i = 0; i < count_referees(rules); i++)
        if (rules->referees[i]->is_idle && !rules->referees[i]->is_idle(position))
            return;
    char fen[FK_FEN_SIZE];
    struct fk_setup setup;
    struct fk_error error;
    if (fk_read_fen(&setup, rules->lighter, (struct fk_text){fen, fk_write_fen(position, fen)},
                    &error))
        rules->lighter->engine->load(position, &setup);
}
