#include "check.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_FAILURES = 10 };

static unsigned long checks, failures;

bool check_at(const char *file, int line, bool holds, const char *format, ...)
{
    checks++;
    if (holds)
        return true;
    va_list arguments;
    va_start(arguments, format);
    printf("%s:%d: ", file, line);
    vprintf(format, arguments);
    putchar('\n');
    (void)fflush(stdout);
    va_end(arguments);
    if (++failures == MOST_FAILURES)
        exit(check_summary());
    return false;
}

int check_summary(void)
{
    printf("%lu checks, %lu failed\n", checks, failures);
    return checks > 0 && failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Vigna's SplitMix64. */
uint64_t random_bits(void)
{
    static uint64_t state;
    if (state == 0) {
        const char *seed = getenv("SEED");
        state = seed ? strtoull(seed, NULL, 10) : 1;
    }
    uint64_t bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

size_t random_below(size_t limit)
{
    return random_bits() % limit;
}

long setting(const char *name, long usual)
{
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : usual;
}
