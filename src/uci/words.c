#include "uci/words.h"

#include <ctype.h>
#include <strings.h>

struct fk_text take_next_word(struct fk_text *text)
{
    struct fk_text rest = text_after_space(*text), word = {rest.start, 0};
    while (word.length < rest.length && !isspace((unsigned char)rest.start[word.length]))
        word.length++;
    *text = text_after(rest, word.length);
    return word;
}

struct fk_text take_words_to(struct fk_text *text, const char *stop)
{
    struct fk_text taken = {text_after_space(*text).start, 0};
    for (struct fk_text word; (word = take_next_word(text)).length > 0 && !fk_text_is(word, stop);)
        taken.length = (size_t)(text->start - taken.start);
    return taken;
}

bool is_named(struct fk_text text, const char *name)
{
    return text.length == strlen(name) && strncasecmp(text.start, name, text.length) == 0;
}

bool read_turn(const struct fk_position *position, struct fk_text text, struct fk_turn *turn,
               struct fk_error *error)
{
    struct fk_position after;
    unsigned lapses;
    fk_copy(&after, position);
    return fk_play_text(&after, text, NULL, turn, &lapses, error) &&
           (!fk_is_pass(turn) || fk_fail(error, 0, "no side may pass"));
}

bool read_uci_position(struct course *course, const struct fk_variant *variant,
                       struct fk_text terms, struct fk_error *error)
{
    struct fk_text form = take_next_word(&terms), fen = take_words_to(&terms, "moves");
    if (fk_text_is(form, "startpos"))
        fen = fk_text_of(fk_facts_of(variant)->start);
    else if (!fk_text_is(form, "fen"))
        return fk_fail(error, 0, "position takes startpos or fen");
    struct fk_setup setup;
    struct fk_position position;
    if (!fk_read_fen(&setup, variant, fen, error) ||
        fk_set_up(&position, &setup, error) == FK_NOT_SET_UP)
        return false;
    course_start(course, &position);
    for (struct fk_text word; (word = take_next_word(&terms)).length > 0;) {
        struct fk_turn turn;
        struct fk_error cause;
        unsigned lapses;
        if (!fk_play_text(&position, word, NULL, &turn, &lapses, &cause))
            return fk_fail(error, 0, "%.*s: %s", quoted_length(word), word.start, cause.message);
        course_add(course, &turn);
    }
    return true;
}
