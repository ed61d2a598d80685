/* A game as one line of JSON: its tags, and its tree of turns. */
#ifndef RECORDS_JSON_FORMAT_H
#define RECORDS_JSON_FORMAT_H

#include "records/formats.h"

extern const struct format json_format;

#endif
