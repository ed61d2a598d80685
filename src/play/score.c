#include "play/score.h"

#include <inttypes.h>
#include <math.h>

#include "json.h"

static uint64_t games_in(const struct tally *tally)
{
    return tally->counts[0] + tally->counts[1] + tally->counts[2];
}

void tally_add(struct tally *tally, int half_points)
{
    tally->counts[half_points]++;
    if (games_in(tally) % 2 == 0) {
        double share = (tally->last + half_points) / 4.0;
        tally->pair_sum += share;
        tally->pair_squares += share * share;
    }
    tally->last = half_points;
}

static double share_of(const struct tally *tally)
{
    double games = fmax((double)games_in(tally), 1);
    return ((double)tally->counts[2] + (double)tally->counts[1] / 2) / games;
}

/* One pair lost and one won are thrown in, so that a short or one-sided match claims no certainty.
 */
static double margin_of(const struct tally *tally)
{
    const double deviations = 1.96;
    double pairs = floor((double)games_in(tally) / 2) + 2, mean = (tally->pair_sum + 1) / pairs;
    return deviations * sqrt(((tally->pair_squares + 1) / pairs - mean * mean) / (pairs - 1));
}

static double elo_of(double share)
{
    return 400 * log10(share / (1 - share));
}

void write_tally(struct buffer *out, const struct tally *tally)
{
    double share = share_of(tally), margin = margin_of(tally);
    buffer_printf(out, "+%" PRIu64 " =%" PRIu64 " -%" PRIu64 ", %.1f%% ± %.1f%%", tally->counts[2],
                  tally->counts[1], tally->counts[0], 100 * share, 100 * margin);
    if (share - margin > 0 && share + margin < 1)
        buffer_printf(out, ", Elo %+.0f ± %.0f", elo_of(share),
                      (elo_of(share + margin) - elo_of(share - margin)) / 2);
}

void json_tally(struct buffer *json, const struct tally *tally)
{
    json_number(json, "wins", tally->counts[2]);
    json_number(json, "draws", tally->counts[1]);
    json_number(json, "losses", tally->counts[0]);
    json_key(json, "score");
    buffer_printf(json, "%.4f", share_of(tally));
    json_key(json, "margin");
    buffer_printf(json, "%.4f", margin_of(tally));
}
