/* Preloaded by the tests, this fails the allocations numbered from FAIL_FIRST to FAIL_LAST, and
 * writes to descriptor 9 when it does. */
#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WITNESS = 9 };

static long setting(const char *name)
{
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : 0;
}

static bool is_refused(void)
{
    static atomic_long calls;
    long call = ++calls;
    if (call < setting("FAIL_FIRST") || call > setting("FAIL_LAST"))
        return false;
    bool is_witnessed = write(WITNESS, "!", 1) == 1;
    errno = ENOMEM;
    return is_witnessed;
}

/* ISO C has no cast from dlsym's result to a function. */
static void find_original(void *function, const char *name)
{
    void *address = dlsym(RTLD_NEXT, name);
    memcpy(function, &address, sizeof address);
}

void *malloc(size_t size)
{
    void *(*original)(size_t);
    find_original(&original, "malloc");
    return is_refused() ? NULL : original(size);
}

void *calloc(size_t nmemb, size_t size)
{
    void *(*original)(size_t, size_t);
    find_original(&original, "calloc");
    return is_refused() ? NULL : original(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    void *(*original)(void *, size_t);
    find_original(&original, "realloc");
    return is_refused() ? NULL : original(ptr, size);
}
