/* One file's bytes as they arrive, turned into UTF-8 where an encoding is named. */
#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include <iconv.h>

#include "report.h"

/* A zeroed source is closed, and passes bytes through. */
struct source {
    const char *name; /* NULL while it is closed */
    int descriptor;
    bool has_ended, has_begun, is_converted;
    bool has_more; /* the last read was large, so the next is unlikely to wait */
    iconv_t converter;
    size_t unit; /* of the encoding, in bytes */
    struct buffer unconverted;
};

/* An unknown encoding is wrong usage. */
void source_set_encoding(struct source *source, const char *encoding);
void source_free(struct source *source);

/* "-" is standard input. Failures go to `report`, here and below. */
bool source_open(struct source *source, const char *path, struct report *report);
void source_close(struct source *source);

/* Waits for bytes and adds them to `text`, or sets `has_ended`. A unit that the encoding does not
 * have becomes 0xfe, which no UTF-8 has. False where the file cannot be read or is not text. */
bool source_read(struct source *source, struct buffer *text, struct report *report);

#endif
