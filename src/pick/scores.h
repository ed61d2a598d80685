/* Games, wins, draws and losses for each value of a column. */
#ifndef PICK_SCORES_H
#define PICK_SCORES_H

#include "pick/columns.h"

/* Zero it, and set `hasher`. */
struct scores {
    struct hasher hasher;
    struct score **slots;
    size_t count, capacity;
};

void add_score(struct scores *scores, struct fk_text value, enum fk_result result);

/* Prints the rows, those with the most games first, and frees them. */
void print_scores(struct scores *scores, const struct column *column, bool as_json);

#endif
