#include "solve/write.h"

#include "records/operations.h"

enum { GOOD_MOVE = 1, MISTAKE = 2 };

struct score {
    struct fk_game game;
    struct buffer *words;
    size_t variations_left;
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
static void add_turn(struct score *score, const struct fk_node *node, struct fk_position *position)
{
    struct fk_turn turn;
    fk_unpack_turn(node->turn, &turn);
    need(fk_add_turn(&score->game, position, &turn));
    if (node->role == FK_KEY || node->role == FK_REFUTATION || node->role == FK_TRY)
        add_item(score, FK_ITEM_NAG, node->role == FK_TRY ? MISTAKE : GOOD_MOVE);

    if (node->role == FK_TRY || node->role == FK_REFUTATION)
        begin_remark(score, node->role == FK_TRY ? "try" : "refutation");
    if (node->count > 1)
        buffer_add_string(begin_remark(score, "stands for "), node->label);
    if (node->role == FK_DUAL)
        begin_remark(score, "dual");
    if (node->short_by > 0)
        begin_remark(score, "short");
    if (node->is_zugzwang)
        begin_remark(score, "zugzwang");
    add_comment(score);
}

static void add_line(struct score *score, const struct fk_node *node, const struct fk_node *threats,
                     struct fk_position *position);

/* What would follow if the side to move passed. */
static void add_passed_line(struct score *score, const char *label, const struct fk_node *nodes,
                            struct fk_position *position)
{
    static const struct fk_turn pass = {
        1, {{.from = FK_NO_SQUARE, .to = FK_NO_SQUARE, .type = FK_NULL_MOVE}}};
    need(fk_add_turn(&score->game, position, &pass));
    begin_remark(score, label);
    add_comment(score);
    add_line(score, nodes, NULL, position);
}

static void add_passed_variation(struct score *score, const char *label,
                                 const struct fk_node *nodes, const struct fk_position *before)
{
    if (!nodes)
        return;
    struct fk_position position;
    fk_copy(&position, before);
    add_item(score, FK_ITEM_OPEN, 0);
    add_passed_line(score, label, nodes, &position);
    add_item(score, FK_ITEM_CLOSE, 0);
}

static void add_variations(struct score *score, const struct fk_node *node,
                           const struct fk_position *before)
{
    for (; node && score->variations_left > 0; node = node->next) {
        struct fk_position position;
        score->variations_left--;
        fk_copy(&position, before);
        add_item(score, FK_ITEM_OPEN, 0);
        add_turn(score, node, &position);
        add_line(score, node->replies, node->threats, &position);
        add_item(score, FK_ITEM_CLOSE, 0);
    }
}

/* Follows the first node at each turn, with the threat that it meets and the others as variations.
 */
static void add_line(struct score *score, const struct fk_node *node, const struct fk_node *threats,
                     struct fk_position *position)
{
    for (; node; threats = node->threats, node = node->replies) {
        struct fk_position before;
        fk_copy(&before, position);
        add_turn(score, node, position);
        add_passed_variation(score, "threat", threats, &before);
        add_variations(score, node->next, &before);
    }
}

/* The main line is the first solution, or else the first try, or else the set play. */
static void add_phases(struct score *score, const struct fk_answer *found, struct fk_position *end)
{
    const struct fk_position *start = &found->problem.position;
    const struct fk_node *first =
        found->solution.nodes ? found->solution.nodes : found->tries.nodes;
    if (!first) {
        if (found->set_play.nodes)
            add_passed_line(score, "set play", found->set_play.nodes, end);
        return;
    }
    add_turn(score, first, end);
    add_variations(score, first->next, start);
    if (found->solution.nodes)
        add_variations(score, found->tries.nodes, start);
    add_passed_variation(score, "set play", found->set_play.nodes, start);
    add_line(score, first->replies, first->threats, end);
}

static void add_tag(struct score *score, const char *name, struct fk_text value)
{
    if (value.length > 0 && !fk_find_tag(&score->game, name))
        need(fk_add_tag(&score->game, fk_text_of(name), value));
}

/* Those that tell of the game's own start or end would be untrue of the problem. */
static void add_tags_of_game(struct score *score, const struct fk_game *game)
{
    static const char *const stale[] = {"PlyCount", "Termination", "Stipulation", "Operations",
                                        NULL};
    for (const struct fk_tag *tag = game->tags; tag < game->tags + game->tag_count; tag++) {
        const char *const *name = stale;
        while (*name && fk_find_tag(game, *name) != tag)
            name++;
        if (tag->role == FK_TAG_RESULT)
            add_tag(score, "GameResult", tag->value);
        else if (!*name && tag->role != FK_TAG_FEN && tag->role != FK_TAG_SET_UP)
            need(fk_add_tag(&score->game, tag->name, tag->value));
    }
}

static void add_tags(struct score *score, const struct answer *answer)
{
    const struct problem *problem = answer->problem;
    char name[FK_STIPULATION_SIZE];
    tags_from_operations(&score->game, problem->operations, score->words);
    score->words->length = 0;
    if (problem->game)
        add_tags_of_game(score, problem->game);
    else
        add_tag(score, "Id", buffer_text(&problem->id));
    if (has_stipulation(answer))
        add_tag(score, "Stipulation",
                fk_text_of(fk_write_stipulation(answer->found->problem.stipulation, name)));
}

/* How many of help play's lines fit on a page, at the length of the first. */
static size_t lines_to_give(const struct work *work, const struct fk_answer *found)
{
    enum { TURNS_TO_A_PAGE = 1000 };
    if (work->settings->wants_every_defence || !fk_is_solved_by_lines(found->problem.stipulation))
        return SIZE_MAX;
    struct fk_claim claim = fk_claim_of(found->problem.stipulation);
    return TURNS_TO_A_PAGE / (size_t)(claim.plies + claim.introduction_plies + 1) + 1;
}

void write_answer_as_pgn(struct work *work, const struct answer *answer)
{
    const struct fk_answer *found = answer->found;
    size_t lines = lines_to_give(work, found);
    struct score score = {.game.letters = work->settings->letters,
                          .words = &work->spelling,
                          .variations_left = lines - 1};
    struct fk_position end;
    fk_copy(&score.game.start, &found->problem.position);
    fk_copy(&end, &found->problem.position);
    add_tags(&score, answer);
    write_verdict(score.words, answer);
    if (found->solution.has_unlisted || found->solution.listed + found->set_play.listed > lines)
        buffer_add_string(score.words, " Only some are given.");
    add_comment(&score);
    add_phases(&score, found, &end);
    score.game.result = fk_outcome_of(&end).result;
    need(fk_complete_tags(&score.game, true));

    struct buffer *out = &work->report->results;
    char *room = buffer_room(out, fk_pgn_size(&score.game));
    out->length += fk_write_pgn(&score.game, room);
    fk_free_game(&score.game);
}
