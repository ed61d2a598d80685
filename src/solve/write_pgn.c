#include "solve/write.h"

#include "records/load.h"
#include "records/operations.h"
#include "stipulation.h"

enum { GOOD_MOVE = 1, MISTAKE = 2 };

struct score {
    struct fk_game game;
    struct buffer *words;
};

static void need(bool has_memory)
{
    if (!has_memory)
        fail_for_memory();
}

static void add_item(struct score *score, enum fk_item_type type, uint32_t number)
{
    need(fk_add_item(&score->game, (struct fk_item){.type = (uint8_t)type, .number = number}));
}

/* Adds the words so far, if there are any. */
static void add_comment(struct score *score)
{
    struct fk_item comment = {.type = FK_ITEM_COMMENT, .text = buffer_text(score->words)};
    if (comment.text.length > 0)
        need(fk_add_item(&score->game, comment));
    score->words->length = 0;
}

static struct buffer *begin_remark(struct score *score, const char *words)
{
    buffer_add_string(score->words, score->words->length > 0 ? "; " : "");
    buffer_add_string(score->words, words);
    return score->words;
}

/* Plays the node's first turn. */
static void add_turn(struct score *score, const struct node *node, struct fk_position *position)
{
    struct fk_turn turn;
    unpack_turn(node->turn, &turn);
    need(fk_add_turn(&score->game, position, &turn));
    if (node->role == KEY || node->role == REFUTATION || node->role == TRY)
        add_item(score, FK_ITEM_NAG, node->role == TRY ? MISTAKE : GOOD_MOVE);

    if (node->count > 1)
        buffer_add_string(begin_remark(score, "stands for "), node->label);
    if (node->role == DUAL)
        begin_remark(score, "dual");
    if (node->short_by > 0)
        begin_remark(score, "short");
    if (node->is_zugzwang)
        begin_remark(score, "zugzwang");
    int64_t ply = 2 * ((int64_t)position->move_number - 1) + position->side + 1;
    for (const struct node *threat = node->threats; threat; threat = threat->next)
        write_main_line(begin_remark(score, "threat: "), threat, ply);
    add_comment(score);
}

static void add_line(struct score *score, const struct node *node, struct fk_position *position);

static void add_variations(struct score *score, const struct node *node,
                           const struct fk_position *before)
{
    for (; node; node = node->next) {
        struct fk_position position;
        fk_copy(&position, before);
        add_item(score, FK_ITEM_OPEN, 0);
        add_turn(score, node, &position);
        add_line(score, node->replies, &position);
        add_item(score, FK_ITEM_CLOSE, 0);
    }
}

/* Follows the first node at each turn, with the others as variations. */
static void add_line(struct score *score, const struct node *node, struct fk_position *position)
{
    for (; node; node = node->replies) {
        struct fk_position before;
        fk_copy(&before, position);
        add_turn(score, node, position);
        add_variations(score, node->next, &before);
    }
}

static void add_set_play(struct score *score, const struct node *set_play,
                         struct fk_position *position)
{
    struct fk_turn pass = {1, {{FK_NO_SQUARE, FK_NO_SQUARE, FK_NULL_MOVE, 0, 0, {0}}}};
    need(fk_add_turn(&score->game, position, &pass));
    begin_remark(score, "set play");
    add_comment(score);
    add_line(score, set_play, position);
}

/* The main line is the first solution, or else the first try, or else the set play. */
static void add_phases(struct score *score, const struct answer *answer, struct fk_position *end)
{
    const struct fk_position *start = &answer->problem->position;
    const struct node *first = answer->play ? answer->play : answer->tries;
    if (!first) {
        if (answer->set_play)
            add_set_play(score, answer->set_play, end);
        return;
    }
    add_turn(score, first, end);
    add_variations(score, first->next, start);
    if (answer->play)
        add_variations(score, answer->tries, start);
    if (answer->set_play) {
        struct fk_position position;
        fk_copy(&position, start);
        add_item(score, FK_ITEM_OPEN, 0);
        add_set_play(score, answer->set_play, &position);
        add_item(score, FK_ITEM_CLOSE, 0);
    }
    add_line(score, first->replies, end);
}

static void add_tags(struct score *score, const struct answer *answer)
{
    char name[STIPULATION_SIZE];
    tags_from_operations(&score->game, answer->problem->operations, score->words);
    score->words->length = 0;
    bool has_claim = answer->problem->claim.plies > 0 || answer->keys;
    if (has_claim && !fk_find_tag(&score->game, "Stipulation"))
        need(fk_add_tag(&score->game, fk_text_of("Stipulation"),
                        fk_text_of(write_stipulation(answer->claim, name))));
}

void write_answer_as_pgn(struct work *work, const struct answer *answer)
{
    struct score score = {.game.letters = work->settings->letters, .words = &work->spelling};
    struct fk_position end;
    fk_copy(&score.game.start, &answer->problem->position);
    fk_copy(&end, &answer->problem->position);
    add_tags(&score, answer);
    write_verdict(score.words, answer);
    if (answer->has_unlisted)
        buffer_add_string(score.words, " Only the first are given.");
    add_comment(&score);
    add_phases(&score, answer, &end);
    score.game.result = fk_outcome_of(&end).result;
    need(fk_complete_tags(&score.game, true));

    struct buffer *out = &work->report->results;
    char *room = buffer_room(out, fk_pgn_size(&score.game));
    out->length += fk_write_pgn(&score.game, room);
    fk_free_game(&score.game);
}
