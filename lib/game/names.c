/* The names of squares and sides, and slices of text. */
#include "game/names.h"

#include <string.h>

struct fk_text fk_text_of(const char *string)
{
    return (struct fk_text){string, strlen(string)};
}

bool fk_text_is(struct fk_text text, const char *string)
{
    return text.length == strlen(string) &&
           (text.length == 0 || memcmp(text.start, string, text.length) == 0);
}

struct fk_square_name fk_name_of_square(const struct fk_facts *game, fk_square square)
{
    struct fk_square_name name = {""};
    put_square(name.text, game, square);
    return name;
}

fk_square fk_square_named(const struct fk_facts *game, struct fk_text name)
{
    if (name.length < 2 || name.length > 3 || !is_digit(name.start[1]))
        return FK_NO_SQUARE;
    int number = name.start[1] - '0';
    if (name.length == 3) {
        if (number == 0 || !is_digit(name.start[2]))
            return FK_NO_SQUARE;
        number = 10 * number + name.start[2] - '0';
    }
    int file = name.start[0] - 'a';
    int rank = number - game->first_rank;
    return is_within(game, file, rank) ? fk_square_at(game, file, rank) : FK_NO_SQUARE;
}

const char *fk_name_of_side(enum fk_side side)
{
    return side == FK_WHITE ? "White" : "Black";
}
