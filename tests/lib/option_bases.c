/* Each nomination on each compiled game is refused with a reason, or survives random play. Every
 * piece and rule of such a game is put into whole sentences. */
#include <stdio.h>
#include <string.h>

#include "check.h"
#include "options/option.h"
#include "round_trips.h"

enum { NOMINATIONS = 50, TURNS = 24, MOST_TURNS = 3000, NAME_SIZE = 100 };

/* Perft has a way of its own with a turn that takes a king before the bird has moved. */
static bool count_turn(void *context, const struct fk_turn *turn, const struct fk_position *after)
{
    (void)turn;
    return ++*(long *)context < MOST_TURNS &&
           !(fk_facts_of(after->variant)->bird && after->captured);
}

static void check_count(struct fk_counter *counter, const struct fk_position *position)
{
    long turns = 0;
    fk_count lines = 0;
    struct fk_error error;
    if (fk_each_turn(position, count_turn, &turns))
        CHECK(fk_perft(counter, position, 1, &lines, &error) && lines == (fk_count)turns,
              "%s has %ld turns in %s", fk_facts_of(position->variant)->name, turns,
              fen_of(position));
}

static void check_words(const struct fk_variant *variant)
{
    struct fk_rule rule;
    size_t count = 0;
    for (; fk_rule_of(variant, count, &rule); count++) {
        size_t length = strlen(rule.text);
        CHECK(rule.name && rule.text[0] >= 'A' && rule.text[0] <= 'Z' &&
                  rule.text[length - 1] == '.' && length < FK_RULE_SIZE - 1,
              "%s says: %s", fk_facts_of(variant)->name, rule.text);
    }
    CHECK(count >= FK_KING, "%s has %zu pieces and rules", fk_facts_of(variant)->name, count);
}

static void check_play(struct fk_counter *counter, const struct fk_variant *variant)
{
    struct fk_position position;
    fk_start(&position, variant);
    struct fk_position next = position;
    struct fk_turn turn;
    for (int i = 0; i < TURNS && play_random_turn(&next, &turn); i++) {
        check_turn(&position, &turn);
        position = next;
    }
    check_fen_and_epd(&position);
    check_count(counter, &position);
}

static bool check_option_on(struct fk_counter *counter, const char *base, const char *option)
{
    char name[NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s+%s", base, option);
    struct fk_error error = {0};
    const struct fk_variant *variant = fk_find_variant(shared_catalog(), fk_text_of(name), &error);
    if (!variant) {
        CHECK(strstr(error.message, option) || strstr(error.message, "at most 8x8") ||
                  strstr(error.message, "both have the letter"),
              "%s: %s", name, error.message);
        return false;
    }
    check_words(variant);
    check_play(counter, variant);
    return true;
}

static void check_words_of(const char *variant, const char *name, const char *text)
{
    struct fk_rule rule = {0};
    for (size_t i = 0; fk_rule_of(variant_named(variant), i, &rule); i++)
        if (strcmp(rule.name, name) == 0)
            break;
    CHECK(strcmp(rule.text, text) == 0 && !rule.is_orthodox, "%s says: %s", variant, rule.text);
}

static void check_lightening(const char *variant, const char *fen, bool is_lighter)
{
    struct fk_position position = position_of(variant, fen);
    struct fk_position lighter = position;
    fk_lighten(&lighter);
    CHECK((lighter.variant != position.variant) == is_lighter &&
              strcmp(fk_facts_of(lighter.variant)->name, variant) == 0 &&
              strcmp(fen_of(&lighter), fen_of(&position)) == 0,
          "%s in %s", variant, fen);
}

int main(void)
{
    struct fk_counter *counter = fk_counter_new(&(struct fk_perft_options){.threads = 1});
    int played = 0;
    for (size_t base = 0; counter && fk_builtin_variant(base); base++)
        for (size_t i = 0; i < NOMINATIONS; i++)
            played += check_option_on(counter, fk_facts_of(fk_builtin_variant(base))->name,
                                      fk_option(i)->name);
    CHECK(played > 700, "only %d games were played", played);
    fk_counter_free(counter);

    check_words_of("chess+Z=fmWcF2", "fairy Z",
                   "A fairy Z steps one square straight forward (only to an empty square); or "
                   "slides diagonally, up to 2 squares (only to capture).");
    check_words_of("chess+royal-leap", "castling", "There is no castling.");
    check_lightening("chess+flying-monk", "4k3/8/8/8/8/8/8/4K2R w - - 3 9", true);
    check_lightening("chess+flying-monk", "4k3/8/8/8/8/8/8/4K2R w K - 3 9", false);
    check_lightening("crazyhouse+flying-monk", "4k3/8/8/8/8/8/8/4K2Q~[p] w - - 0 1", true);
    check_lightening("luotuoqi+tower-toll", "4k3/8/8/8/8/8/8/4K3 w - - 0 1", false);
    return check_summary();
}
