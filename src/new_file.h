/* Files that an option names for a command to write. */
#ifndef NEW_FILE_H
#define NEW_FILE_H

#include "options.h"

/* Opens the argument of `option` for write_file. A file that holds anything is emptied only if
 * `is_forced`, by --force; one that is an input, or that has the results or the diagnostics, never
 * is. Any refusal or failure ends the command. */
int open_new_file(const char *option, const char *path, bool is_forced,
                  const struct common_options *common);

void close_new_file(int descriptor, const char *path);

#endif
