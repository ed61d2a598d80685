/* From a record of Popeye's input to the problems that it poses. */
#include "popeye/popeye.h"
#include "popeye/problem.h"
#include "text.h"

enum { MOST_TWINS = 100, LONGEST_RECORD = 1 << 20 };

struct reading {
    struct scanner scanner;
    struct problem diagram, twin;
    bool has_twins, is_blank;
    size_t count; /* of the problems posed so far */
    size_t wanted;
    struct problem found; /* number `wanted`, once `count` is past it */
    int twins;
    bool is_spoilt; /* `twin` has a fault, or continues one that has */
    struct fk_error fault, found_fault;
};

static void pose(struct reading *reading, const struct problem *problem)
{
    for (int duplex = 0; duplex <= problem->duplex; duplex++) {
        if (reading->count++ != reading->wanted)
            continue;
        reading->found = *problem;
        reading->found_fault = reading->is_spoilt ? reading->fault : (struct fk_error){0};
        reading->found.half_duplex = problem->duplex ? duplex : problem->half_duplex;
        reading->found.twin = reading->has_twins ? reading->twins + 1 : 0;
    }
    reading->twins++;
}

static bool refuse_unknown(const struct scanner *scanner)
{
    return refuse_word(scanner, "not among the English words of Popeye's that these games use");
}

static bool ends_twin(struct fk_text word)
{
    return word.length == 0 || (command_of(word) >= COMMAND_TWIN && command_of(word) != NO_COMMAND);
}

/* A fault costs only this twin, and those that continue it. */
static void read_changes(struct reading *reading)
{
    struct scanner *scanner = &reading->scanner;
    if (!continues_twin(scanner->word))
        reading->is_spoilt = false;
    if (!reading->is_spoilt) {
        reading->is_spoilt = !read_twin(scanner, &reading->diagram, &reading->twin) ||
                             (scanner->word.length > 0 && command_of(scanner->word) == NO_COMMAND &&
                              !refuse_unknown(scanner));
        reading->fault = *scanner->error;
    }
    while (reading->is_spoilt && !ends_twin(scanner->word))
        pass_word(scanner, true);
}

/* The diagram is a problem too, unless ZeroPosition says that it is not. */
static bool read_next_twin(struct reading *reading, bool poses_diagram)
{
    if (!reading->has_twins) {
        reading->has_twins = true;
        reading->twin = reading->diagram;
        if (poses_diagram)
            pose(reading, &reading->diagram);
    }
    if (reading->twins == MOST_TWINS)
        return refuse_word(&reading->scanner, "the problem has more than 100 twins");
    next_word(&reading->scanner);
    read_changes(reading);
    pose(reading, &reading->twin);
    return true;
}

static bool read_clause(struct scanner *scanner, enum command command, struct problem *problem)
{
    next_word(scanner);
    switch (command) {
    case COMMAND_PIECES:
        return read_men(scanner, problem, false);
    case COMMAND_FORSYTH:
        return read_forsyth(scanner, problem);
    case COMMAND_STIPULATION:
        return read_claim(scanner, problem);
    case COMMAND_CONDITION:
        return read_conditions(scanner, problem);
    default:
        return read_popeye_options(scanner, problem);
    }
}

static bool read_command(struct reading *reading)
{
    struct scanner *scanner = &reading->scanner;
    struct problem *diagram = &reading->diagram;
    enum command command = command_of(scanner->word);
    if (command == NO_COMMAND)
        return refuse_unknown(scanner);
    if (command < COMMAND_PIECES) {
        struct fk_text line = take_line(scanner);
        if (command <= COMMAND_AWARD && line.length > 0 && diagram->credit_count < MOST_CREDITS)
            diagram->credits[diagram->credit_count++] = line;
        return true;
    }
    if (command >= COMMAND_BEGIN) {
        next_word(scanner);
        return true;
    }
    reading->is_blank = false;
    if (command >= COMMAND_TWIN)
        return read_next_twin(reading, command == COMMAND_TWIN);
    if (reading->has_twins)
        return refuse_word(scanner, "it must come before the first twin");
    return read_clause(scanner, command, diagram);
}

static bool read_record(struct reading *reading, struct fk_text record, size_t wanted,
                        struct fk_error *error)
{
    *reading =
        (struct reading){.scanner = scanner_of(record, error), .is_blank = true, .wanted = wanted};
    if (record.length > LONGEST_RECORD)
        return fk_fail(error, 0, "the problem is longer than the limit of 1 MB");
    while (reading->scanner.word.length > 0)
        if (!read_command(reading))
            return false;
    if (!reading->has_twins && !reading->is_blank)
        pose(reading, &reading->diagram);
    return true;
}

size_t popeye_count(struct fk_text record)
{
    struct reading reading;
    struct fk_error unused = {0};
    return read_record(&reading, record, 0, &unused) ? reading.count : 1;
}

bool popeye_to_epd(struct fk_text record, size_t part, const struct fk_variant *usual,
                   struct buffer *epd, struct fk_error *error, struct fk_error *warning)
{
    struct reading reading;
    *error = (struct fk_error){0};
    if (!read_record(&reading, record, part, error))
        return false;
    *error = reading.found_fault;
    return !*error->message && write_problem_as_epd(&reading.found, usual, epd, error, warning);
}
