#include "solve/label.h"

#include <stdlib.h>

#include "text.h"

enum { LONGEST_LIST = 8, MOST_PHRASES = 40, MOST_COMPOUND_PHRASES = 8 };

struct name {
    struct name *next;
    const char *text;
};

struct names {
    struct name *first, *last;
    size_t count;
};

/* Heads that have the same tails; or, with no tails, one simple turn. */
struct phrase {
    struct phrase *next;
    struct names heads;
    const char *tails;
    size_t turns;
};

struct labelling {
    struct work *work;
    const struct fk_position *position;
    bool is_abridged;
    struct phrase *phrases;
};

struct fk_text name_turn(const struct work *work, const struct fk_position *position,
                         const struct turn *turn, char out[FK_TURN_SIZE])
{
    struct fk_position played;
    struct fk_turn unpacked;
    fk_copy(&played, position);
    unpack_turn(turn, &unpacked);
    return (struct fk_text){out, fk_play_san(&played, &unpacked, work->settings->letters, out)};
}

static void add_name(struct arena *scratch, struct names *names, struct fk_text text)
{
    struct name *name = arena_take(scratch, sizeof *name);
    name->text = arena_copy(scratch, text);
    *(names->last ? &names->last->next : &names->first) = name;
    names->last = name;
    names->count++;
}

/* In brackets, unless it is one name with no `lead`. */
static void spell_names(const struct labelling *labelling, const char *lead,
                        const struct names *names)
{
    struct buffer *out = &labelling->work->spelling;
    bool has_brackets = names->count > 1 || *lead;
    bool is_cut = labelling->is_abridged && names->count > LONGEST_LIST + 2;
    size_t shown = is_cut ? LONGEST_LIST : names->count;
    buffer_add_string(out, has_brackets ? "(" : "");
    buffer_add_string(out, lead);
    const struct name *name = names->first;
    for (size_t i = 0; i < shown; i++, name = name->next) {
        buffer_add_string(out, i > 0 ? " " : "");
        buffer_add_string(out, name->text);
    }
    if (is_cut)
        buffer_printf(out, " and %zu more", names->count - shown);
    buffer_add_string(out, has_brackets ? ")" : "");
}

/* Sorts the steps that may follow one head into a family's tails and the others. */
struct tails {
    struct work *work;
    struct fk_position after_head;
    const struct turn *family;
    size_t family_size;
    struct names inside, outside;
};

static bool is_tail_of(const struct turn *family, size_t size, struct fk_step step)
{
    for (; size > 0; size--, family = family->next)
        if (same_step(family->steps[family->count - 1], step))
            return true;
    return false;
}

static bool sort_tail(void *context, struct fk_step step)
{
    struct tails *tails = context;
    if (step.type == FK_STOP)
        return true;
    char text[FK_TURN_SIZE];
    size_t length = fk_write_step(&tails->after_head, step, tails->work->settings->letters, text);
    bool is_inside = is_tail_of(tails->family, tails->family_size, step);
    add_name(&tails->work->scratch, is_inside ? &tails->inside : &tails->outside,
             (struct fk_text){text, length});
    return true;
}

/* '#' or '+' where every turn of the family has that mark, and otherwise 0. */
static char common_mark(const struct tails *tails)
{
    char mark = '#';
    const struct turn *turn = tails->family;
    for (size_t i = 0; i < tails->family_size; i++, turn = turn->next) {
        struct fk_position after;
        fk_copy(&after, &tails->after_head);
        fk_play_step_unchecked(&after, turn->steps[turn->count - 1]);
        if (!after.in_check)
            return 0;
        if (fk_ending_of(&after) == FK_PLAYING)
            mark = '+';
    }
    return mark;
}

static const char *spell_tails(struct labelling *labelling, const struct turn *family, size_t size)
{
    struct work *work = labelling->work;
    struct tails tails = {.work = work, .family = family, .family_size = size};
    fk_copy(&tails.after_head, labelling->position);
    for (int i = 0; i < family->count - 1; i++)
        fk_play_step_unchecked(&tails.after_head, family->steps[i]);

    size_t mark = work->scratch.used;
    fk_each_step(&tails.after_head, sort_tail, &tails);
    work->spelling.length = 0;
    if (tails.inside.count <= tails.outside.count + 2) {
        spell_names(labelling, "", &tails.inside);
    } else {
        buffer_add_char(&work->spelling, '~');
        if (tails.outside.count > 0)
            spell_names(labelling, "not ", &tails.outside);
    }
    char check = common_mark(&tails);
    buffer_add(&work->spelling, &check, check != 0);
    arena_rewind(&work->scratch, mark);
    return arena_copy(&work->scratch, buffer_text(&work->spelling));
}

static struct phrase *phrase_for(struct labelling *labelling, const char *tails)
{
    struct phrase **link = &labelling->phrases;
    for (; *link; link = &(*link)->next)
        if (tails && (*link)->tails && strcmp(tails, (*link)->tails) == 0)
            return *link;
    *link = arena_take(&labelling->work->scratch, sizeof **link);
    (*link)->tails = tails;
    return *link;
}

/* Returns the turn after the family. */
static const struct turn *add_family(struct labelling *labelling, const struct turn *family)
{
    size_t size = 1;
    const struct turn *rest = family->next;
    for (; rest && same_head(family, rest); rest = rest->next)
        size++;

    char san[FK_TURN_SIZE];
    struct fk_text head = name_turn(labelling->work, labelling->position, family, san);
    const char *comma = is_compound(family) ? strrchr(san, ',') : NULL;
    if (comma)
        head.length = (size_t)(comma - san);
    struct phrase *phrase =
        phrase_for(labelling, comma ? spell_tails(labelling, family, size) : NULL);
    add_name(&labelling->work->scratch, &phrase->heads, head);
    phrase->turns += comma ? size : 1;
    return comma ? rest : family->next;
}

static void spell_phrases(const struct labelling *labelling)
{
    struct buffer *out = &labelling->work->spelling;
    size_t spelt = 0, compounds = 0, left_out = 0;
    out->length = 0;
    for (const struct phrase *phrase = labelling->phrases; phrase; phrase = phrase->next) {
        compounds += phrase->tails != NULL;
        bool is_surplus = phrase->tails ? compounds > MOST_COMPOUND_PHRASES : spelt >= MOST_PHRASES;
        if (labelling->is_abridged && is_surplus) {
            left_out += phrase->turns;
            continue;
        }
        buffer_add_string(out, spelt++ > 0 ? OR : "");
        spell_names(labelling, "", &phrase->heads);
        if (phrase->tails)
            buffer_printf(out, ",%s", phrase->tails);
    }
    if (left_out > 0)
        buffer_printf(out, " and %zu more", left_out);
}

static void spell_list(struct work *work, const struct fk_position *position,
                       const struct turn *turns)
{
    work->spelling.length = 0;
    for (const struct turn *turn = turns; turn; turn = turn->next) {
        char san[FK_TURN_SIZE];
        buffer_add_text(&work->spelling, name_turn(work, position, turn, san));
        buffer_add_string(&work->spelling, turn->next ? " " : "");
    }
}

struct fk_text label_turns(struct work *work, const struct fk_position *position,
                           const struct turn *turns, enum label_form form)
{
    if (form == PLAIN_LIST || !turns->next) {
        spell_list(work, position, turns);
        return buffer_text(&work->spelling);
    }
    size_t mark = work->scratch.used;
    struct labelling labelling = {work, position, form == ABRIDGED_LABEL, NULL};
    while (turns)
        turns = add_family(&labelling, turns);
    spell_phrases(&labelling);
    arena_rewind(&work->scratch, mark);
    return buffer_text(&work->spelling);
}
