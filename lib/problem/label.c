#include "problem/label.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_LIST = 8, MOST_PHRASES = 40, MOST_COMPOUND_PHRASES = 8 };

/* Pieces of text, in the scratch memory. */
struct names {
    struct name {
        struct name *next;
        char text[];
    } * first, *last;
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
    struct fk_study *study;
    const struct fk_position *position;
    bool is_abridged;
    struct phrase *phrases;
};

static void add_name(const struct labelling *labelling, struct names *names, const char *text)
{
    size_t size = strlen(text) + 1;
    struct name *name = fk_arena_take(&labelling->study->scratch, sizeof *name + size);
    memcpy(name->text, text, size);
    *(names->last ? &names->last->next : &names->first) = name;
    names->last = name;
    names->count++;
}

static void add_surplus(const struct labelling *labelling, struct names *out, size_t surplus)
{
    char text[sizeof " and 18446744073709551615 more"];
    (void)snprintf(text, sizeof text, " and %zu more", surplus);
    add_name(labelling, out, surplus > 0 ? text : "");
}

static const char *join(struct arena *arena, const struct names *names)
{
    size_t length = 0;
    for (const struct name *name = names->first; name; name = name->next)
        length += strlen(name->text);
    char *text = fk_arena_take(arena, length + 1);
    char *end = text;
    for (const struct name *name = names->first; name; name = name->next)
        end = stpcpy(end, name->text);
    return text;
}

static void name_turn(const struct labelling *labelling, const struct fk_turn_list *turn,
                      char out[FK_TURN_SIZE])
{
    struct fk_position played;
    struct fk_turn unpacked;
    fk_copy(&played, labelling->position);
    fk_unpack_turn(turn, &unpacked);
    fk_play_san(&played, &unpacked, labelling->study->request.letters, out);
}

/* In brackets, unless it is one name with no `lead`. */
static void spell_names(const struct labelling *labelling, struct names *out, const char *lead,
                        const struct names *names)
{
    bool has_brackets = names->count > 1 || *lead;
    bool is_cut = labelling->is_abridged && names->count > LONGEST_LIST + 2;
    size_t shown = is_cut ? LONGEST_LIST : names->count;
    add_name(labelling, out, has_brackets ? "(" : "");
    const struct name *name = names->first;
    for (size_t i = 0; i < shown; i++, name = name->next) {
        add_name(labelling, out, i > 0 ? " " : lead);
        add_name(labelling, out, name->text);
    }
    add_surplus(labelling, out, names->count - shown);
    add_name(labelling, out, has_brackets ? ")" : "");
}

/* Sorts the steps that may follow one head into a family's tails and the others. */
struct tails {
    const struct labelling *labelling;
    struct fk_position after_head;
    const struct fk_turn_list *family;
    size_t family_size;
    struct names inside, outside;
};

static bool is_tail_of(const struct fk_turn_list *family, size_t size, struct fk_step step)
{
    for (; size > 0; size--, family = family->next)
        if (fk_same_step(family->steps[family->count - 1], step))
            return true;
    return false;
}

static bool sort_tail(void *context, struct fk_step step)
{
    struct tails *tails = context;
    if (step.type == FK_STOP)
        return true;
    char text[FK_TURN_SIZE];
    fk_write_step(&tails->after_head, step, tails->labelling->study->request.letters, text);
    bool is_inside = is_tail_of(tails->family, tails->family_size, step);
    add_name(tails->labelling, is_inside ? &tails->inside : &tails->outside, text);
    return true;
}

/* "#" or "+" where every turn of the family has that mark. */
static const char *common_mark(const struct tails *tails)
{
    const char *mark = "#";
    const struct fk_turn_list *turn = tails->family;
    for (size_t i = 0; i < tails->family_size; i++, turn = turn->next) {
        struct fk_position after;
        fk_copy(&after, &tails->after_head);
        fk_play_step_unchecked(&after, turn->steps[turn->count - 1]);
        if (!after.in_check)
            return "";
        if (fk_ending_of(&after) == FK_PLAYING)
            mark = "+";
    }
    return mark;
}

/* The result is in the kept memory. */
static const char *spell_tails(const struct labelling *labelling, const struct fk_turn_list *family,
                               size_t size)
{
    struct fk_study *study = labelling->study;
    struct tails tails = {.labelling = labelling, .family = family, .family_size = size};
    fk_copy(&tails.after_head, labelling->position);
    for (int i = 0; i < family->count - 1; i++)
        fk_play_step_unchecked(&tails.after_head, family->steps[i]);

    size_t mark = study->scratch.used;
    struct names out = {0};
    fk_each_step(&tails.after_head, sort_tail, &tails);
    if (tails.inside.count <= tails.outside.count + 2) {
        spell_names(labelling, &out, "", &tails.inside);
    } else {
        add_name(labelling, &out, "~");
        if (tails.outside.count > 0)
            spell_names(labelling, &out, "not ", &tails.outside);
    }
    add_name(labelling, &out, common_mark(&tails));
    const char *text = join(&study->kept, &out);
    fk_arena_rewind(&study->scratch, mark);
    return text;
}

static struct phrase *phrase_for(struct labelling *labelling, const char *tails)
{
    struct phrase **link = &labelling->phrases;
    for (; *link; link = &(*link)->next)
        if (tails && (*link)->tails && strcmp(tails, (*link)->tails) == 0)
            return *link;
    *link = fk_arena_take(&labelling->study->scratch, sizeof **link);
    (*link)->tails = tails;
    return *link;
}

/* Returns the turn after the family. */
static const struct fk_turn_list *add_family(struct labelling *labelling,
                                             const struct fk_turn_list *family)
{
    size_t size = 1;
    const struct fk_turn_list *rest = family->next;
    for (; rest && fk_same_head(family, rest); rest = rest->next)
        size++;

    char head[FK_TURN_SIZE];
    name_turn(labelling, family, head);
    char *comma = fk_is_compound(family) ? strrchr(head, ',') : NULL;
    if (comma)
        *comma = '\0';
    struct phrase *phrase =
        phrase_for(labelling, comma ? spell_tails(labelling, family, size) : NULL);
    add_name(labelling, &phrase->heads, head);
    phrase->turns += comma ? size : 1;
    return comma ? rest : family->next;
}

static void spell_phrases(const struct labelling *labelling, struct names *out)
{
    size_t spelt = 0;
    size_t compounds = 0;
    size_t left_out = 0;
    for (const struct phrase *phrase = labelling->phrases; phrase; phrase = phrase->next) {
        compounds += phrase->tails != NULL;
        bool is_surplus = phrase->tails ? compounds > MOST_COMPOUND_PHRASES : spelt >= MOST_PHRASES;
        if (labelling->is_abridged && is_surplus) {
            left_out += phrase->turns;
            continue;
        }
        add_name(labelling, out, spelt++ > 0 ? FK_OR : "");
        spell_names(labelling, out, "", &phrase->heads);
        if (phrase->tails) {
            add_name(labelling, out, ",");
            add_name(labelling, out, phrase->tails);
        }
    }
    add_surplus(labelling, out, left_out);
}

static void spell_list(const struct labelling *labelling, struct names *out,
                       const struct fk_turn_list *turns)
{
    for (const struct fk_turn_list *turn = turns; turn; turn = turn->next) {
        char san[1 + FK_TURN_SIZE] = " ";
        name_turn(labelling, turn, san + 1);
        add_name(labelling, out, san + (turn == turns));
    }
}

const char *fk_label_turns(struct fk_study *study, const struct fk_position *position,
                           const struct fk_turn_list *turns, enum label_form form)
{
    size_t kept = study->kept.used;
    size_t mark = study->scratch.used;
    struct labelling labelling = {study, position, form == ABRIDGED_LABEL, NULL};
    struct names out = {0};
    if (form == PLAIN_LIST || !turns->next) {
        spell_list(&labelling, &out, turns);
    } else {
        while (turns)
            turns = add_family(&labelling, turns);
        spell_phrases(&labelling, &out);
    }
    fk_arena_rewind(&study->kept, kept);
    const char *label = join(&study->kept, &out);
    fk_arena_rewind(&study->scratch, mark);
    return label;
}
