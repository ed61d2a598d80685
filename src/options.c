#include "options.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "games.h"
#include "output.h"
#include "text.h"

enum { MOST_JOBS = 1024 };
enum { VARIANT_FILE = 1024, LIST_VARIANTS, JSON, ENCODING, VERSION };

static const struct option shared_options[] = {
    {"variant", required_argument, NULL, 'v'},
    {"variant-file", required_argument, NULL, VARIANT_FILE},
    {"list-variants", no_argument, NULL, LIST_VARIANTS},
    {"jobs", required_argument, NULL, 'j'},
    {"json", no_argument, NULL, JSON},
    {"encoding", required_argument, NULL, ENCODING},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, VERSION},
    {0},
};

static const char shared_help[] =
    "  -v, --variant NAME      the game, unless a record names its own (chess)\n"
    "  --variant-file FILE     add the games that FILE defines\n"
    "  --list-variants         list the games and their options\n"
    "  -j, --jobs N            threads (one for each core)\n"
    "  --json                  one JSON object a line\n"
    "  --encoding NAME         read input in this encoding, as UTF-8\n"
    "  -h, --help, --version\n";

/* What can be acted on only when all options are known. */
struct requests {
    const char *variant;
    bool wants_list;
    int files;
    int usual_starts; /* how often -f was given as "startpos" */
};

static _Noreturn void print_and_exit(const char *text)
{
    struct buffer out = {0};
    for (const char *mark; (mark = strstr(text, "$0")); text = mark + 2) {
        buffer_add(&out, text, (size_t)(mark - text));
        buffer_add_string(&out, program_name());
    }
    buffer_add_string(&out, text);
    write_results(buffer_text(&out));
    _exit(STATUS_OK);
}

static _Noreturn void print_help(const struct command *command)
{
    struct buffer help = {0};
    buffer_printf(&help, "%s\n%s%s\n%s", command->synopsis, command->options_help, shared_help,
                  command->examples);
    print_and_exit(buffer_string(&help));
}

static struct option *all_options(const struct option *own)
{
    size_t count = 0;
    while (own && own[count].name)
        count++;
    struct option *all = allocated(malloc(count * sizeof *all + sizeof shared_options));
    for (size_t i = 0; i < count; i++)
        all[i] = own[i];
    memcpy(all + count, shared_options, sizeof shared_options);
    return all;
}

static _Noreturn void refuse_option(int refusal, const char *word, const char *letters)
{
    if (refusal == ':')
        fail_usage("%s needs a value", word);
    if (optopt == 0)
        fail_usage("unknown or ambiguous option %s", word);
    if (optopt >= FIRST_LONG_OPTION || (optopt != ':' && strchr(letters, optopt)))
        fail_usage("%.*s takes no value", (int)strcspn(word, "="), word);
    if (optopt >= '0' && optopt <= '9')
        fail_usage("a number cannot be negative");
    fail_usage("unknown option -%c", optopt);
}

static bool take_shared_option(struct common_options *common, struct requests *requests, int option)
{
    if (option == 'v')
        requests->variant = optarg;
    else if (option == VARIANT_FILE)
        load_variant_file(common->catalog, common->variant_files[requests->files++] = optarg);
    else if (option == LIST_VARIANTS)
        requests->wants_list = true;
    else if (option == 'j')
        common->jobs = (int)number_argument("--jobs", optarg, 1, MOST_JOBS);
    else if (option == JSON)
        common->json = true;
    else if (option == ENCODING)
        common->encoding = optarg;
    else if (option == 'f' && strcmp(optarg, "startpos") == 0)
        requests->usual_starts++;
    else if (option == VERSION)
        print_and_exit("$0 (fairykit) " FK_VERSION "\n");
    else
        return false;
    return true;
}

static int usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return MOST_JOBS; /* there are more than the set can hold */
    return CPU_COUNT(&allowed);
#else
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
#endif
}

static void act_on(const struct requests *requests, struct common_options *common)
{
    if (requests->wants_list) {
        list_variants(common->catalog, common->json);
        _exit(STATUS_OK);
    }
    common->names_variant = requests->variant != NULL;
    common->variant = requests->variant ? variant_asked_for(common->catalog, common->variant_files,
                                                            requests->variant)
                                        : fk_builtin_variant(0);
    if (common->jobs == 0)
        common->jobs = usable_cores();
}

void read_options(const struct command *command, void *settings, int argc, char **argv,
                  struct common_options *common)
{
    set_program_name(argv[0]);
    *common = (struct common_options){.catalog = allocated(fk_catalog_new())};
    common->variant_files = (const char **)allocated(calloc((size_t)argc, sizeof(char *)));
    struct requests requests = {0};
    struct option *options = all_options(command->options);
    struct buffer letters = {0};
    buffer_add_string(&letters, ":hj:v:");
    buffer_add_string(&letters, command->letters ? command->letters : "");

    for (int option;
         (option = getopt_long(argc, argv, buffer_string(&letters), options, 0)) >= 0;) {
        if (option == '?' || option == ':')
            refuse_option(option, argv[optind - 1], buffer_string(&letters));
        if (option == 'h')
            print_help(command);
        if (!take_shared_option(common, &requests, option))
            command->take_option(settings, option, optarg);
    }
    buffer_free(&letters);
    free(options);
    common->operands = argv + optind;
    common->operand_count = argc - optind;
    act_on(&requests, common);
    for (int i = 0; i < requests.usual_starts; i++)
        command->take_option(settings, 'f', fk_facts_of(common->variant)->start);
}

void free_options(struct common_options *common)
{
    fk_catalog_free(common->catalog);
    free((void *)common->variant_files);
}

uint64_t number_argument(const char *what, const char *argument, uint64_t least, uint64_t most)
{
    fk_count number;
    if (!read_count(fk_text_of(argument), &number) || number < least || number > most)
        fail_usage("%s must be a whole number from %ju to %ju, not '%s'", what, (uintmax_t)least,
                   (uintmax_t)most, argument);
    return (uint64_t)number;
}

double seconds_argument(const char *what, const char *argument)
{
    const double most = 1e9;
    char *end;
    double seconds = strtod(argument, &end);
    bool is_decimal = argument[strspn(argument, "0123456789.")] == '\0' && *end == '\0';
    if (!is_decimal || seconds <= 0 || seconds > most)
        fail_usage("%s must be a number of seconds above 0 and up to %.0f, not '%s'", what, most,
                   argument);
    return seconds;
}

size_t machine_bytes(void)
{
    return (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
}

size_t megabytes_argument(const char *what, const char *argument)
{
    uint64_t present = machine_bytes() >> 20;
    fk_count megabytes;
    if (read_count(fk_text_of(argument), &megabytes) && megabytes > present)
        fail(STATUS_TROUBLE, "%s %s is more than this machine's %ju MB of memory", what, argument,
             (uintmax_t)present);
    return (size_t)number_argument(what, argument, 0, present) << 20;
}

const struct fk_letters *letters_argument(const char *what, const char *argument)
{
    struct fk_error error;
    const struct fk_letters *letters = fk_find_letters(fk_text_of(argument), &error);
    if (!letters)
        fail_usage("%s: %s", what, error.message);
    return letters;
}

int choice_argument(const char *what, const char *argument, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if (strcmp(argument, choices[i]) == 0)
            return i;
    struct buffer list = {0};
    for (int i = 0; choices[i]; i++)
        buffer_printf(&list, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    fail_usage("%s must be %s, not '%s'", what, buffer_string(&list), argument);
}
