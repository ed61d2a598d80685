/* Whoever chooses a side's turns. */
#ifndef PLAY_PLAYER_H
#define PLAY_PLAYER_H

#include "analyse/effort.h"
#include "uci/client.h"

enum player_type { HUMAN, COMPUTER, RANDOM, ENGINE };

struct player {
    enum player_type type;
    struct effort effort; /* for a human, that of hints */
    int jobs;
    uint64_t seed;
    struct fk_analyser *analyser;
    struct engine engine;

    double seconds; /* spent on all its turns */
    uint64_t turns;
};

enum answer {
    PLAYS,
    TAKES_BACK,
    RESIGNS,
    FORFEITS, /* the engine's `fault` says why */
    LEAVES,   /* the input has ended, or an interrupt has come */
};

/* `who` is "human", "computer", "random" or an engine's command. */
void player_init(struct player *player, const char *who, const struct common_options *common,
                 const struct fk_variant *variant);
void player_free(struct player *player);

const char *player_name(struct player *player);

/* PLAYS where it is ready for a game. */
enum answer player_prepare(struct player *player, uint64_t seed);

/* With PLAYS comes a legal turn for the course's last position, where the game is not over. */
enum answer player_ask(struct player *player, const struct course *course, struct fk_turn *turn);

/* The computer's line for that position, at this player's effort. */
const struct fk_line *player_think(struct player *player, const struct course *course);

#endif
