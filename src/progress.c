#include "progress.h"

#include <pthread.h>

#include "buffer.h"
#include "output.h"

static const double first_delay = 1.0, interval = 0.1;

/* Returns the seconds since the first call, or 0 where it is too soon to show anything. */
static double claim_showing(void)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static double began, next_showing;

    double now = seconds_now();
    pthread_mutex_lock(&lock);
    if (next_showing == 0) {
        began = now;
        next_showing = now + first_delay;
    }
    double elapsed = now < next_showing ? 0 : now - began;
    if (elapsed > 0)
        next_showing = now + interval;
    pthread_mutex_unlock(&lock);
    return elapsed;
}

void progress_show(const char *units, uint64_t done, uint64_t total)
{
    double elapsed = diagnostics_obey_escapes() ? claim_showing() : 0;
    if (elapsed == 0)
        return;
    struct buffer line = {0};
    buffer_add_number(&line, done);
    if (total > 0) {
        buffer_add_string(&line, " of ");
        buffer_add_number(&line, total);
    }
    buffer_printf(&line, " %s", units);
    if (total > 0)
        buffer_printf(&line, " (%d%%)", (int)(100.0 * (double)done / (double)total));
    buffer_printf(&line, ", %.0f s", elapsed);
    write_status_line(buffer_text(&line));
    buffer_free(&line);
}

void progress_clear(void)
{
    write_status_line(fk_text_of(""));
}
