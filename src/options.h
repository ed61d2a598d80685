/* The command line: what all commands accept, and a way for each to add its own options. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include <getopt.h>

#include "fairykit.h"

/* A command numbers its options that have no letter from here. */
enum { FIRST_LONG_OPTION = 256 };

struct command {
    /* The three parts of --help; the common options go after `options_help`, whose descriptions
     * start in column 27. Each $0 becomes the command's name. */
    const char *synopsis, *options_help, *examples;

    const char *letters;          /* as for getopt */
    const struct option *options; /* ended by a zeroed one */
    void (*take_option)(void *settings, int option, const char *argument);
};

struct common_options {
    struct fk_catalog *catalog;
    const struct fk_variant *variant; /* chess, unless -v names another */
    bool names_variant;
    const char **variant_files; /* their paths, and then NULL */
    int jobs;
    bool json;
    const char *encoding; /* or NULL */
    char **operands;
    int operand_count;
};

/* Call this first. It exits after --help, --version and --list-variants, and on wrong usage.
 * A command that has -f gets "-f startpos" last, as the `start` of its game's facts. */
void read_options(const struct command *command, void *settings, int argc, char **argv,
                  struct common_options *common);
void free_options(struct common_options *common);

/* Each of these fails as wrong usage, naming `what` ("--hash"), unless the argument is good. */

uint64_t number_argument(const char *what, const char *argument, uint64_t least, uint64_t most);

/* A positive decimal, such as 0.5. */
double seconds_argument(const char *what, const char *argument);

/* Of memory. */
size_t machine_bytes(void);

/* Megabytes, no more than the machine has; the result is in bytes. */
size_t megabytes_argument(const char *what, const char *argument);

/* A language's piece letters. */
const struct fk_letters *letters_argument(const char *what, const char *argument);

/* The argument's index in `choices`, which ends in NULL. */
int choice_argument(const char *what, const char *argument, const char *const *choices);

#endif
