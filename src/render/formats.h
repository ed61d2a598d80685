/* The formats of convert that are for people to look at. */
#ifndef RENDER_FORMATS_H
#define RENDER_FORMATS_H

#include "records/formats.h"

extern const struct format text_format, svg_format, html_format, latex_format;

#endif
