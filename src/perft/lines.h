/* Counts from each of a stream of EPD lines. Small counts are made side by side, a thread to a
 * line; a large one gets all the threads and the table. */
#ifndef PERFT_LINES_H
#define PERFT_LINES_H

#include "perft/counting.h"

struct question {
    int depth;
    size_t offset; /* of the operation that asks it */
    fk_count expected, lines;
};

struct line {
    const struct record *record;
    bool is_block; /* see is_suite_block */
    struct fk_epd epd;
    struct fk_position position;
    struct question questions[FK_DEEPEST + 1];
    int question_count;
    struct report report;
};

struct line_plan {
    const struct perft_settings *settings;
    void *context;

    /* Fills the questions, on any thread. False after a diagnostic. */
    bool (*ask)(const struct perft_settings *settings, struct line *line);

    /* Reports on a line, in input order. Unless `is_counted`, it has had its diagnostic. */
    void (*answer)(void *context, struct line *line, bool is_counted);

    bool reads_blocks;
};

/* Takes lines off a block up to one that begins with the keyword, and gives the rest of that. */
bool find_in_block(struct fk_text *block, const char *keyword, struct fk_text *rest);

void count_each_line(const struct line_plan *plan);

#endif
