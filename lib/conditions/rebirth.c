#include "conditions/rebirth.h"

#include <stddef.h>

#define SETS(member, value) offsetof(struct rebirth, member), (value)

static const struct term {
    const char *word;
    uint8_t member, value;
} terms[] = {
    {"diagram", SETS(place, IN_DIAGRAM)},
    {"symmetry", SETS(place, OPPOSITE)},
    {"equipollents", SETS(place, ONE_MOVE_ON)},
    {"parrain", SETS(place, ONE_MOVE_ON)},
    {"parrain", SETS(waits, true)},
    {"pwc", SETS(place, AT_ORIGIN)},
    {"super", SETS(place, ANYWHERE)},
    {"clone", SETS(new_kind, OTHERS_KIND)},
    {"chameleon", SETS(new_kind, NEXT_KIND)},
    {"mirror", SETS(mirrors, true)},
    {"couscous", SETS(swaps, true)},
    {"rex", SETS(kings, 1)},
    {"no-rex", SETS(kings, 2)},
    {"calvet", SETS(in_place, 1)},
    {"cheylan", SETS(in_place, 2)},
};

static bool is_listed(struct fk_text word, const char *list)
{
    struct fk_text rest = fk_text_of(list);
    for (struct fk_text listed; fk_take_term(&rest, &listed);)
        if (listed.length == word.length && memcmp(listed.start, word.start, word.length) == 0)
            return true;
    return false;
}

bool fk_read_rebirth(const struct option *option, struct rules *rules, struct fk_text text,
                     void *room, struct fk_error *error)
{
    (void)rules;
    const char *set_by[sizeof(struct rebirth)] = {0};
    for (struct fk_text word; fk_take_term(&text, &word);) {
        if (!is_listed(word, option->row))
            return fk_fail(error, 0, "%s has no term %s: it takes %s", option->name,
                           fk_quote(word).text, (const char *)option->row);
        for (const struct term *term = terms; term < terms + sizeof terms / sizeof *terms; term++) {
            if (!fk_text_is(word, term->word))
                continue;
            if (set_by[term->member] && ((uint8_t *)room)[term->member] != term->value)
                return fk_fail(error, 0, "%s cannot be both %s and %s", option->name,
                               set_by[term->member], term->word);
            ((uint8_t *)room)[term->member] = term->value;
            set_by[term->member] = term->word;
        }
    }
    return true;
}

void fk_prepare_for_rebirth(struct rules *rules, const struct rule_hooks *module)
{
    const struct rebirth *rule = terms_of(&(struct board){.rules = rules}, module);
    if (rule->place == IN_DIAGRAM)
        fk_remember_homes(rules);
}

/* Castling counts the rook's move as well as the king's. */
static int one_move_on(const struct board *board, struct fk_step step, int square, int sense)
{
    int east = file_of(step.to) - file_of(step.from);
    if (step.type == FK_CASTLING)
        east += castled_rook_square(board, step.from, step.detail) - step.detail;
    int file = file_of(square) + sense * east;
    int rank = rank_of(square) + sense * (rank_of(step.to) - rank_of(step.from));
    return (unsigned)file < GRID && (unsigned)rank < GRID ? rank * STRIDE + file : FK_NO_SQUARE;
}

static int birthplace(const struct board *board, const struct event *event,
                      const struct rebirth *rule, struct capture capture, squares choices)
{
    switch (rule->place) {
    case OPPOSITE:
        return SQUARES - 1 - capture.square;
    case ONE_MOVE_ON:
        return one_move_on(board, event->step, capture.square, rule->mirrors ? -1 : 1);
    case AT_ORIGIN:
        return event->step.from;
    case ANYWHERE:
        return (fk_square)choose_square(event, choices);
    default:
        break;
    }
    struct victim man = rule->swaps ? capture.other : capture.reborn;
    man.square = rule->place == AT_HOME ? (fk_square)capture.square : man.square;
    return fixed_birthplace(board, rule, man);
}

struct victim fk_reborn(const struct board *board, const struct event *event,
                        const struct rebirth *rule, struct capture capture, squares choices)
{
    struct victim *man = &capture.reborn;
    if (rule->new_kind == NEXT_KIND)
        man->kind = (uint8_t)next_chameleon(man->kind);
    else if (rule->new_kind == OTHERS_KIND && !capture.spares_kind)
        man->kind = capture.other.kind;
    int square = birthplace(board, event, rule, capture, choices);
    if (fk_remembers_homes(rules_of(board)))
        man->mark ^= (man->square ^ square) & HOME_BITS;
    man->square = (fk_square)square;
    return *man;
}
