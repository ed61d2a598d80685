/* Readers of the terms that several conditions take. */
#include "conditions/condition.h"

bool fk_take_term(struct fk_text *rest, struct fk_text *word)
{
    if (rest->length == 0)
        return false;
    const char *comma = memchr(rest->start, ',', rest->length);
    *word = (struct fk_text){rest->start, comma ? (size_t)(comma - rest->start) : rest->length};
    size_t taken = word->length + (comma != NULL);
    *rest = (struct fk_text){rest->start + taken, rest->length - taken};
    return true;
}

bool fk_read_sides(const struct option *option, struct rules *rules, struct fk_text text,
                   void *room, struct fk_error *error)
{
    (void)rules;
    bool *is_bound = room;
    is_bound[WHITE] = is_bound[BLACK] = text.length == 0;
    for (struct fk_text word; fk_take_term(&text, &word);) {
        if (!fk_text_is(word, "white") && !fk_text_is(word, "black"))
            return fk_fail(error, 0, "%s is for white or black, and not for %s", option->name,
                           fk_quote(word).text);
        is_bound[fk_text_is(word, "black")] = true;
    }
    return true;
}

bool fk_read_squares(const struct option *option, struct rules *rules, struct fk_text text,
                     void *room, struct fk_error *error)
{
    squares *set = room;
    for (struct fk_text word; fk_take_term(&text, &word);) {
        fk_square square = fk_square_named(&rules->facts, word);
        if (square == FK_NO_SQUARE)
            return fk_fail(error, 0, "%s takes squares, and %s is none", option->name,
                           fk_quote(word).text);
        *set |= only(square);
    }
    return *set || fk_fail(error, 0, "%s needs its squares, as in %s:%s", option->name,
                           option->name, option->terms);
}
