/* solve: proves chess problems, and prints their solutions. */
#include "output.h"
#include "solve/collection.h"
#include "stipulation.h"

enum { USUAL_TABLE_BYTES = 256 << 20 };

enum {
    KEYS = FIRST_LONG_OPTION,
    TRIES,
    SET,
    FULL,
    TO,
    FROM,
    STARTS,
    TIME,
    HASH,
    OUT_LETTERS,
    DIAGRAM,
    NO_DIAGRAM,
};

static const struct option options[] = {
    {"stipulation", required_argument, NULL, 's'},
    {"fen", required_argument, NULL, 'f'},
    {"starts", required_argument, NULL, STARTS},
    {"keys", no_argument, NULL, KEYS},
    {"tries", no_argument, NULL, TRIES},
    {"set", no_argument, NULL, SET},
    {"full", no_argument, NULL, FULL},
    {"to", required_argument, NULL, TO},
    {"from", required_argument, NULL, FROM},
    {"out-letters", required_argument, NULL, OUT_LETTERS},
    {"diagram", no_argument, NULL, DIAGRAM},
    {"no-diagram", no_argument, NULL, NO_DIAGRAM},
    {"time", required_argument, NULL, TIME},
    {"hash", required_argument, NULL, HASH},
    {0},
};

static void take_option(void *context, int option, const char *argument)
{
    static const char *const sides[] = {[FK_WHITE] = "white", [FK_BLACK] = "black", NULL};
    static const char *const layouts[] = {[AS_TEXT] = "text", [AS_PGN] = "pgn", NULL};
    struct solve_settings *settings = context;
    struct fk_error error;
    settings->wants_keys_only |= option == KEYS;
    settings->wants_tries |= option == TRIES;
    settings->wants_set_play |= option == SET;
    settings->wants_every_defence |= option == FULL;
    settings->names_starter |= option == STARTS;
    if (option == 's' && !read_stipulation(fk_text_of(argument), &settings->claim, &error))
        fail_usage("-s '%s': %s", argument, error.message);

    if (option == 'f')
        settings->fen = argument;
    else if (option == STARTS)
        settings->starter = (enum fk_side)choice_argument("--starts", argument, sides);
    else if (option == TO)
        settings->layout = (enum layout)choice_argument("--to", argument, layouts);
    else if (option == FROM)
        settings->format = input_format_argument(argument);
    else if (option == DIAGRAM || option == NO_DIAGRAM)
        settings->wants_diagram = option == DIAGRAM;
    else if (option == OUT_LETTERS)
        settings->letters = letters_argument("--out-letters", argument);
    else if (option == TIME)
        settings->seconds = seconds_argument("--time", argument);
    else if (option == HASH)
        settings->table_bytes = megabytes_argument("--hash", argument);
}

static const struct command command = {
    .synopsis = "Usage: $0 [OPTION ...] [-f FEN | FILE ...]\n"
                "Proves problems, and prints every solution. Reads FEN, EPD, PGN and Popeye.\n",
    .options_help =
        "  -s, --stipulation TEXT  #n, =n, s#n, h#n, h=n or h#n.5 (the shortest mate)\n"
        "  -f, --fen FEN           solve this position\n"
        "  --starts white|black    who moves first, where a record leaves it open\n"
        "  --keys                  one line a problem: its keys, in coordinates\n"
        "  --tries, --set, --full  add tries, the set play, every defence\n"
        "  --to text|pgn           the form of the solution (text)\n"
        "  --from FORMAT           epd, pgn or popeye (told from the content)\n"
        "  --out-letters NAME      de, fr, es, it, nl, figurine or problem\n"
        "  --diagram               a diagram first (on a terminal, unless --no-diagram)\n"
        "  --time S                seconds a problem (none; 10 for a shortest mate)\n"
        "  --hash MB               the most that the table may take (256)\n",
    .examples = "  $0 -v falcon-hunter -s '#3' -f '8/8/8/8/8/6pp/2H4k/3N1K2[] w'\n"
                "  $0 -s 'h#1' -f 5kq1/6b1/1Q3R2/8/3K4/8/8/8\n"
                "  $0 --keys --time 60 collection.epd\n",
    .letters = "s:f:",
    .options = options,
    .take_option = take_option,
};

static void reconcile(struct solve_settings *settings)
{
    bool adds_play =
        settings->wants_tries || settings->wants_set_play || settings->wants_every_defence;
    if (settings->fen && settings->common.operand_count > 0)
        fail_usage("give -f or files, not both");
    if (settings->layout == AS_PGN && (settings->wants_keys_only || settings->common.json))
        fail_usage("--to pgn does not go with --keys or --json");
    if (settings->wants_keys_only && adds_play)
        fail_usage("--keys prints no play, so it does not go with --tries, --set or --full");

    if (settings->common.json)
        settings->layout = AS_JSON;
    else if (settings->wants_keys_only)
        settings->layout = AS_KEYS;
    if (settings->fen)
        settings->format = INPUT_EPD;
}

int main(int argc, char **argv)
{
    struct solve_settings settings = {.table_bytes = USUAL_TABLE_BYTES,
                                      .wants_diagram = is_terminal(RESULTS)};
    read_options(&command, &settings, argc, argv, &settings.common);
    reconcile(&settings);
    solve_collection(&settings);
    free_options(&settings.common);
    return (int)exit_status();
}
