#include "../fuzz.h"

#include "render/text.h"

enum { TURNS = 6, MOST_GAMES = 4 };

struct draw {
    uint64_t state;
    size_t steps;
    struct fk_step step;
};

static bool draw_step(void *context, struct fk_step step)
{
    struct draw *draw = context;
    draw->state = draw->state * 6364136223846793005U + 1442695040888963407U;
    if ((draw->state >> 33) % ++draw->steps == 0)
        draw->step = step;
    return true;
}

/* False where the game is over. */
static bool play_drawn_turn(struct fk_position *position, struct draw *draw, struct fk_turn *turn)
{
    turn->count = 0;
    do {
        draw->steps = 0;
        fk_each_step(position, draw_step, draw);
        require(draw->steps > 0 || turn->count == 0, "a turn cannot be finished");
        require(turn->count < FK_TURN_STEPS, "a turn has too many steps");
        if (draw->steps == 0)
            return false;
        turn->steps[turn->count++] = draw->step;
        fk_play_step_unchecked(position, draw->step);
    } while (position->phase != FK_BETWEEN_TURNS);
    return true;
}

static void require_fen_returns(const struct fk_position *position, const char *fen)
{
    struct fk_setup setup;
    struct fk_position copy;
    struct fk_error error = {0};
    char again[FK_FEN_SIZE];
    require(fk_read_fen(&setup, position->variant, fk_text_of(fen), &error) &&
                fk_set_up(&copy, &setup, &error) == FK_SET_UP,
            "%s: our FEN %s is refused: %s", fk_facts_of(position->variant)->name, fen,
            error.message);
    fk_write_fen(&copy, again);
    require(strcmp(fen, again) == 0, "the FEN %s comes back as %s", fen, again);
}

static void require_turn_returns(const struct fk_position *before, const char *text,
                                 const char *fen_after)
{
    struct fk_position position = *before;
    struct fk_turn turn;
    struct fk_error error = {0};
    unsigned lapses;
    char fen[FK_FEN_SIZE], reached[FK_FEN_SIZE];
    const char *game = fk_facts_of(before->variant)->name;
    fk_write_fen(before, fen);
    require(fk_play_text(&position, fk_text_of(text), NULL, &turn, &lapses, &error),
            "%s: our turn %s is refused in %s: %s", game, text, fen, error.message);
    fk_write_fen(&position, reached);
    require(strcmp(reached, fen_after) == 0, "%s: %s in %s is read as another turn", game, text,
            fen);
}

void exercise_position(const struct fk_position *position, struct fk_text seed)
{
    struct draw draw = {0};
    for (size_t i = 0; i < seed.length; i++)
        draw.state = 31 * draw.state + (unsigned char)seed.start[i];
    struct buffer diagram = {0};
    write_text_diagram(&diagram, position, false);
    buffer_free(&diagram);

    char fen[FK_FEN_SIZE], text[FK_TURN_SIZE];
    fk_write_fen(position, fen);
    require_fen_returns(position, fen);
    struct fk_position before = *position, after = *position;
    struct fk_turn turn;
    for (int i = 0; i < TURNS && play_drawn_turn(&after, &draw, &turn); i++) {
        fk_write_fen(&after, fen);
        require_fen_returns(&after, fen);
        fk_write_coordinates(after.variant, &turn, text);
        require_turn_returns(&before, text, fen);
        after = before;
        fk_play_san(&after, &turn, NULL, text);
        require_turn_returns(&before, text, fen);
        before = after;
    }
}

void exercise_setup(const struct fk_setup *setup, struct fk_text seed)
{
    struct fk_position position;
    struct fk_error error = {0};
    enum fk_set_up_result result = fk_set_up(&position, setup, &error);
    if (result != FK_SET_UP)
        require_sound_error(&error, seed);
    if (result == FK_NOT_SET_UP)
        return;
    if (!fk_is_reachable(setup, &error))
        require_sound_error(&error, seed);
    exercise_position(&position, seed);
}

void exercise_variant(const struct fk_variant *variant, struct fk_text seed)
{
    struct fk_position start;
    fk_start(&start, variant);
    exercise_position(&start, seed);
}

static void hear_refusal(void *file, const struct fk_error *error)
{
    require_sound_error(error, *(const struct fk_text *)file);
}

void exercise_variant_file(struct fk_catalog *catalog, struct fk_text file)
{
    size_t first = 0;
    struct fk_entry entry;
    fk_load_variants(catalog, file, hear_refusal, &file);
    while (fk_builtin_variant(first))
        first++;
    for (size_t i = 0;
         i < MOST_GAMES && fk_catalog_entry(catalog, first + i, &entry) && !entry.is_stock; i++) {
        struct fk_error error = {0};
        const struct fk_variant *variant = fk_find_variant(catalog, fk_text_of(entry.name), &error);
        require(variant, "the loaded game %s is refused: %s", entry.name, error.message);
        exercise_variant(variant, file);
    }
}
