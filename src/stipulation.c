#include "stipulation.h"

#include <ctype.h>
#include <stdio.h>

struct cursor {
    const char *at, *end;
};

/* The next character that is not a blank, in lower case; EOF at the end. */
static int peek(struct cursor *cursor)
{
    while (cursor->at < cursor->end && isspace((unsigned char)*cursor->at))
        cursor->at++;
    return cursor->at < cursor->end ? tolower((unsigned char)*cursor->at) : EOF;
}

static bool take(struct cursor *cursor, char wanted)
{
    bool is_there = peek(cursor) == wanted;
    cursor->at += is_there;
    return is_there;
}

/* -1 where there is no number. One that is too large stays too large. */
static int take_number(struct cursor *cursor)
{
    if (!isdigit(peek(cursor)))
        return -1;
    int number = 0;
    for (; cursor->at < cursor->end && isdigit((unsigned char)*cursor->at); cursor->at++)
        if (number <= FK_DEEPEST)
            number = 10 * number + (*cursor->at - '0');
    return number;
}

bool read_stipulation(struct fk_text text, struct fk_stipulation *claim, struct fk_error *error)
{
    struct cursor cursor = {text.start, text.start + text.length};
    enum fk_genre genre = take(&cursor, 'h') ? FK_HELP : take(&cursor, 's') ? FK_SELF : FK_DIRECT;
    bool stalemates = genre != FK_SELF && take(&cursor, '=');
    bool has_aim = stalemates || take(&cursor, '#') || genre == FK_DIRECT;
    int moves = take_number(&cursor);
    bool has_half = take(&cursor, '.') || take(&cursor, ',');
    if (!has_aim || moves < 0 || (has_half && !take(&cursor, '5')) || peek(&cursor) != EOF)
        return fk_fail(error, 0, "a stipulation is #n, =n, s#n, h#n, h=n, h#n.5 or h=n.5");
    if (has_half && genre != FK_HELP)
        return fk_fail(error, 0, "only help play has half moves");

    int plies = 2 * moves + has_half - (genre == FK_DIRECT);
    if (plies < 1)
        return fk_fail(error, 0, "a stipulation needs at least one move");
    if (plies > FK_DEEPEST)
        return fk_fail(error, 0, "a stipulation may have at most %d moves", FK_DEEPEST / 2);
    *claim = (struct fk_stipulation){genre, stalemates ? FK_AIM_STALEMATE : FK_AIM_MATE, plies};
    return true;
}

const char *write_stipulation(struct fk_stipulation claim, char out[STIPULATION_SIZE])
{
    static const char *const genres[] = {[FK_DIRECT] = "", [FK_SELF] = "s", [FK_HELP] = "h"};
    uint8_t moves = (uint8_t)((claim.plies + (claim.genre == FK_DIRECT)) / 2);
    bool has_half = claim.genre == FK_HELP && claim.plies % 2 == 1;
    (void)snprintf(out, STIPULATION_SIZE, "%s%c%d%s", genres[claim.genre],
                   claim.aim == FK_AIM_MATE ? '#' : '=', moves, has_half ? ".5" : "");
    return out;
}

bool black_usually_starts(struct fk_stipulation claim)
{
    return claim.genre == FK_HELP && claim.plies % 2 == 0;
}

bool is_stipulation(const struct fk_operation *operation)
{
    if (fk_text_is(operation->name, "bm"))
        return operation->operand.length > 0 && operation->operand.start[0] == '#';
    return fk_text_is(operation->name, "stip") || fk_text_is(operation->name, "dm");
}
