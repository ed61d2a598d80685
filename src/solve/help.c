#include "solve/help.h"

/* Nodes, of which a line has at least one to itself. */
enum { USUAL_ROOM = 1 << 10, MOST_ROOM = 1 << 15 };

enum { MEMOS = 1 << 14 };

/* The bird's squares lead to the same positions in very many ways. */
struct memo {
    struct fk_key key; /* of the position and the ideas that led to it */
    uint64_t count[2]; /* an fk_count, which an arena does not align */
};

struct ply {
    const struct fk_position *position;
    const struct turn *turn;
    struct node *node, *last_reply; /* once a listed line has this turn */
};

struct walk {
    struct work *work;
    void (*reach)(struct walk *walk, int length, uint64_t ideas);
    struct ply line[FK_DEEPEST];
    bool has_written;

    struct help_play *play;
    int plies;
    struct node *last_line;
    size_t room, nodes;
    struct memo *memos; /* in a game with a bird, as is the next */
    uint64_t *seen;     /* the ideas of the listed lines, in 2 * room slots */
};

static fk_count walk_keys(struct walk *walk, const struct fk_position *position, int depth,
                          int plies, const struct turn *keys, uint64_t ideas);

static fk_count walk_on(struct walk *walk, const struct fk_position *position, int depth, int plies,
                        uint64_t ideas)
{
    struct memo *memo = NULL, sought = {0};
    fk_count count;
    if (walk->memos) {
        sought.key = fk_key_of(position);
        sought.key.low ^= ideas;
        memo = &walk->memos[sought.key.low % MEMOS];
        if (memo->key.low == sought.key.low && memo->key.high == sought.key.high) {
            memcpy(&count, memo->count, sizeof count);
            return count;
        }
    }
    size_t mark = walk->work->scratch.used;
    count = walk_keys(walk, position, depth, plies, list_keys(walk->work, position, plies), ideas);
    arena_rewind(&walk->work->scratch, mark);
    if (memo) {
        memcpy(sought.count, &count, sizeof count);
        *memo = sought;
    }
    return count;
}

static fk_count walk_keys(struct walk *walk, const struct fk_position *position, int depth,
                          int plies, const struct turn *keys, uint64_t ideas)
{
    fk_count count = 0;
    for (const struct turn *key = keys; key && goes_on(walk->work); key = key->next) {
        struct fk_position after;
        walk->line[depth] = (struct ply){.position = position, .turn = key};
        if (plies > 1)
            play_turn(&after, position, key);
        fk_count more = 1;
        if (plies > 1 && fk_ending_of(&after) == FK_PLAYING)
            more = walk_on(walk, &after, depth + 1, plies - 1, digest_idea(ideas, key));
        else
            walk->reach(walk, depth + 1, digest_idea(ideas, key));
        if (__builtin_add_overflow(count, more, &count))
            reach_limit(walk->work, MEMORY_LIMIT);
    }
    return count;
}

static uint64_t *slot_for(const struct walk *walk, uint64_t ideas)
{
    size_t slot = ideas % (2 * walk->room);
    while (walk->seen[slot] != 0 && walk->seen[slot] != ideas)
        slot = (slot + 1) % (2 * walk->room);
    return &walk->seen[slot];
}

static void add_node(struct walk *walk, int depth)
{
    struct ply *ply = &walk->line[depth];
    struct node **first = depth > 0 ? &ply[-1].node->replies : &walk->play->lines;
    struct node **last = depth > 0 ? &ply[-1].last_reply : &walk->last_line;
    ply->node = new_single_node(walk->work, ply->position, ply->turn);
    *(*last ? &(*last)->next : first) = ply->node;
    *last = ply->node;
    walk->nodes++;
}

static void list_line(struct walk *walk, int length, uint64_t ideas)
{
    struct help_play *play = walk->play;
    if (length < play->fewest_plies)
        play->fewest_plies = length;
    uint64_t *slot = walk->seen ? slot_for(walk, ideas) : NULL;
    if (slot && *slot != 0)
        return;
    if (walk->nodes >= walk->room) {
        play->has_unlisted = true;
        return;
    }
    if (slot)
        *slot = ideas;
    for (int depth = 0; depth < length; depth++)
        if (!walk->line[depth].node)
            add_node(walk, depth);
    walk->line[length - 1].node->short_by = (uint8_t)((walk->plies - length) / 2);
    play->listed++;
}

void find_help_play(struct work *work, const struct fk_position *position, int plies,
                    const struct turn *keys, struct help_play *play)
{
    bool is_brief = work->settings->layout == AS_TEXT && !work->settings->wants_every_defence;
    struct walk walk = {.work = work, .reach = list_line, .play = play, .plies = plies};
    size_t mark = work->scratch.used;
    walk.room = is_brief ? USUAL_ROOM : MOST_ROOM;
    if (keys && fk_facts_of(position->variant)->bird) {
        walk.memos = arena_take(&work->scratch, MEMOS * sizeof *walk.memos);
        walk.seen = arena_take(&work->scratch, 2 * walk.room * sizeof *walk.seen);
    }
    *play = (struct help_play){.fewest_plies = plies};
    play->solutions = walk_keys(&walk, position, 0, plies, keys, 0);
    arena_rewind(&work->scratch, mark);
}

static void write_line(struct walk *walk, int length, uint64_t ideas)
{
    (void)ideas;
    struct buffer *out = &walk->work->report->results;
    buffer_add_string(out, walk->has_written ? " | " : "");
    for (int depth = 0; depth < length; depth++) {
        buffer_add_string(out, depth > 0 ? " " : "");
        buffer_add_string(out, walk->line[depth].turn->coordinates);
    }
    walk->has_written = true;
    mind_results(walk->work);
}

fk_count write_help_keys(struct work *work, const struct fk_position *position,
                         const struct turn *keys)
{
    struct walk walk = {.work = work, .reach = write_line};
    return walk_keys(&walk, position, 0, work->claim.plies, keys, 0);
}
