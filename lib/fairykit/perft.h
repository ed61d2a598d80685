/* Counting lines of play. */
#ifndef FAIRYKIT_PERFT_H
#define FAIRYKIT_PERFT_H

#include "position.h"

__extension__ typedef unsigned __int128 fk_count;

enum { FK_DEEPEST = 64 };

/* Told now and then, by one thread at a time, how many of a job's parts are done. */
typedef void fk_progress(void *context, size_t done, size_t total);

struct fk_perft_options {
    size_t table_bytes; /* the most that the table may take; 0 for none */
    int threads;
    fk_progress *progress; /* or NULL */
    void *context;
};

/* Keeps its table from one count to the next. One thread at a time may call it. */
struct fk_counter;

struct fk_counter *fk_counter_new(const struct fk_perft_options *options);
void fk_counter_free(struct fk_counter *counter);

/* Counts the lines of `depth` turns. A king's capture counts once for each square of the bird.
 * Fails only past FK_DEEPEST or 2^128 - 2 lines. */
bool fk_perft(struct fk_counter *counter, const struct fk_position *position, int depth,
              fk_count *lines, struct fk_error *error);

/* How many of the lines end in a turn of each sort. */
struct fk_tally {
    fk_count lines, captures, en_passant, castles, promotions, drops, checks, mates;
};

bool fk_perft_tally(struct fk_counter *counter, const struct fk_position *position, int depth,
                    struct fk_tally *tally, struct fk_error *error);

#endif
