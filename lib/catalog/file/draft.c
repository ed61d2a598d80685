#include "catalog/file/draft.h"

bool fk_refuse_draft(struct draft *draft, const char *key, const char *why)
{
    fk_note_fault(draft->faults, draft->section, fk_place_of_key(draft->section, key), true,
                  "%s%s%s", key ? key : "", key ? ": " : "", why);
    return false;
}

region fk_on_board(const struct draft *draft, region squares)
{
    const struct fk_facts *facts = &draft->rules->facts;
    region kept = 0;
    for (int rank = 0; rank < facts->ranks; rank++)
        kept |= (squares >> rank * REGION_STRIDE & ((1U << facts->files) - 1))
                << rank * facts->stride;
    return kept;
}

uint16_t fk_kinds_of(const struct draft *draft, type_set types)
{
    unsigned kinds = 0;
    types = types & only_type(ANY_TYPE) ? draft->present : types & draft->present;
    for (int type = 0; type < PIECE_TYPES; type++)
        kinds |= types & only_type(type) ? 1U << draft->kinds[type] : 0;
    return (uint16_t)kinds;
}

void fk_add_rule(struct draft *draft, const char *name, const void *terms, size_t size)
{
    struct fk_error error;
    if (!fk_give_module(draft->game, name, terms, size, &error))
        fk_refuse_draft(draft, NULL, error.message);
}
