/* What solve's command line asks for. */
#ifndef SOLVE_SETTINGS_H
#define SOLVE_SETTINGS_H

#include "input.h"

enum layout { AS_TEXT, AS_PGN, AS_KEYS, AS_JSON };

struct solve_settings {
    struct common_options common;
    const char *fen; /* or NULL */
    enum input_format format;

    struct fk_claim claim; /* 0 plies where none is given */
    bool names_starter;
    enum fk_side starter;

    enum layout layout;
    const struct fk_letters *letters;
    bool wants_keys_only, wants_tries, wants_set_play, wants_every_defence, wants_diagram;

    double seconds; /* for each problem; 0 where none is given */
    size_t table_bytes;
};

#endif
