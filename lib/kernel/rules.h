/* A game's rule sheet: plain data, constant in a compiled game and filled at run time in others. */
#ifndef FK_KERNEL_RULES_H
#define FK_KERNEL_RULES_H

#include "kernel/ending.h"
#include "kernel/gait.h"

enum { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, ORTHODOX_KINDS };

/* A set of squares by their numbers, wide enough for any game. */
__extension__ typedef unsigned __int128 region;

struct piece {
    bool is_pawn;     /* an orthodox pawn, which has no gaits */
    bool promotes;    /* it is none, but promotes as one does */
    const char *goes; /* for messages: "slides along ranks and files" */
    struct gait gaits[MOST_GAITS];
    const struct piece_hooks *hooks; /* what data cannot say, or NULL */
};

/* A pawn that arrives in the zone becomes one of `kinds`; the PAWN bit lets it stay as it is. */
struct promotion {
    region zone[2];
    uint16_t kinds;
};

enum { MOST_PROMOTION_ZONES = 3 };

struct pawn_rules {
    region start[2];
    uint8_t first_stride; /* how far it may go from `start` */
    bool en_passant;
    struct promotion promotions[MOST_PROMOTION_ZONES];
};

enum wing { KING_SIDE, QUEEN_SIDE };

/* King and rook castle on one rank. The other numbers are files. */
struct castling_rules {
    bool is_allowed;
    bool from_any_file;      /* Chess960, whose coordinates take the king to the rook */
    bool names_rook[2];      /* so do a wing's where they would read as the king's own move */
    bool is_judged_in_place; /* attacks on the king's way are judged before it leaves its square */
    bool rests_on_kings_right; /* the king has a right too, and a rook keeps its own without it */
    uint8_t rank;              /* from each side's own edge */
    uint8_t king_from, rook_from[2], king_to[2], rook_to[2]; /* by enum wing */
};

enum field_form {
    FIELD_COUNTS, /* name=W/B */
    FIELD_HOLDER, /* name=w, b or -: the holder's counter is 1 */
    FIELD_TEXT,   /* name=anything: the field reads and writes itself */
};

/* A name=value field of FEN. Field i is kept in counters[i]. */
struct field {
    const char *name; /* NULL where the counter is unused */
    enum field_form form;
    int (*usual)(const struct fk_setup *setup, enum side side); /* the default */
    /* For FIELD_TEXT. `write` returns the value's end; an empty value leaves the field out. */
    char *(*write)(const struct fk_setup *setup, char *out);
    bool (*read)(struct fk_setup *setup, struct fk_text value, struct fk_error *error);
};

/* A game's own words and checks, off the fast path. Any may be NULL. */
struct referee {
    /* False, with the cause, for a setup that these rules cannot work with. */
    bool (*accepts)(const struct fk_setup *setup, struct fk_error *error);
    /* True, with the rule, where these rules are why a step that someone asked for is illegal. */
    bool (*objects)(const struct fk_setup *setup, struct fk_step step, struct fk_error *error);
    /* True, with the rule, where these rules are why the turn from `before` could not go on. */
    bool (*ends_turn)(const struct fk_setup *before, const struct fk_position *after,
                      struct fk_error *error);

    /* True, with the rule, where these rules are why `text` names no step that may be made now.
     * The text is empty where the turn stops short of a step that it owes. */
    bool (*objects_to_text)(const struct fk_position *position, struct fk_text text,
                            struct fk_error *error);

    /* When the rule lets a turn go on, as in "castling"; or NULL. */
    const char *further_step;
    bool passes_friends; /* a side's own pieces block none of its ways */

    /* FEN writes `sign` after a piece whose mark has `sign_bit`, as in Q~. */
    char sign;
    uint8_t sign_bit;
    /* The rest of a mark is a number, as in (Q3), which only stacks and these kinds may have. */
    uint16_t counting_kinds;

    bool changes_material; /* promotion and pockets do not account for every piece */
};

/* Every game's board begins with at least so many words that only say where pieces stand. */
enum { PIECE_WORDS = 4 };

/* A position that is seen so many times draws the game. */
enum { REPETITIONS = 5 };

/* What shortcuts rely on. See promises.h for how a game comes to keep them. */
enum promise {
    PLAIN_QUIET_MOVES = 1 << 0,   /* a step that takes nothing changes only the squares it names */
    PLAIN_CAPTURES = 1 << 1,      /* and so does one that captures */
    ADDS_NO_ATTACK = 1 << 2,      /* a king that no piece attacks is not in check */
    REMOVES_NO_ATTACK = 1 << 3,   /* a king that a piece attacks is */
    FORBIDS_NO_STEP = 1 << 4,     /* any move or drop that leaves the king safe is legal */
    ADDS_NO_STEP = 1 << 5,        /* there are no other steps, but for changes of kind */
    CHECK_ENDS_THE_TURN = 1 << 6, /* a turn goes on only after a step that gives none */
    ENDS_AS_USUAL = 1 << 7, /* as in chess; or without check, as in Duck: by the king's capture */
    PLAIN_MOVES = PLAIN_QUIET_MOVES | PLAIN_CAPTURES,
    EVERY_PROMISE = (1 << 8) - 1,
};

enum { MOST_MODULES = 24, MOST_STAGES = 28 };

/* A compiled game has no more modules than this, and no more gaits to a piece. */
enum { MOST_COMPILED = 4 };

struct rules {
    struct fk_facts facts;
    const char *aliases; /* other names, separated by commas; or NULL */
    const char *recipe;  /* the options that make it out of chess; NULL where it takes none */
    region board;
    struct piece pieces[FK_KINDS];
    struct pawn_rules pawns;
    struct castling_rules castling;
    uint16_t pocket_kinds; /* a bit for each kind that a pocket may hold */
    region drop_zone[2];
    region no_pawn_drop[2];
    bool no_drop_in_check;
    uint8_t drop_modules; /* how many of the first modules concern only the men of the pockets */
    bool has_egg;
    bool loses_squares;     /* play may turn squares into obstacles */
    bool has_royal_set;     /* a side need not have just one king: see `royals` in hooks.h */
    bool counts_in_lanes;   /* see search/lanes.h for what that asks of a game */
    int8_t stalemate_worth; /* enum worth, to the side that has no step and is not in check */
    int8_t checkmate_bonus; /* how much more than LOSS it is worth to be checkmated */
    struct field fields[FK_COUNTERS];
    /* Writes a step from FK_OPTION_STEP, with no NUL, and returns its end: in SAN with each kind's
     * `letters`, or in coordinates where they are NULL. Any game without a bird in which a turn may
     * owe a second step has this too. */
    char *(*spell)(const struct fk_facts *game, struct fk_step step, const char *const *letters,
                   bool captures, char *out);
    /* Each list ends at its first NULL. Hooks run in this order at every stage. */
    const struct rule_hooks *modules[MOST_MODULES];
    const struct referee *referees[MOST_MODULES];
    const void *terms[MOST_MODULES]; /* each module's own parameters, if it has any */

    /* At run time only, and worked out from the rest. */
    const struct gait_tables *tables;
    unsigned promises;
    uint16_t hooked_kinds;
    uint32_t stages[MOST_STAGES]; /* for each, a bit for each module that has a say */
};

/* Each list has room for every option's. */
static inline void add_module_with(struct rules *rules, const struct rule_hooks *module,
                                   const void *terms)
{
    int count = 0;
    while (rules->modules[count])
        count++;
    rules->modules[count] = module;
    rules->terms[count] = terms;
}

static inline void add_module(struct rules *rules, const struct rule_hooks *module)
{
    add_module_with(rules, module, NULL);
}

static inline void add_referee(struct rules *rules, const struct referee *referee)
{
    int count = 0;
    while (rules->referees[count])
        count++;
    rules->referees[count] = referee;
}

#endif
