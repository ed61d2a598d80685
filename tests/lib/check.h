/* What the library's tests share. Each is a program that runs from the top of the source tree and
 * returns check_summary(). The SEED environment variable picks another series of random games. */
#ifndef CHECK_H
#define CHECK_H

#include "fairykit.h"

/* Yields the condition. Where it is false, prints the place and the printf-style message; after a
 * few failures the program ends. One thread at a time may check. */
#define CHECK(condition, ...) check_at(__FILE__, __LINE__, (condition), __VA_ARGS__)

bool check_at(const char *file, int line, bool holds, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* The exit status: 0 where something was checked and all of it held. */
int check_summary(void);

/* The number in an environment variable, or the usual one where it is not set. */
long setting(const char *name, long usual);

uint64_t random_bits(void);
size_t random_below(size_t limit);

/* Each plays at random, and returns false where the game is over. `step` or `turn` may be NULL. */
bool play_random_step(struct fk_position *position, struct fk_step *step);
bool play_random_turn(struct fk_position *position, struct fk_turn *turn);

/* Play seldom brings pins, checks and odd material together; men thrown on the board do. False
 * where the game refuses the outcome. */
bool scatter_men(struct fk_position *position, const struct fk_variant *variant);

/* The catalog behind variant_named. */
struct fk_catalog *shared_catalog(void);

/* CHECKs that the file can be read, and that no header is refused. */
void load_sample_games(struct fk_catalog *catalog, const char *path);

/* These end the program where the name or the FEN is refused. A NULL FEN is the game's start. */
const struct fk_variant *variant_named(const char *name);
struct fk_position position_of(const char *variant, const char *fen);

/* For messages; good until the next call but one. */
const char *fen_of(const struct fk_position *position);

#endif
