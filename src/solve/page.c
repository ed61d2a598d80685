/* Folding lines, and the play against a defender. */
#include "solve/page.h"

#include "text.h"

enum { INDENT = 4, HANGING_INDENT = 8, LINE_WIDTH = 100 };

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

void end_line(struct page *page, int level)
{
    struct fk_text rest = buffer_text(page->line);
    for (int margin = level * INDENT; rest.length > 0; margin = level * INDENT + HANGING_INDENT) {
        int width = margin < LINE_WIDTH / 2 ? LINE_WIDTH - margin : LINE_WIDTH / 2;
        size_t fold = fold_of(rest, (size_t)width);
        buffer_printf(page->out, "%*s%.*s\n", margin, "", (int)fold, rest.start);
        page->printed++;
        rest = text_after(rest, fold + (fold < rest.length));
    }
    page->line->length = 0;
    mind_results(page->work);
}

static void write_number(struct buffer *line, int ply, bool starts_line)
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
    for (const char *end; (end = strstr(label, FK_OR)); label = end + strlen(FK_OR))
        buffer_printf(line, "%.*s%s" FK_OR, (int)(end - label), label, mark);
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
static void write_group(struct buffer *line, const struct fk_node *node)
{
    static const char *const marks[] = {
        [FK_PLAIN_TURN] = "",  [FK_KEY] = "!",   [FK_TRY] = "?", [FK_PASS] = "",
        [FK_REFUTATION] = "!", [FK_THREAT] = "", [FK_DUAL] = ""};
    const struct fk_node *reply = node->replies;
    bool has_sequel =
        node->threats || (reply && (reply->next || reply->count > 1 || reply->replies));
    size_t length = strlen(node->san);
    bool leads = strncmp(node->label, node->san, length) == 0 &&
                 strncmp(node->label + length, FK_OR, strlen(FK_OR)) == 0;
    if (leads && (node->role == FK_THREAT || node->role == FK_DUAL) && (reply || node->threats)) {
        buffer_printf(line, "%s [%s %s]", node->san, node->role == FK_DUAL ? "dual:" : "or",
                      node->label + length + strlen(FK_OR));
        return;
    }
    write_marked(line, node->label, marks[node->role]);
    if (node->role == FK_DUAL)
        buffer_add_string(line, " [dual]");
    if (node->count > 1 && has_sequel && !is_spelt_first(node->san, node->label))
        buffer_printf(line, " [as %s]", node->san);
}

void write_turns(struct buffer *line, const struct fk_node *node)
{
    write_group(line, node);
    if (node->short_by > 0)
        buffer_add_string(line, " [short]");
    if (node->ending == FK_STALEMATE)
        buffer_add_string(line, " stalemate");
    if (node->ending == FK_NO_STEP)
        buffer_add_string(line, " [leaves no step]");
}

static void write_numbered(struct buffer *line, const struct fk_node *node, int ply,
                           bool starts_line)
{
    write_number(line, ply, starts_line);
    write_turns(line, node);
}

/* Adds the node's first line of play. Returns whether any of it is abridged. */
static bool write_main_line(struct buffer *out, const struct fk_node *node, int ply)
{
    bool is_abridged = node->is_abridged;
    write_numbered(out, node, ply, true);
    while (node->replies) {
        node = node->replies;
        is_abridged |= node->is_abridged;
        write_numbered(out, node, ++ply, false);
    }
    if (!node->threats)
        return is_abridged;
    buffer_add_string(out, " threat: ");
    return write_main_line(out, node->threats, ply + 2) || is_abridged;
}

/* Whether the play is one line, with nothing to say on the way. */
static bool is_straight(const struct fk_node *node)
{
    while (node && !node->next && !(node->threats && node->replies) && !node->is_zugzwang)
        node = node->replies ? node->replies : node->threats;
    return !node;
}

static void write_branches(struct page *page, const struct fk_node *node, int ply, int level,
                           const char *lead);

static bool goes_on_in_line(const struct fk_node *node)
{
    bool begins_phase = node->role == FK_KEY || node->role == FK_TRY;
    return node->replies && !node->replies->next && !node->threats && !node->is_zugzwang &&
           !begins_phase;
}

static void write_branch(struct page *page, const struct fk_node *node, int ply, int level)
{
    bool is_abridged = node->is_abridged;
    write_numbered(page->line, node, ply, true);
    while (goes_on_in_line(node)) {
        node = node->replies;
        is_abridged |= node->is_abridged;
        write_numbered(page->line, node, ++ply, false);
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

static void write_branches(struct page *page, const struct fk_node *node, int ply, int level,
                           const char *lead)
{
    for (; node; node = node->next) {
        buffer_add_string(page->line, node->role == FK_REFUTATION ? "but " : lead);
        write_branch(page, node, ply, level);
    }
}

void write_tree(struct page *page, const struct fk_node *nodes, int ply, int level)
{
    write_branches(page, nodes, ply, level, "");
}
