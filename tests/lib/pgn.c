/* PGN over random trees in every game: they come back as they were written, however the stream is
 * cut up, and damaged text is split in one way only and then refused or read for good. */
#include <stdlib.h>
#include <string.h>

#include "buffer.h"
#include "check.h"

enum { GAMES = 12, DAMAGED_TEXTS = 1500, MOST_PIECES = 4096 };

static const char *const scraps[] = {
    "good", "(",   ")",         "[%clk 0:05:00]", "%",    "1-0",  "1.",  "*", ";",  "\"",  "\\",
    "{",    "$14", "[A \"b\"]", "\xc2\xbd",       "\xa0", "e.p.", "...", ",", "!?", "0-0", "]",
};

static const char *random_scrap(void)
{
    return scraps[random_below(sizeof scraps / sizeof *scraps)];
}

static struct fk_text random_words(struct buffer *words)
{
    words->length = 0;
    for (size_t count = random_below(random_below(4) ? 4 : 40); count > 0; count--)
        buffer_printf(words, "%s%s", words->length ? " " : "", random_scrap());
    return buffer_text(words);
}

static void add_mark(struct fk_game *game, enum fk_item_type type, uint32_t number)
{
    CHECK(fk_add_item(game, (struct fk_item){.type = (uint8_t)type, .number = number}), "no item");
}

/* NOLINTNEXTLINE(misc-no-recursion): variations nest */
static void add_line(struct fk_game *game, struct fk_position position, size_t turns,
                     struct buffer *words)
{
    for (struct fk_turn turn; turns > 0; turns--) {
        struct fk_position before = position;
        struct fk_position after = position;
        if (random_below(6) == 0)
            fk_add_item(game,
                        (struct fk_item){.type = FK_ITEM_COMMENT, .text = random_words(words)});
        if (!play_random_turn(&after, &turn))
            return;
        CHECK(fk_add_turn(game, &position, &turn), "no turn");
        if (random_below(8) == 0)
            add_mark(game, FK_ITEM_NAG, (uint32_t)random_below(256));
        while (random_below(8) == 0) {
            add_mark(game, FK_ITEM_OPEN, 0);
            add_line(game, before, 1 + random_below(4), words);
            add_mark(game, FK_ITEM_CLOSE, 0);
        }
    }
}

static void write_game(const struct fk_game *game, struct buffer *out)
{
    size_t size = fk_pgn_size(game);
    char *exact = allocated(malloc(size));
    buffer_add(out, exact, fk_write_pgn(game, exact));
    free(exact);
}

static void count_error(void *context, const struct fk_remark *remark)
{
    *(int *)context += remark->is_error;
}

/* The text is copied, so that a sanitizer sees any look past its end. Free the result. */
static char *load(struct fk_game *game, const struct fk_variant *variant, struct fk_text text,
                  bool *is_good)
{
    char *copy = allocated(malloc(text.length > 0 ? text.length : 1));
    memcpy(copy, text.start, text.length);
    int errors = 0;
    struct fk_replay replay = {
        .spelling = FK_IN_SAN, .expects_numbers = true, .listener = {count_error, &errors, true}};
    bool is_read = fk_read_pgn(game, (struct fk_text){copy, text.length}, &replay.listener);
    fk_start(&game->start, variant);
    *is_good = fk_play_game(game, &replay) && is_read;
    CHECK(*is_good == (errors == 0), "%d errors in %.*s", errors, (int)text.length, text.start);
    return copy;
}

/* `other` may have been wrapped. */
static bool is_same_text(struct fk_text one, struct fk_text other)
{
    bool is_same = one.length == other.length;
    for (size_t i = 0; is_same && i < one.length; i++)
        is_same = one.start[i] == other.start[i] || (one.start[i] == ' ' && other.start[i] == '\n');
    return is_same;
}

static void check_same_tree(const struct fk_game *built, const struct fk_game *read)
{
    if (!CHECK(built->item_count == read->item_count && built->tag_count == read->tag_count,
               "%zu items became %zu", built->item_count, read->item_count))
        return;
    for (size_t i = 0; i < built->tag_count; i++)
        CHECK(is_same_text(built->tags[i].value, read->tags[i].value), "tag %zu differs", i);
    for (size_t i = 0; i < built->item_count; i++) {
        const struct fk_item *one = &built->items[i];
        const struct fk_item *other = &read->items[i];
        CHECK(one->type == other->type && one->number == other->number &&
                  one->side == other->side && one->has_variation == other->has_variation &&
                  is_same_text(one->text, other->text),
              "item %zu differs", i);
    }
}

/* Adds the game's text to `stream`. */
static void check_round_trip(const struct fk_variant *variant, struct buffer *stream)
{
    struct fk_game built = {.result = (enum fk_result)random_below(FK_NO_RESULT)};
    struct fk_game read = {0};
    struct buffer words = {0};
    struct buffer text = {0};
    fk_start(&built.start, variant);
    fk_add_tag(&built, fk_text_of("Note"), random_words(&words));
    add_line(&built, built.start, random_below(30), &words);
    CHECK(fk_complete_tags(&built, random_below(2)), "no tags");
    write_game(&built, &text);

    bool is_good;
    char *copy = load(&read, variant, buffer_text(&text), &is_good);
    if (CHECK(is_good && read.result == built.result, "refused: %s", buffer_string(&text)))
        check_same_tree(&built, &read);
    buffer_add_text(stream, buffer_text(&text));
    free(copy);
    buffer_free(&words);
    buffer_free(&text);
    fk_free_game(&built);
    fk_free_game(&read);
}

struct pieces {
    size_t count;
    struct fk_text texts[MOST_PIECES];
};

/* The stream arrives up to `stride` bytes at a time. */
static void split(struct fk_text stream, size_t stride, struct pieces *pieces)
{
    struct fk_splitter *splitter = allocated(fk_splitter_new());
    size_t done = 0;
    size_t come = 0;
    pieces->count = 0;
    for (;;) {
        done += fk_count_space((struct fk_text){stream.start + done, stream.length - done});
        if (done == stream.length || pieces->count == MOST_PIECES)
            break;
        struct fk_text text = {stream.start + done, come > done ? come - done : 0};
        if (fk_split_pgn(splitter, text, come == stream.length, &text.length) == FK_SPLIT_UNSURE) {
            come += 1 + random_below(stride);
            come = come < stream.length ? come : stream.length;
        } else if (CHECK(text.length > 0, "an empty game")) {
            pieces->texts[pieces->count++] = text;
            done += text.length;
        }
    }
    fk_splitter_free(splitter);
}

static const struct pieces *check_split(struct fk_text stream)
{
    static struct pieces at_once;
    static struct pieces bit_by_bit;
    split(stream, SIZE_MAX / 2, &at_once);
    split(stream, 8, &bit_by_bit);
    bool is_same = at_once.count == bit_by_bit.count;
    for (size_t i = 0; is_same && i < at_once.count; i++)
        is_same = is_same_text(at_once.texts[i], bit_by_bit.texts[i]);
    CHECK(is_same, "split in two ways: %.*s", (int)stream.length, stream.start);
    return &at_once;
}

/* What is accepted is written as one game, which is accepted and written the same. */
static void check_stable(const struct fk_variant *variant, struct fk_text text)
{
    struct fk_game game = {0};
    struct buffer written[2] = {{0}, {0}};
    bool is_good = true;
    for (int round = 0; is_good && round < 2; round++) {
        char *copy = load(&game, variant, round == 0 ? text : buffer_text(&written[0]), &is_good);
        if (is_good)
            write_game(&game, &written[round]);
        free(copy);
    }
    CHECK(strcmp(buffer_string(&written[0]), buffer_string(&written[1])) == 0, "unstable: %.*s",
          (int)text.length, text.start);
    buffer_free(&written[0]);
    buffer_free(&written[1]);
    fk_free_game(&game);
}

static void check_damaged(const struct fk_variant *variant, struct fk_text stream)
{
    static const char *const gaps[] = {"", "", " ", "\n", "\r", "\n\n", "}"};
    struct buffer text = {0};
    size_t at = random_below(2) ? 0 : random_below(stream.length);
    for (int cuts = 0; cuts < 3 && at < stream.length; cuts++) {
        size_t length = random_below(stream.length - at < 400 ? stream.length - at : 400);
        buffer_add(&text, stream.start + at, length);
        buffer_printf(&text, "%s%s", gaps[random_below(sizeof gaps / sizeof *gaps)],
                      random_scrap());
        at += length + random_below(3);
    }
    const struct pieces *pieces = check_split(buffer_text(&text));
    for (size_t i = 0; i < pieces->count; i++)
        check_stable(variant, pieces->texts[i]);
    buffer_free(&text);
}

static void check_tag_in_two_cases(void)
{
    struct fk_game game = {0};
    fk_start(&game.start, fk_builtin_variant(0));
    fk_add_tag(&game, fk_text_of("white"), fk_text_of("a"));
    fk_add_tag(&game, fk_text_of("White"), fk_text_of("b"));
    CHECK(fk_complete_tags(&game, true) && game.tag_count == 8 &&
              fk_text_is(game.tags[FK_TAG_WHITE].value, "a") &&
              fk_text_is(game.tags[7].name, "White") && fk_text_is(game.tags[7].value, "b"),
          "a tag is lost or repeated");
    fk_free_game(&game);
}

int main(void)
{
    check_tag_in_two_cases();
    const struct fk_variant *variant;
    for (size_t i = 0; (variant = fk_builtin_variant(i)); i++) {
        struct buffer stream = {0};
        for (int game = 0; game < GAMES; game++)
            check_round_trip(variant, &stream);
        CHECK(check_split(buffer_text(&stream))->count == GAMES, "not split into its games");
        for (int n = 0; n < (i == 0 ? DAMAGED_TEXTS : DAMAGED_TEXTS / 20); n++)
            check_damaged(variant, buffer_text(&stream));
        buffer_free(&stream);
    }
    return check_summary();
}
