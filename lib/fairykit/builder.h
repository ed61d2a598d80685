/*
 * Games put together from a base game, pieces and options.
 *
 * A built game's name spells all that was added, as in `chess+G=grasshopper+circe:mirror`, so
 * fk_find_variant finds it again, and the same parts in any order give the same game.
 */
#ifndef FAIRYKIT_BUILDER_H
#define FAIRYKIT_BUILDER_H

#include "catalog.h"

struct fk_builder;

/* `base` is a compiled game or one of this catalog's. NULL where memory runs out. */
struct fk_builder *fk_builder_new(struct fk_catalog *catalog, const struct fk_variant *base);
void fk_builder_free(struct fk_builder *builder);

/* Each of the next three is false, with the cause, where it has changed nothing. */

/* `piece` is a name, such as "grasshopper", or moves in Betza's notation. Where the game has the
 * letter, the piece takes its holder's place: K makes it the king. Otherwise it is a further kind,
 * to which pawns may promote. */
bool fk_add_piece(struct fk_builder *builder, char letter, struct fk_text piece,
                  struct fk_error *error);

/* Pawns promote to just the pieces with these letters. */
bool fk_set_promotions(struct fk_builder *builder, struct fk_text letters, struct fk_error *error);

/* `terms` are the option's parameters, separated by commas; most options have none. */
bool fk_add_option(struct fk_builder *builder, struct fk_text name, struct fk_text terms,
                   struct fk_error *error);

/* The game lives as long as the catalog. NULL, with the clash, where its parts make no game. */
const struct fk_variant *fk_build(const struct fk_builder *builder, struct fk_error *error);

/* The game in which king and rooks castle from any file, as in Chess960. Its name ends in 960.
 * NULL where the game has no castling. */
const struct fk_variant *fk_shuffled(struct fk_catalog *catalog, const struct fk_variant *game);
bool fk_is_shuffled(const struct fk_variant *game);

/* The kind of piece that has this capital letter; -1 for none. */
int fk_kind_lettered(const struct fk_variant *variant, char letter);

#endif
