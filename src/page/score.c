/*
 * A game's movetext, as words: ( and ), $N, { for the next comment, and turns. A turn is its SAN; a
 * ; or, where the clock restarts, a !; the squares that each step leaves and reaches, which moves a
 * picture; after a ; the other slots that change, each with its picture; and after another ; the
 * squares on which it took something.
 */
#include "json.h"
#include "page/page.h"

/* A number is any of the first LAST_DIGITS, after as many of the others as it needs. */
const char page_digits[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                           "#$%&'()*+,-./:=>?@[]^_`{|}~";
enum { FIRST_DIGITS = sizeof page_digits - 1 - LAST_DIGITS };

struct score {
    struct page *page;
    struct buffer words, comments;
    struct scene scene; /* where the current line stands */
    struct slots slots;
};

static void add_first_digits(struct buffer *out, unsigned number)
{
    if (number == 0)
        return;
    add_first_digits(out, number / FIRST_DIGITS);
    buffer_add_char(out, page_digits[LAST_DIGITS + number % FIRST_DIGITS]);
}

static void add_code(struct buffer *out, unsigned number)
{
    add_first_digits(out, number / LAST_DIGITS);
    buffer_add_char(out, page_digits[number % LAST_DIGITS]);
}

static void stand_at(struct score *score, const struct fk_position *position)
{
    set_scene(&score->scene, position);
    fill_slots(score->page, &score->slots, &score->scene, position);
}

static void add_changes(struct score *score, const struct slots *before)
{
    for (int slot = 0; slot < count_squares(score->page->drawing.game) + OTHER_SLOTS; slot++)
        if (score->slots.pictures[slot] != before->pictures[slot]) {
            add_code(&score->words, (unsigned)slot);
            add_code(&score->words, score->slots.pictures[slot]);
        }
}

static bool is_on_the_board(struct fk_step step)
{
    return step.type != FK_STOP && step.type != FK_NULL_MOVE && step.to != FK_NO_SQUARE;
}

/* Moves the pictures as the script will. */
static void add_steps(struct score *score, struct slots *slots, const struct fk_turn *turn)
{
    const struct fk_facts *game = score->page->drawing.game;
    for (const struct fk_step *step = turn->steps; step < turn->steps + turn->count; step++) {
        if (!is_on_the_board(*step))
            continue;
        int to = slot_of_square(game, step->to);
        int from = step->from == FK_NO_SQUARE ? to : slot_of_square(game, step->from);
        unsigned picture = slots->pictures[from];
        slots->pictures[from] = 0;
        slots->pictures[to] = picture;
        add_code(&score->words, (unsigned)from);
        add_code(&score->words, (unsigned)to);
    }
}

/* An enemy is taken where he is gone or replaced; a friend, where he is gone without having moved.
 */
static bool was_taken(const struct fk_setup *before, struct fk_cell now, fk_square square,
                      const struct fk_turn *turn)
{
    struct fk_cell was = before->cells[square];
    bool is_left = false, is_reached = false;
    if (was.occupant != FK_PIECE)
        return false;
    for (const struct fk_step *step = turn->steps; step < turn->steps + turn->count; step++) {
        is_reached |= is_on_the_board(*step) && step->to == square;
        is_left |= is_on_the_board(*step) && step->from != step->to &&
                   (step->from == square || (step->type == FK_CASTLING && step->detail == square));
    }
    bool is_gone = now.occupant != FK_PIECE;
    return !is_left &&
           (is_gone || (was.side != before->side && is_reached && now.side != was.side));
}

static void add_victims(struct score *score, const struct fk_setup *before,
                        const struct fk_turn *turn)
{
    const struct fk_facts *game = score->page->drawing.game;
    for (fk_square square = 0; square < fk_square_at(game, 0, game->ranks); square++)
        if (was_taken(before, score->scene.setup.cells[square], square, turn))
            add_code(&score->words, (unsigned)slot_of_square(game, square));
}

static void add_turn(struct score *score, const struct fk_visit *visit)
{
    struct buffer *out = &score->words;
    struct slots slots = score->slots;
    const struct fk_setup before = score->scene.setup;
    stand_at(score, visit->position);
    buffer_add_text(out, visit->item->text);
    buffer_add_char(out, visit->position->halfmoves == 0 ? '!' : ';');
    add_steps(score, &slots, visit->turn);
    buffer_add_char(out, ';');
    add_changes(score, &slots);
    buffer_add_char(out, ';');
    add_victims(score, &before, visit->turn);
    for (int fields = 2; fields > 0 && out->bytes[out->length - 1] == ';'; fields--)
        out->length--;
}

static void add_item(void *context, const struct fk_visit *visit)
{
    struct score *score = context;
    const struct fk_item *item = visit->item;
    if (score->words.length > 0)
        buffer_add_char(&score->words, ' ');
    if (item->type == FK_ITEM_TURN) {
        add_turn(score, visit);
    } else if (item->type == FK_ITEM_NAG) {
        buffer_printf(&score->words, "$%u", (unsigned)item->number);
    } else if (item->type == FK_ITEM_COMMENT) {
        buffer_add_char(&score->words, '{');
        json_text(&score->comments, NULL, item->text);
    } else {
        buffer_add_char(&score->words, item->type == FK_ITEM_OPEN ? '(' : ')');
        stand_at(score, visit->position);
    }
}

/* How it differs from the game's usual start, the side to move, the clock and the move number. */
static void write_start(struct score *score, struct buffer *json, const struct fk_position *start)
{
    stand_at(score, start);
    add_changes(score, &score->page->usual_start);
    buffer_printf(&score->words, " %d %u %u", start->side, (unsigned)start->halfmoves,
                  (unsigned)start->move_number);
    json_text(json, NULL, buffer_text(&score->words));
    score->words.length = 0;
}

void write_score(struct page *page, struct buffer *json, const struct fk_game *game)
{
    struct score score = {.page = page};
    write_start(&score, json, &game->start);
    json_open(&score.comments, NULL, '[');
    if (!fk_walk_game(game, add_item, &score))
        fail_for_memory();
    json_close(&score.comments, ']');
    json_text(json, NULL, buffer_text(&score.words));
    json_key(json, NULL);
    buffer_add_text(json, buffer_text(&score.comments));
    buffer_free(&score.words);
    buffer_free(&score.comments);
}
