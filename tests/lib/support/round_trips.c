#include "round_trips.h"

#include <stdio.h>
#include <string.h>

#include "check.h"
#include "game/queries.h"

static bool same_key(const struct fk_position *a, const struct fk_position *b)
{
    struct fk_key first = fk_key_of(a);
    struct fk_key second = fk_key_of(b);
    return first.low == second.low && first.high == second.high;
}

bool same_position(const struct fk_position *a, const struct fk_position *b)
{
    return same_key(a, b) && a->halfmoves == b->halfmoves && a->move_number == b->move_number &&
           a->in_check == b->in_check && a->side == b->side;
}

static void check_reads_as(const struct fk_position *position, const char *line)
{
    struct fk_epd epd;
    struct fk_setup setup;
    struct fk_position again = {0};
    struct fk_error error = {0};
    bool is_read =
        fk_read_epd(&epd, &setup, shared_catalog(), position->variant, fk_text_of(line), &error);
    if (CHECK(is_read && fk_set_up(&again, &setup, &error) == FK_SET_UP, "%s: %s", line,
              error.message))
        CHECK(same_position(position, &again), "%s is another position when read", line);
}

void check_fen_and_epd(const struct fk_position *position)
{
    char line[FK_FEN_SIZE];
    size_t length = fk_write_fen(position, line);
    CHECK(length == strlen(line), "%s is not %zu bytes", line, length);
    check_reads_as(position, line);
    fk_write_epd(position, line);
    check_reads_as(position, line);
}

void check_reachable(const struct fk_position *position)
{
    struct fk_setup setup;
    struct fk_error error = {0};
    fk_setup_of(position, &setup);
    CHECK(fk_is_reachable(&setup, &error), "%s: %s", fen_of(position), error.message);
}

/* ---- Colours changed ---- */

static fk_square mirrored(const struct fk_facts *game, fk_square square)
{
    return fk_square_at(game, square % game->stride, game->ranks - 1 - square / game->stride);
}

static struct fk_setup mirror_of(const struct fk_setup *setup)
{
    const struct fk_facts *game = fk_facts_of(setup->variant);
    struct fk_setup mirror = *setup;
    for (fk_square square = 0; square < game->ranks * game->stride; square++) {
        struct fk_cell cell = setup->cells[square];
        cell.side = cell.occupant == FK_PIECE && cell.side == FK_WHITE;
        mirror.cells[mirrored(game, square)] = cell;
    }
    for (int side = FK_WHITE; side <= FK_BLACK; side++) {
        memcpy(mirror.pocket[side], setup->pocket[!side], FK_KINDS);
        for (int i = 0; i < count_fields(rules_of_setup(setup)); i++) {
            const struct field *field = rules_of_setup(setup)->fields[i];
            if (field->form != FIELD_TEXT)
                state_of_setup(&mirror, field)[side] = state_in_setup(setup, field)[!side];
        }
    }
    mirror.side = !setup->side;
    if (setup->en_passant != FK_NO_SQUARE)
        mirror.en_passant = mirrored(game, setup->en_passant);
    return mirror;
}

/* A sum over a position's steps that does not depend on their order, or on which side is which. */
struct census {
    const struct fk_position *position;
    uint64_t sum;
};

static bool add_step(void *context, struct fk_step step)
{
    struct census *census = context;
    const struct fk_facts *game = fk_facts_of(census->position->variant);
    bool flips = census->position->side == FK_BLACK;
    uint64_t from = flips ? mirrored(game, step.from) : step.from;
    uint64_t to = flips ? mirrored(game, step.to) : step.to;
    uint64_t number = ((from * FK_SQUARES + to) * FK_KINDS + step.piece) * FK_KINDS + step.type;
    census->sum += number * number * number + 1;
    return true;
}

static uint64_t census_of(const struct fk_position *position)
{
    struct census census = {position, 0};
    fk_each_step(position, add_step, &census);
    return census.sum;
}

void check_mirror(const struct fk_position *position)
{
    struct fk_setup setup;
    fk_setup_of(position, &setup);
    struct fk_setup mirror = mirror_of(&setup);
    struct fk_position other;
    struct fk_error error = {0};
    if (!CHECK(fk_set_up(&other, &mirror, &error) == FK_SET_UP, "the mirror of %s: %s",
               fen_of(position), error.message))
        return;
    CHECK(census_of(position) == census_of(&other) && position->in_check == other.in_check &&
              fk_ending_of(position) == fk_ending_of(&other),
          "%s plays otherwise than %s", fen_of(position), fen_of(&other));
}

/* ---- Turns ---- */

static bool same_turn(const struct fk_turn *a, const struct fk_turn *b)
{
    return a->count == b->count &&
           memcmp(a->steps, b->steps, (size_t)a->count * sizeof a->steps[0]) == 0;
}

/* Returns the lapses. */
static unsigned check_names(struct fk_position position, const char *text,
                            const struct fk_letters *letters, const struct fk_turn *turn)
{
    struct fk_position before = position;
    struct fk_turn found;
    struct fk_error error = {0};
    unsigned lapses = 0;
    bool is_played = fk_play_text(&position, fk_text_of(text), letters, &found, &lapses, &error);
    CHECK(is_played && same_turn(turn, &found), "%s in %s is not the turn that was written: %s",
          text, fen_of(&before), error.message);
    return lapses;
}

static void check_san(const struct fk_position *position, const struct fk_turn *turn,
                      const struct fk_letters *letters)
{
    struct fk_position after = *position;
    char san[FK_TURN_SIZE];
    size_t length = fk_play_san(&after, turn, letters, san);
    CHECK(check_names(*position, san, letters, turn) == 0, "%s in %s needs forgiving", san,
          fen_of(position));
    char mark = san[length - 1];
    if (mark != '+' && mark != '#')
        return;
    san[length - 1] = '\0';
    CHECK(check_names(*position, san, letters, turn) ==
              (mark == '+' ? FK_MISSING_CHECK : FK_MISSING_MATE),
          "%s in %s lacks only its %c", san, fen_of(position), mark);
}

void check_turn(const struct fk_position *position, const struct fk_turn *turn)
{
    static const char *const languages[] = {"de", "fr", "es", "it", "nl", "figurine", "problem"};
    struct fk_error error;
    const char *language = languages[random_below(sizeof languages / sizeof languages[0])];
    const struct fk_letters *letters = fk_find_letters(fk_text_of(language), &error);
    check_san(position, turn, NULL);
    if (fk_letters_suit(letters, position->variant, &error))
        check_san(position, turn, letters);
    char coordinates[FK_TURN_SIZE];
    fk_write_coordinates(position->variant, turn, coordinates);
    check_names(*position, coordinates, NULL, turn);
}

static bool check_turn_from(void *context, struct fk_step step)
{
    const struct fk_position *position = context;
    struct fk_position rest = *position;
    struct fk_turn turn = {1, {step}};
    fk_play_step_unchecked(&rest, step);
    while (rest.phase != FK_BETWEEN_TURNS)
        play_random_step(&rest, &turn.steps[turn.count++]);
    check_turn(position, &turn);
    return true;
}

void check_every_step(const struct fk_position *position)
{
    struct fk_position copy = *position;
    fk_each_step(position, check_turn_from, &copy);
}

/* ---- Texts that are mostly wrong ---- */

static bool differs_from(void *context, struct fk_step step)
{
    return memcmp(context, &step, sizeof step) != 0;
}

static bool is_legal(struct fk_position position, struct fk_turn turn)
{
    for (int i = 0; i < turn.count; i++) {
        if (turn.steps[i].type != FK_NULL_MOVE &&
            fk_each_step(&position, differs_from, &turn.steps[i]))
            return false;
        fk_play_step_unchecked(&position, turn.steps[i]);
    }
    return position.phase == FK_BETWEEN_TURNS;
}

/* A legal turn's text with one byte changed, added or taken out. */
static void garble(char text[FK_TURN_SIZE])
{
    static const char bytes[] = "abcdefghij0123456789xPNBRQKFHWUCEMDTO-=/@,+# :^";
    size_t length = strlen(text);
    char *place = text + random_below(length);
    size_t change = random_below(3);
    if (change == 0)
        memmove(place, place + 1, strlen(place));
    if (change == 1)
        memmove(place + 1, place, strlen(place) + 1);
    if (change > 0)
        *place = bytes[random_below(sizeof bytes - 1)];
}

/* What is accepted must be legal, and have no lapse only if it is SAN. */
static void check_text(const struct fk_position *position, const char *text)
{
    struct fk_position after = *position;
    struct fk_turn turn;
    struct fk_error error = {0};
    unsigned lapses;
    if (!fk_play_text(&after, fk_text_of(text), NULL, &turn, &lapses, &error)) {
        CHECK(same_position(position, &after) && after.phase == FK_BETWEEN_TURNS &&
                  error.message[0],
              "refusing %s in %s", text, fen_of(position));
        return;
    }
    if (!CHECK(is_legal(*position, turn), "%s in %s is illegal", text, fen_of(position)))
        return;
    char san[FK_TURN_SIZE];
    after = *position;
    fk_play_san(&after, &turn, NULL, san);
    CHECK((lapses == 0) == (strcmp(text, san) == 0), "%s for %s in %s has lapses %#x", text, san,
          fen_of(position), lapses);
}

void check_guess(const struct fk_position *position, const struct fk_turn *legal)
{
    char text[FK_TURN_SIZE];
    struct fk_position after = *position;
    if (random_below(4) == 0)
        fk_write_coordinates(position->variant, legal, text);
    else
        fk_play_san(&after, legal, NULL, text);
    garble(text);
    check_text(position, text);
}

static void check_texts_to(const struct fk_position *position, int kind, const char *square)
{
    static const char origins[] = "abcdefghij0123456789";
    const struct fk_piece_facts *piece = &fk_facts_of(position->variant)->pieces[kind];
    for (size_t origin = 0; origin < sizeof origins; origin++) {
        for (int stones = 0; stones <= 9 * piece->is_stack; stones++) {
            for (int captures = 0; captures < 2; captures++) {
                char text[FK_TURN_SIZE];
                (void)snprintf(text, sizeof text, "%.*s%.1s%.*s%s%.*s%.0d", piece->letter != 'P',
                               &piece->letter, &origins[origin], captures, "x", square, stones > 0,
                               "/", stones);
                check_text(position, text);
            }
        }
    }
}

void check_plain_texts(const struct fk_position *position)
{
    const struct fk_facts *game = fk_facts_of(position->variant);
    for (int square = 0; square < game->ranks * game->stride; square++)
        for (int kind = 0; kind < game->kinds && square % game->stride < game->files; kind++)
            check_texts_to(position, kind, fk_name_of_square(game, (fk_square)square).text);
}
