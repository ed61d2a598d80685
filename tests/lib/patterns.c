/* Patterns over random games: each is held against a plain look at the cells, and "never" against
 * the rest of the game. Also the set of digests that pick --unique keeps. */
#include <ctype.h>

#include "buffer.h"
#include "check.h"
#include "pick/seen.h"

enum { GAMES = 6, TURNS = 120 };

static bool is_same_man(struct fk_cell one, struct fk_cell other)
{
    return one.occupant == FK_PIECE && other.occupant == FK_PIECE && one.side == other.side &&
           one.kind == other.kind;
}

/* Describes all of the setup's men, or with `has_squares` those on every `stride`th square. */
static void describe(struct buffer *text, const struct fk_setup *setup, bool has_squares,
                     int stride)
{
    const struct fk_facts *game = fk_facts_of(setup->variant);
    for (int square = 0; square < FK_SQUARES; square += stride) {
        struct fk_cell cell = setup->cells[square];
        if (cell.occupant != FK_PIECE)
            continue;
        char letter = game->pieces[cell.kind].letter;
        buffer_printf(text, "%c%s ", cell.side == FK_BLACK ? tolower(letter) : letter,
                      has_squares ? fk_name_of_square(game, (fk_square)square).text : "");
    }
}

static bool plainly_matches(enum fk_pattern_sort sort, const struct fk_position *wanted,
                            const struct fk_position *position, int stride)
{
    if (sort == FK_PATTERN_POSITION)
        return fk_key_of(wanted).low == fk_key_of(position).low;
    struct fk_setup want, have;
    fk_setup_of(wanted, &want);
    fk_setup_of(position, &have);
    int surplus[2][FK_KINDS] = {{0}};
    for (int square = 0; square < FK_SQUARES; square += stride) {
        struct fk_cell one = want.cells[square], other = have.cells[square];
        if (sort == FK_PATTERN_MEN && one.occupant == FK_PIECE && !is_same_man(one, other))
            return false;
        surplus[one.side][one.kind] += one.occupant == FK_PIECE;
        surplus[other.side][other.kind] -= other.occupant == FK_PIECE;
    }
    return sort == FK_PATTERN_MEN || memcmp(surplus, (int[2][FK_KINDS]){{0}}, sizeof surplus) == 0;
}

static void check_pattern(enum fk_pattern_sort sort, const struct fk_position *line, size_t count)
{
    const struct fk_position *wanted = &line[random_below(count)];
    int stride = sort == FK_PATTERN_MEN ? 1 + (int)random_below(7) : 1;
    struct fk_setup setup;
    struct buffer text = {0};
    fk_setup_of(wanted, &setup);
    if (sort == FK_PATTERN_POSITION)
        text.length = fk_write_fen(wanted, buffer_room(&text, FK_FEN_SIZE));
    else
        describe(&text, &setup, sort == FK_PATTERN_MEN, stride);
    struct fk_error error = {0};
    struct fk_pattern *pattern = fk_pattern_new(wanted->variant, sort, buffer_text(&text), &error);
    CHECK(pattern || text.length == 0, "%s: %s", buffer_string(&text), error.message);
    bool is_given_up = false;
    for (size_t i = 0; pattern && i < count; i++) {
        enum fk_match match = fk_match_of(pattern, &line[i]);
        is_given_up |= match == FK_NEVER_A_MATCH;
        CHECK((match == FK_MATCH && !is_given_up) ==
                  plainly_matches(sort, wanted, &line[i], stride),
              "%s: %s, at turn %zu", fk_facts_of(wanted->variant)->name, buffer_string(&text), i);
    }
    fk_pattern_free(pattern);
    buffer_free(&text);
}

static void check_game(const struct fk_variant *variant)
{
    static struct fk_position line[TURNS + 1];
    struct fk_position position;
    size_t count = 0;
    fk_start(&position, variant);
    do
        line[count++] = position;
    while (count < TURNS && play_random_turn(&position, &(struct fk_turn){0}));
    for (enum fk_pattern_sort sort = FK_PATTERN_POSITION; sort <= FK_PATTERN_MATERIAL; sort++)
        check_pattern(sort, line, count);
}

static void check_seen(void)
{
    enum { COUNT = 100000, MOST_BYTES = 32 };
    static struct seen seen;
    struct hasher hasher = hasher_with_random_key();
    size_t firsts = 0, bytes = 0;
    for (uint64_t i = 0; i < UINT64_C(2) * COUNT; i++) {
        struct hasher copy = hasher;
        hash_word(&copy, i % COUNT);
        firsts += is_first_sight(&seen, digest_of(copy)) ? 1U + (i >= COUNT) : 0;
    }
    for (size_t i = 0; i < SHARDS; i++)
        bytes += seen.shards[i].capacity * sizeof(struct digest);
    CHECK(firsts == COUNT && bytes / COUNT < MOST_BYTES, "%zu in %zu bytes", firsts, bytes);
    seen_free(&seen);
}

int main(void)
{
    for (size_t i = 0; fk_builtin_variant(i); i++)
        for (int game = 0; game < GAMES; game++)
            check_game(fk_builtin_variant(i));
    check_game(variant_named("capablanca"));
    check_game(variant_named("chess+spawning-queen+takeover-knights"));
    check_seen();
    return check_summary();
}
