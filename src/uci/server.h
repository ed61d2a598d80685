/* The computer as a UCI engine, on standard input and output. */
#ifndef UCI_SERVER_H
#define UCI_SERVER_H

#include "options.h"

/* Returns at `quit`, or when the input has ended and the last search too. `table_bytes` is the
 * default of the option Hash, or 0. */
void serve_uci(const struct common_options *common, size_t table_bytes);

#endif
