/* What a builder has been given: a base game, and all that is to be added to it. */
#ifndef FK_CATALOG_PARTS_H
#define FK_CATALOG_PARTS_H

#include "catalog/compose.h"
#include "catalog/made_game.h"
#include "catalog/pieces.h"

struct added_piece {
    char letter;
    char text[LONGEST_BETZA + 1]; /* its name as games' names spell it, or its moves */
};

/* Pieces are in the order of their letters, and options in that of their list. */
struct parts {
    const struct fk_variant *base; /* compiled, or from a variant file */
    bool is_shuffled;              /* king and rooks castle from any file */
    bool sets_promotions;
    char promotions[FK_KINDS + 1];
    int piece_count;
    struct added_piece pieces[FK_KINDS];
    struct option_list options;
};

/* Reads what follows the first `+` of a game's name. */
bool fk_read_parts(struct parts *parts, struct fk_text text, struct fk_error *error);

/* As fk_add_piece, fk_set_promotions and fk_add_option. */
bool fk_note_piece(struct parts *parts, char letter, struct fk_text piece, struct fk_error *error);
bool fk_note_promotions(struct parts *parts, struct fk_text letters, struct fk_error *error);
bool fk_note_option(struct parts *parts, struct fk_text name, struct fk_text terms,
                    struct fk_error *error);

/* The options that make a compiled game out of chess. */
void fk_recipe_of(const struct fk_variant *base, struct option_list *recipe);

/* Leaves out whatever the base has already. False where the name is too long. */
bool fk_name_parts(const struct parts *parts, char name[MADE_NAME_SIZE], struct fk_error *error);

#endif
