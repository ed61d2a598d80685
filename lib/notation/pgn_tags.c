/* The tags that have a meaning, and their order in export format. */
#include <string.h>
#include <strings.h>

#include "fairykit/builder.h"
#include "kernel/variant.h"
#include "notation/pgn_game.h"
#include "notation/pgn_words.h"

enum { ROSTER_SIZE = FK_TAG_RESULT + 1 };

static const struct {
    struct fk_text name, unknown;
} known_tags[FK_TAG_OTHER] = {
    [FK_TAG_EVENT] = {{"Event", 5}, {"?", 1}},         [FK_TAG_SITE] = {{"Site", 4}, {"?", 1}},
    [FK_TAG_DATE] = {{"Date", 4}, {"????.??.??", 10}}, [FK_TAG_ROUND] = {{"Round", 5}, {"?", 1}},
    [FK_TAG_WHITE] = {{"White", 5}, {"?", 1}},         [FK_TAG_BLACK] = {{"Black", 5}, {"?", 1}},
    [FK_TAG_RESULT] = {{"Result", 6}, {"*", 1}},       [FK_TAG_VARIANT] = {{"Variant", 7}, {"", 0}},
    [FK_TAG_SET_UP] = {{"SetUp", 5}, {"1", 1}},        [FK_TAG_FEN] = {{"FEN", 3}, {"", 0}},
};

static bool is_named(struct fk_text text, struct fk_text name)
{
    return text.length == name.length && (memcmp(text.start, name.start, name.length) == 0 ||
                                          strncasecmp(text.start, name.start, name.length) == 0);
}

/* The only role that a name with this length and first letter could have. */
static enum fk_tag_role likely_role(struct fk_text name)
{
    switch (name.length > 0 ? *name.start | ('a' ^ 'A') : 0) {
    case 'e':
        return FK_TAG_EVENT;
    case 's':
        return name.length == 4 ? FK_TAG_SITE : FK_TAG_SET_UP;
    case 'd':
        return FK_TAG_DATE;
    case 'r':
        return name.length == 5 ? FK_TAG_ROUND : FK_TAG_RESULT;
    case 'w':
        return FK_TAG_WHITE;
    case 'b':
        return FK_TAG_BLACK;
    case 'v':
        return FK_TAG_VARIANT;
    default:
        return FK_TAG_FEN;
    }
}

enum fk_tag_role fk_role_of_tag(struct fk_text name)
{
    enum fk_tag_role role = likely_role(name);
    return is_named(name, known_tags[role].name) ? role : FK_TAG_OTHER;
}

const struct fk_tag *fk_find_tag(const struct fk_game *game, const char *name)
{
    struct fk_text wanted = fk_text_of(name);
    for (size_t i = 0; i < game->tag_count; i++)
        if (is_named(game->tags[i].name, wanted))
            return &game->tags[i];
    return NULL;
}

static struct fk_tag known_tag(enum fk_tag_role role)
{
    return (struct fk_tag){known_tags[role].name, known_tags[role].unknown, 0, role};
}

/* Fills in Variant and FEN, and says in `owed` which of them and SetUp the game needs. */
static bool describe_start(struct fk_game *game, struct fk_tag *tags, bool *owed)
{
    const struct fk_variant *variant = game->start.variant;
    const struct fk_facts *facts = fk_facts_of(variant);
    bool is_spelt = game->variant_name.length > 0;
    const char *name = variant->rules->tag ? variant->rules->tag : facts->name;
    tags[FK_TAG_VARIANT].value = is_spelt ? game->variant_name : fk_text_of(name);
    owed[FK_TAG_VARIANT] = is_spelt || variant != fk_builtin_variant(0);
    if (game->has_usual_start && !fk_is_shuffled(variant))
        return true;
    char *fen = reserve_text(game, FK_FEN_SIZE);
    if (!fen)
        return false;
    tags[FK_TAG_FEN].value = game->start_fen.length > 0
                                 ? game->start_fen
                                 : keep_text(game, fk_write_fen(&game->start, fen));
    /* A problem with no FEN is posed where its turns end. */
    owed[FK_TAG_SET_UP] = owed[FK_TAG_FEN] = fk_is_shuffled(variant) ||
                                             !fk_text_is(tags[FK_TAG_FEN].value, facts->start) ||
                                             fk_find_tag(game, "Stipulation");
    return true;
}

/* Takes the roster's tags out of the game into `known`. Those about the start keep their places,
 * and so does a second tag of the roster's, unless it only repeats the first. */
static void sift_tags(struct fk_game *game, struct fk_tag *known, bool *owed)
{
    size_t kept = 0;
    unsigned seen = 0;
    for (size_t i = 0; i < game->tag_count; i++) {
        struct fk_tag tag = game->tags[i];
        if (tag.role < FK_TAG_RESULT && seen >> tag.role & 1) {
            if (!is_same_text(tag.value, known[tag.role].value))
                game->tags[kept++] = tag;
        } else if (tag.role < FK_TAG_RESULT) {
            seen |= 1U << tag.role;
            known[tag.role].value = tag.value;
            known[tag.role].offset = tag.offset;
        } else if (tag.role == FK_TAG_OTHER) {
            game->tags[kept++] = tag;
        } else if (owed[tag.role]) {
            game->tags[kept++] = known[tag.role];
            owed[tag.role] = false;
        }
    }
    game->tag_count = kept;
}

static void insert_tags(struct fk_game *game, size_t index, const struct fk_tag *tags, size_t count)
{
    struct fk_tag *gap = game->tags + index;
    memmove(gap + count, gap, (game->tag_count - index) * sizeof *gap);
    memcpy(gap, tags, count * sizeof *gap);
    game->tag_count += count;
}

static size_t index_of_set_up(const struct fk_game *game)
{
    size_t index = 0;
    while (index < game->tag_count && game->tags[index].role != FK_TAG_SET_UP &&
           game->tags[index].role != FK_TAG_FEN)
        index++;
    return index;
}

bool fk_complete_tags(struct fk_game *game, bool wants_roster)
{
    struct fk_tag known[FK_TAG_OTHER];
    bool owed[FK_TAG_OTHER] = {false};
    for (enum fk_tag_role role = FK_TAG_EVENT; role < FK_TAG_OTHER; role++)
        known[role] = known_tag(role);
    known[FK_TAG_RESULT].value = fk_text_of(fk_name_of_result(game->result));
    if (!reserve_tags(game, FK_TAG_OTHER) || !describe_start(game, known, owed))
        return false;

    sift_tags(game, known, owed);
    if (owed[FK_TAG_VARIANT])
        insert_tags(game, index_of_set_up(game), &known[FK_TAG_VARIANT], 1);
    if (owed[FK_TAG_SET_UP])
        insert_tags(game, index_of_set_up(game), &known[FK_TAG_SET_UP], 1);
    if (owed[FK_TAG_FEN])
        insert_tags(game, game->tag_count, &known[FK_TAG_FEN], 1);
    if (wants_roster)
        insert_tags(game, 0, known, ROSTER_SIZE);
    return true;
}
