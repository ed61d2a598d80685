/* Lists of numbers and ranges, as in "1,5,9-12,40-". */
#ifndef RANGES_H
#define RANGES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct range {
    uint64_t first, last;
};

/* In the order of their firsts. Zeroed, it has every number. */
struct ranges {
    struct range *list;
    size_t count;
};

/* Adds those of an option's argument, in which no number is below `least`; or fails as usage. */
void add_ranges(struct ranges *ranges, const char *what, const char *argument, uint64_t least);
void free_ranges(struct ranges *ranges);

bool is_in_ranges(const struct ranges *ranges, uint64_t number);
uint64_t last_in_ranges(const struct ranges *ranges);

/* The first of the first range that lies wholly above `number`; or 0. */
uint64_t first_missing(const struct ranges *ranges, uint64_t number);

#endif
