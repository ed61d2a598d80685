#include "solve/write.h"

#include "render/text.h"
#include "solve/label.h"
#include "stipulation.h"
#include "text.h"

enum { INDENT = 4, HANGING_INDENT = 8, LINE_WIDTH = 100 };

struct page {
    struct work *work;
    struct buffer *out, *line; /* the line in hand is folded on its way out */
};

static size_t fold_of(struct fk_text text, size_t width)
{
    if (text.length <= width)
        return text.length;
    size_t fold = width;
    while (fold > 0 && (text.start[fold] != ' ' || text.start[fold - 1] == '.'))
        fold--;
    while (fold < text.length && (fold == 0 || text.start[fold] != ' '))
        fold++;
    return fold;
}

static void end_line(struct page *page, int level)
{
    struct fk_text rest = buffer_text(page->line);
    for (int margin = level * INDENT; rest.length > 0; margin = level * INDENT + HANGING_INDENT) {
        int width = margin < LINE_WIDTH / 2 ? LINE_WIDTH - margin : LINE_WIDTH / 2;
        size_t fold = fold_of(rest, (size_t)width);
        buffer_printf(page->out, "%*s%.*s\n", margin, "", (int)fold, rest.start);
        rest = text_after(rest, fold + (fold < rest.length));
    }
    page->line->length = 0;
    mind_results(page->work);
}

static void write_number(struct buffer *line, int64_t ply, bool starts_line)
{
    if (!starts_line)
        buffer_add_char(line, ' ');
    if (ply % 2 == 0 || starts_line) {
        buffer_add_number(line, (uint64_t)ply / 2 + 1);
        buffer_add_string(line, ply % 2 == 0 ? ". " : "... ");
    }
}

/* Each of several keys, tries or refutations has its own mark. */
static void write_marked(struct buffer *line, const char *label, const char *mark)
{
    for (const char *end; (end = strstr(label, OR)); label = end + strlen(OR))
        buffer_printf(line, "%.*s%s" OR, (int)(end - label), label, mark);
    buffer_add_string(line, label);
    buffer_add_string(line, mark);
}

/* Whether the turn is what the label's first head and first tail spell. */
static bool is_spelt_first(const char *san, const char *label)
{
    size_t head = strcspn(san, ",");
    label += *label == '(';
    if (strncmp(label, san, head) != 0 || !strchr(" ,", label[head]))
        return false;
    if (san[head] == '\0')
        return label[head] == ' ';
    const char *tails = strchr(label, ',') + 1;
    size_t tail = strcspn(san + head + 1, "+#");
    tails += *tails == '(';
    return strncmp(tails, san + head + 1, tail) == 0 && strchr(" )+#", tails[tail]);
}

/* Play follows a group's first turn, which must be plain to see wherever that matters. */
static void write_group(struct buffer *line, const struct node *node)
{
    static const char *const marks[] = {[PLAIN_TURN] = "",  [KEY] = "!",   [TRY] = "?",
                                        [REFUTATION] = "!", [THREAT] = "", [DUAL] = ""};
    const struct node *reply = node->replies;
    bool has_sequel =
        node->threats || (reply && (reply->next || reply->count > 1 || reply->replies));
    size_t length = strlen(node->san);
    bool leads = strncmp(node->label, node->san, length) == 0 &&
                 strncmp(node->label + length, OR, strlen(OR)) == 0;
    if (leads && (node->role == THREAT || node->role == DUAL) && (reply || node->threats)) {
        buffer_printf(line, "%s [%s %s]", node->san, node->role == DUAL ? "dual:" : "or",
                      node->label + length + strlen(OR));
        return;
    }
    write_marked(line, node->label, marks[node->role]);
    if (node->role == DUAL)
        buffer_add_string(line, " [dual]");
    if (node->count > 1 && has_sequel && !is_spelt_first(node->san, node->label))
        buffer_printf(line, " [as %s]", node->san);
}

static void write_turns(struct buffer *line, const struct node *node, int64_t ply, bool starts_line)
{
    write_number(line, ply, starts_line);
    write_group(line, node);
    if (node->short_by > 0)
        buffer_add_string(line, " [short]");
    if (node->ending == FK_STALEMATE)
        buffer_add_string(line, " stalemate");
    if (node->ending == FK_NO_STEP)
        buffer_add_string(line, " [leaves no step]");
}

bool write_main_line(struct buffer *out, const struct node *node, int64_t ply)
{
    bool is_abridged = node->is_abridged;
    write_turns(out, node, ply, true);
    while (node->replies) {
        node = node->replies;
        is_abridged |= node->is_abridged;
        write_turns(out, node, ++ply, false);
    }
    if (!node->threats)
        return is_abridged;
    buffer_add_string(out, " threat: ");
    return write_main_line(out, node->threats, ply + 2) || is_abridged;
}

/* Whether the play is one line, with nothing to say on the way. */
static bool is_straight(const struct node *node)
{
    while (node && !node->next && !(node->threats && node->replies) && !node->is_zugzwang)
        node = node->replies ? node->replies : node->threats;
    return !node;
}

static void write_branches(struct page *page, const struct node *node, int ply, int level,
                           const char *lead);

static bool goes_on_in_line(const struct node *node)
{
    bool begins_phase = node->role == KEY || node->role == TRY;
    return node->replies && !node->replies->next && !node->threats && !node->is_zugzwang &&
           !begins_phase;
}

static void write_branch(struct page *page, const struct node *node, int ply, int level)
{
    bool is_abridged = node->is_abridged;
    write_turns(page->line, node, ply, true);
    while (goes_on_in_line(node)) {
        node = node->replies;
        is_abridged |= node->is_abridged;
        write_turns(page->line, node, ++ply, false);
    }
    if (node->is_zugzwang)
        buffer_add_string(page->line, " zugzwang");
    bool has_brief_threat = node->threats && is_straight(node->threats);
    if (has_brief_threat) {
        buffer_add_string(page->line, " threat: ");
        is_abridged |= write_main_line(page->line, node->threats, ply + 2);
    }
    if (is_abridged)
        buffer_add_string(page->line, " etc.");
    end_line(page, level);
    if (!has_brief_threat)
        write_branches(page, node->threats, ply + 2, level + 1, "threat: ");
    write_branches(page, node->replies, ply + 1, level + 1, "");
}

static void write_branches(struct page *page, const struct node *node, int ply, int level,
                           const char *lead)
{
    for (; node; node = node->next) {
        buffer_add_string(page->line, node->role == REFUTATION ? "but " : lead);
        write_branch(page, node, ply, level);
    }
}

/* Each solution has a line to itself. `path` holds the `length` turns that led here. */
static void write_help_lines(struct page *page, const struct node *node, const struct node **path,
                             int length, int first_ply, int level)
{
    for (; node; node = node->next) {
        path[length] = node;
        write_help_lines(page, node->replies, path, length + 1, first_ply, level);
        if (node->replies)
            continue;
        for (int i = 0; i <= length; i++)
            write_turns(page->line, path[i], first_ply + i, i == 0);
        end_line(page, level);
    }
}

static void write_help_play(struct page *page, const struct node *lines, int plies, int level,
                            bool has_unlisted)
{
    const struct node *path[FK_DEEPEST];
    write_help_lines(page, lines, path, 0, plies % 2, level);
    if (has_unlisted) {
        buffer_add_string(page->line, "and more, which --keys lists");
        end_line(page, level);
    }
}

static void write_set_play(struct page *page, const struct answer *answer)
{
    if (!answer->set_play) {
        if (answer->limit == NO_LIMIT)
            buffer_add_string(page->out, "No set play.\n\n");
        return;
    }
    buffer_add_string(page->out, "Set play:\n");
    if (answer->claim.stipulation.genre == FK_HELP)
        write_help_play(page, answer->set_play, answer->claim.plies - 1, 1,
                        answer->has_unlisted_set_play);
    else
        write_branches(page, answer->set_play, 1, 1, "");
    buffer_add_char(page->out, '\n');
}

static void write_tries(struct page *page, const struct answer *answer)
{
    if (!answer->tries) {
        if (answer->limit == NO_LIMIT)
            buffer_add_string(page->out, "No tries.\n\n");
        return;
    }
    buffer_add_string(page->out, "Tries:\n");
    write_branches(page, answer->tries, 0, 1, "");
    buffer_add_char(page->out, '\n');
}

/* The FEN's third and fourth fields, which a FEN that stops short leaves to be assumed. */
static void write_rights(struct buffer *out, const char *fen)
{
    const char *rights = strchr(strchr(fen, ' ') + 1, ' ') + 1;
    const char *crossed = strchr(rights, ' ') + 1;
    if (*rights == '-')
        buffer_add_string(out, "Rights: none");
    else
        buffer_printf(out, "Rights: %.*s", (int)strcspn(rights, " "), rights);
    if (*crossed != '-')
        buffer_printf(out, "; en passant on %.*s", (int)strcspn(crossed, " "), crossed);
    buffer_add_char(out, '\n');
}

static void write_heading(struct buffer *out, const struct answer *answer, bool wants_diagram)
{
    const struct problem *problem = answer->problem;
    const struct fk_position *position = &problem->position;
    char fen[FK_FEN_SIZE], name[STIPULATION_SIZE];
    fk_write_fen(position, fen);
    buffer_add_text(out, problem->id);
    buffer_printf(out, "%s%s\n", problem->id.length > 0 ? "\n" : "", fen);
    if (wants_diagram) {
        buffer_add_char(out, '\n');
        write_text_board(out, position);
        buffer_add_char(out, '\n');
    }
    if (problem->claim.plies > 0)
        buffer_add_string(out, write_stipulation(answer->claim, name));
    else if (answer->keys)
        buffer_printf(out, "%s, the shortest mate", write_stipulation(answer->claim, name));
    else
        buffer_add_string(out, "The shortest mate");
    buffer_printf(out, " in %s; %s starts\n", fk_facts_of(position->variant)->name,
                  fk_name_of_side(position->side));
    write_rights(out, fen);
    write_text_holdings(out, position);
    buffer_add_char(out, '\n');
}

void write_answer_as_text(struct work *work, const struct answer *answer)
{
    const struct solve_settings *settings = work->settings;
    struct page page = {.work = work, .out = &work->report->results, .line = &work->spelling};
    bool is_help = answer->claim.stipulation.genre == FK_HELP;
    page.line->length = 0;
    write_heading(page.out, answer, settings->wants_diagram);
    if (settings->wants_set_play)
        write_set_play(&page, answer);
    if (settings->wants_tries && !is_help)
        write_tries(&page, answer);
    if (is_help)
        write_help_play(&page, answer->play, answer->claim.plies, 0, answer->has_unlisted);
    else
        write_branches(&page, answer->play, 0, 0, "");
    buffer_add_string(page.out, answer->play ? "\n" : "");
    write_verdict(page.out, answer);
    buffer_add_string(page.out, settings->fen ? "\n" : "\n\n");
}
