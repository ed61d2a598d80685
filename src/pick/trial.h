/* One record's main line, put to the board's tests as it is played. */
#ifndef PICK_TRIAL_H
#define PICK_TRIAL_H

#include "pick/board_tests.h"
#include "pick/digest.h"
#include "records/load.h"

struct trial_plan {
    struct board_tests tests;
    bool stops_at_failure; /* nothing more is wanted of a record that cannot pass */
    bool wants_digest, wants_next;
    struct hasher hasher;
};

/* One for each thread. It starts zeroed. */
struct trial {
    struct digest digest;    /* of the game, its start and its main line */
    char next[FK_TURN_SIZE]; /* the SAN of the turn after the position or the opening; or empty */

    /* The rest is private. */
    const struct trial_plan *plan;
    const struct fk_letters *letters;
    struct translation *translations, *translation;
    struct buffer own_opening;
    const struct fk_turn *opening;
    size_t opening_turns, turns;
    uint64_t most_turns;
    unsigned unmatched, unseen; /* bits for the patterns and for the events */
    bool has_failed, awaits_next;
    struct hasher hasher;
    struct fk_position before_next;
};

/* Plays a record that has been read with its start. Whether it passes; the findings say whether
 * it is bad. */
bool try_record(struct trial *trial, const struct trial_plan *plan, struct loader *loader,
                const struct record *record);
void trial_free(struct trial *trial);

#endif
