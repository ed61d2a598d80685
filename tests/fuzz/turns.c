/* A game's name, a FEN or an empty line, and then turns: each line is tried as one, and all of them
 * as the record of a game. */
#include "fuzz.h"

static void try_text(struct fk_position *position, struct fk_text text,
                     const struct fk_letters *letters)
{
    struct fk_position before = *position;
    struct fk_turn turn;
    struct fk_error error = {0};
    unsigned lapses;
    char fen[FK_FEN_SIZE], reached[FK_FEN_SIZE], san[FK_TURN_SIZE];
    if (fk_play_text(position, text, letters, &turn, &lapses, &error)) {
        fk_play_san(&before, &turn, letters, san);
        require(lapses != 0 || fk_text_is(text, san), "%.*s passes for the SAN %s",
                (int)text.length, text.start, san);
    } else {
        require_sound_error(&error, text);
    }
    fk_write_fen(&before, fen);
    fk_write_fen(position, reached);
    require(strcmp(fen, reached) == 0, "%.*s leads to %s and not to %s", (int)text.length,
            text.start, reached, fen);
}

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    const struct fk_variant *variant = take_variant(catalog, &text);
    struct fk_text second_line = cut_line(&text);
    struct fk_position position;
    struct fk_setup setup;
    struct fk_error error;
    if (!fk_read_fen(&setup, variant, second_line, &error) ||
        fk_set_up(&position, &setup, &error) != FK_SET_UP)
        fk_start(&position, variant);

    /* The second line may name a language instead. */
    const struct fk_letters *letters = fk_find_letters(second_line, &error);
    if (letters && !fk_letters_suit(letters, variant, &error))
        letters = NULL;

    exercise_record(catalog, variant,
                    &(struct record){.text = text, .place = {"-", 1, 1}, .format = INPUT_TURNS});
    while (text.length > 0)
        try_text(&position, cut_line(&text), letters);
    exercise_position(&position, second_line);
}
