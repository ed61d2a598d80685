/* A rule sheet that is being written from a description, one subject at a time. */
#ifndef FK_CATALOG_FILE_DRAFT_H
#define FK_CATALOG_FILE_DRAFT_H

#include "catalog/file/section.h"
#include "game/queries.h"

struct draft {
    const struct description *from;
    const struct section *section;
    struct faults *faults;
    struct made_game *game;
    struct rules *rules;
    type_set present;
    uint8_t kinds[PIECE_TYPES]; /* of the types that are present */
};

/* Notes a fatal fault at the first key that starts with `key`, which may be NULL. Returns false. */
bool fk_refuse_draft(struct draft *draft, const char *key, const char *why);

/* A description's region, as the game numbers its squares. */
region fk_on_board(const struct draft *draft, region squares);

/* A bit for each kind; every kind for ANY_TYPE. */
uint16_t fk_kinds_of(const struct draft *draft, type_set types);

/* Adds the module of rules/list.h that has this name. The game keeps a copy of the terms. */
void fk_add_rule(struct draft *draft, const char *name, const void *terms, size_t size);

#define ADD_RULE(draft, name, terms, ...) \
    fk_add_rule(draft, name, &(struct terms){__VA_ARGS__}, sizeof(struct terms))

static inline bool is_open_subject(const struct draft *draft, unsigned subjects)
{
    return (draft->from->subjects & subjects) != 0;
}

static inline type_set of_either_side(const type_set types[2])
{
    return types[WHITE] | types[BLACK];
}

/* The pieces come first, and castling needs the start position. */
bool fk_draft_pieces(struct draft *draft);
void fk_draft_promotion(struct draft *draft);
void fk_draft_strides(struct draft *draft);
void fk_draft_drops(struct draft *draft);
void fk_draft_royalty(struct draft *draft);
void fk_draft_rules(struct draft *draft);
void fk_draft_endings(struct draft *draft);
void fk_draft_castling(struct draft *draft, const struct fk_setup *start);

/* The types that castle as the king and as the rook; none in a game without castling. */
type_set fk_castling_kings(const struct draft *draft);
type_set fk_castling_rooks(const struct draft *draft);

#endif
