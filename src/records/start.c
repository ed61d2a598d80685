/* A record's game and start position. */
#include "records/checks.h"
#include "records/operations.h"
#include "stipulation.h"

static bool note_fen_fault(struct loader *loader, enum fault fault, struct fen_source source,
                           const struct fk_error *error)
{
    struct buffer message = {0};
    buffer_printf(&message, "%s%s%s", source.prefix, error->message,
                  fault == FAULT_RIGHT && loader->plan->rigour == RIGOUR_CONVERT
                      ? "; the right is dropped"
                      : "");
    size_t offset = source.offset + (source.is_verbatim ? error->offset : 0);
    bool is_well = note_fault(loader, fault, offset, NULL, buffer_string(&message));
    buffer_free(&message);
    return is_well;
}

/* What depends on the variant alone is done once for a run of its games. */
static bool adopt_variant(struct loader *loader, const struct fk_variant *variant)
{
    const struct load_plan *plan = loader->plan;
    loader->variant = variant;
    loader->overrides_variant = plan->common->names_variant && variant != plan->common->variant;
    if (variant == loader->usual_start.variant)
        return true;
    struct fk_error error;
    if ((plan->letters && !fk_letters_suit(plan->letters, variant, &error)) ||
        (plan->out_letters && !fk_letters_suit(plan->out_letters, variant, &error)))
        return note_fault(loader, FAULT_FATAL, 0, NULL, error.message);
    fk_start(&loader->usual_start, variant);
    return true;
}

bool start_as_usual(struct loader *loader, const struct fk_variant *variant)
{
    if (!adopt_variant(loader, variant))
        return false;
    fk_copy(&loader->game.start, &loader->usual_start);
    loader->game.has_usual_start = true;
    return true;
}

static bool start_from_setup(struct loader *loader, const struct fk_setup *setup,
                             struct fen_source source)
{
    struct fk_error error;
    enum fk_set_up_result result = fk_set_up(&loader->game.start, setup, &error);
    if (result == FK_NOT_SET_UP)
        return note_fen_fault(loader, FAULT_FATAL, source, &error);
    if (result == FK_RIGHTS_DROPPED)
        note_fen_fault(loader, FAULT_RIGHT, source, &error);
    if (loader->plan->rigour >= RIGOUR_VALIDATE && !fk_is_reachable(setup, &error))
        note_fen_fault(loader, FAULT_MINOR, source, &error);
    return true;
}

/* In h#n and h=n, a FEN that is only a board starts with Black. */
static bool starts_with_black(const struct fk_epd *epd, struct fk_text stipulation)
{
    struct fk_claim claim;
    struct fk_error error;
    return epd->fields == 1 && read_stipulation(stipulation, &claim, &error) &&
           black_usually_starts(claim);
}

bool start_from_fen(struct loader *loader, const struct fk_variant *variant, struct fk_text fen,
                    struct fen_source source)
{
    struct fk_setup setup;
    struct fk_error error;
    if (!adopt_variant(loader, variant))
        return false;
    if (!fk_read_fen(&setup, variant, fen, &error))
        return note_fen_fault(loader, FAULT_FATAL, source, &error);
    const struct fk_tag *stipulation = fk_find_tag(&loader->game, "Stipulation");
    if (stipulation) {
        struct fk_epd epd;
        fk_split_epd(&epd, fen);
        if (starts_with_black(&epd, stipulation->value))
            setup.side = FK_BLACK;
    }
    return start_from_setup(loader, &setup, source);
}

bool start_from_epd(struct loader *loader, struct fk_text line, struct fen_source source)
{
    const struct common_options *common = loader->plan->common;
    struct fk_epd epd;
    struct fk_setup setup;
    struct fk_error error;
    if (!fk_read_epd(&epd, &setup, common->catalog, common->variant, line, &error)) {
        loader->variant = epd.variant.length == 0 ? common->variant : NULL;
        return note_fen_fault(loader, FAULT_FATAL, source, &error);
    }
    struct fk_text stipulation;
    if (fk_find_operation(epd.operations, "stip", &stipulation) &&
        starts_with_black(&epd, stipulation))
        setup.side = FK_BLACK;
    if (!adopt_variant(loader, setup.variant) || !start_from_setup(loader, &setup, source))
        return false;
    tags_from_operations(&loader->game, epd.operations, &loader->scratch);
    return true;
}

/* NULL after an error. A file's games mostly give one name, so the last is remembered. */
static const struct fk_variant *variant_of_tag(struct loader *loader, const struct fk_tag *tag)
{
    if (is_blank(tag))
        return loader->plan->common->variant;
    struct buffer *name = &loader->variant_name;
    if (loader->named_variant && name->length == tag->value.length &&
        memcmp(name->bytes, tag->value.start, name->length) == 0)
        return loader->named_variant;
    struct fk_error error;
    name->length = 0;
    buffer_add_text(name, tag->value);
    loader->named_variant = fk_find_variant(loader->plan->common->catalog, tag->value, &error);
    if (!loader->named_variant)
        note_fault(loader, FAULT_FATAL, tag->offset, NULL, error.message);
    return loader->named_variant;
}

bool start_from_tags(struct loader *loader)
{
    const struct fk_tag *tags[FK_TAG_OTHER + 1] = {NULL};
    for (size_t i = 0; i < loader->game.tag_count; i++)
        tags[loader->game.tags[i].role] = &loader->game.tags[i];
    const struct fk_tag *fen = tags[FK_TAG_FEN];
    const struct fk_tag *set_up = tags[FK_TAG_SET_UP];
    bool is_set_up = set_up && fk_text_is(set_up->value, "1");
    const struct fk_variant *variant = variant_of_tag(loader, tags[FK_TAG_VARIANT]);
    if (!variant)
        return false;

    if (!is_blank(fen)) {
        if (!is_set_up)
            note_fault(loader, FAULT_MINOR, fen->offset, NULL, "a FEN tag needs [SetUp \"1\"]");
        return start_from_fen(loader, variant, fen->value,
                              (struct fen_source){fen->offset, true, ""});
    }
    if (loader->plan->start)
        return start_from_fen(loader, variant, fk_text_of(loader->plan->start),
                              (struct fen_source){0, false, "-f: "});
    if (is_set_up)
        note_fault(loader, FAULT_MINOR, set_up->offset, NULL, "[SetUp \"1\"] needs a FEN tag");
    return start_as_usual(loader, variant);
}
