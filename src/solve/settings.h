/* What solve's command line asks for. */
#ifndef SOLVE_SETTINGS_H
#define SOLVE_SETTINGS_H

#include "input.h"

enum layout { AS_TEXT, AS_PGN, AS_POPEYE, AS_KEYS, AS_JSON };

struct solve_settings {
    struct common_options common;
    const char *fen; /* or NULL */
    enum input_format format;
    bool scans;

    struct fk_stipulation stipulation; /* zeroed where none is given */
    struct fk_restrictions restrictions;
    bool names_starter, names_solutions;
    enum fk_side starter;
    fk_count solutions;
    uint32_t most_solutions; /* 0 for all */

    enum layout layout;
    const struct fk_letters *letters;
    bool wants_keys_only, wants_tries, wants_set_play, wants_every_defence, wants_diagram;

    double seconds; /* for each problem; 0 where none is given */
    size_t table_bytes;
};

#endif
