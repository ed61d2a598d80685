/* The rule of Falcon-Hunter: each officer that a side loses lets a piece enter from its pocket. */
#ifndef FK_RULES_ENTERING_H
#define FK_RULES_ENTERING_H

#include "game/referee.h"
#include "kernel/hooks.h"

static inline int pocket_size(const uint8_t *pocket)
{
    int size = 0;
    for (int kind = ORTHODOX_KINDS; kind < KINDS; kind++)
        size += pocket[kind];
    return size;
}

static inline int officers_lost(const struct fk_setup *setup, enum fk_side side)
{
    static const int at_first[] = {[KNIGHT] = 2, [BISHOP] = 2, [ROOK] = 2, [QUEEN] = 1};
    int lost = 0;
    for (int kind = KNIGHT; kind <= QUEEN; kind++) {
        int missing = at_first[kind] - fk_count_on_board(setup, side, kind);
        lost += missing > 0 ? missing : 0;
    }
    return lost;
}

/* The officers missing from the starting set, less the pieces that have entered. */
static inline int usual_entries(const struct fk_setup *setup, enum fk_side side)
{
    int held = pocket_size(setup->pocket[side]);
    int entries = officers_lost(setup, side) - (2 - held);
    return entries < 0 ? 0 : entries > held ? held : entries;
}

static const struct field entries_earned = {"entries", 2, FIELD_COUNTS, .usual = usual_entries};

static inline squares all_officers(const struct board *board)
{
    return board->layers[KNIGHT] | board->layers[BISHOP] | board->layers[ROOK] |
           board->layers[QUEEN];
}

static inline squares entry_squares(const struct board *board, enum side us, int kind)
{
    (void)kind;
    return state_in(board, &entries_earned)[us] ? ALL_SQUARES : NO_SQUARES;
}

/* A side never holds more entries than pocket pieces. */
static inline void earn_entry(struct board *board, squares victims)
{
    enum side loser = opponent(board->side);
    uint8_t *entries = &state_of(board, &entries_earned)[loser];
    if ((victims & all_officers(board)) && *entries < pocket_size(board->pocket[loser]))
        ++*entries;
}

static inline void spend_entry(struct board *board, const struct event *event)
{
    if (event->step.type == FK_DROP)
        state_of(board, &entries_earned)[board->side]--;
}

/* Only a first entry changes what a side may do next. */
static inline squares first_losses(const struct board *board, enum side mover)
{
    enum side loser = opponent(mover);
    bool waits = !state_in(board, &entries_earned)[loser] && pocket_size(board->pocket[loser]);
    return waits ? all_officers(board) & board->sides[loser] : NO_SQUARES;
}

static inline bool accepts_entries(const struct fk_setup *setup, struct fk_error *error)
{
    for (enum fk_side side = FK_WHITE; side <= FK_BLACK; side++)
        if (state_in_setup(setup, &entries_earned)[side] > pocket_size(setup->pocket[side]))
            return fk_fail(error, 0, "%s has more entries than pieces in its pocket",
                           fk_name_of_side(side));
    return fk_accepts_single_reserves(setup, error);
}

static inline bool objects_to_entry(const struct fk_setup *setup, struct fk_step step,
                                    struct fk_error *error)
{
    const char *mover = fk_name_of_side(setup->side);
    region zone = rules_of_setup(setup)->drop_zone[setup->side];
    if (step.type != FK_DROP)
        return false;
    if (!region_has(zone, step.to))
        return fk_object(error, "%s may enter only on %s's first %s",
                         fk_a_piece(game_of_setup(setup), step.piece).text, mover,
                         zone & (RANK(1) | RANK(6)) ? "two ranks" : "rank");
    if (state_in_setup(setup, &entries_earned)[setup->side] > 0)
        return false;
    if (officers_lost(setup, setup->side) == 0)
        return fk_object(error,
                         "%s has earned no entry: it has lost no queen, rook, bishop or "
                         "knight, and a lost pawn earns none",
                         mover);
    return fk_object(error,
                     "%s has no entry left: each queen, rook, bishop or knight that it "
                     "loses earns one entry",
                     mover);
}

static const struct referee entry_referee = {.accepts = accepts_entries,
                                             .objects = objects_to_entry};

static const struct rule_hooks entering = {
    .name = "entering",
    .referee = &entry_referee,
    .field = &entries_earned,
    .promises = PLAIN_MOVES,
    .drop_squares = entry_squares,
    .before_capture = earn_entry,
    .after_step = spend_entry,
    .watches = first_losses,
    .words = {.title = "entries",
              .text = "Each queen, rook, bishop or knight that a side loses earns it an entry. "
                      "To drop its Falcon or its Hunter, it must spend one."},
};

#endif
