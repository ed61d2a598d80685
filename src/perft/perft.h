/* The jobs that the perft command does. Each prints its own results and diagnostics. */
#ifndef PERFT_PERFT_H
#define PERFT_PERFT_H

#include "options.h"

struct perft_settings {
    struct common_options common;
    const char *fen, *turns; /* or NULL */
    int depth;
    size_t table_bytes;
    bool divides, has_stats, is_perftree;
    int split_depth;
    int max_depth; /* of a suite */
};

void run_count(const struct perft_settings *settings);
void run_suite(const struct perft_settings *settings);
void run_split(const struct perft_settings *settings);
void run_work(const struct perft_settings *settings);
void run_sum(const struct perft_settings *settings);

#endif
