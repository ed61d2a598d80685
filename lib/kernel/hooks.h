/* The stages at which a piece or a rule that data cannot express has its say. Any may be NULL. */
#ifndef FK_KERNEL_HOOKS_H
#define FK_KERNEL_HOOKS_H

#include "kernel/board.h"

struct generator;
struct steps;

/* Each adds to what the piece's gaits do. */
struct piece_hooks {
    /* Emits the steps of the piece on `from`. False once the sink has had enough. */
    bool (*steps)(struct generator *gen, int kind, int from);

    /* Where it could capture, were an enemy there. */
    squares (*attacks)(const struct board *board, enum side side, int from, squares blockers);

    /* What must be empty for it to capture on `target`; ALL_SQUARES where it never can. A game with
     * `attacks` and no `path` cannot use pin masks, and must set `looks_at_king`. */
    squares (*path)(const struct board *board, int from, int target);

    /* At least every square from which such a piece could capture on `target`. With this, the
     * solver takes it that `attacks` covers all its victims, only grows as blockers leave, and
     * depends on no other piece; and that its steps are moves and splits. Without, it plays every
     * step. */
    squares (*origins)(int target, squares blockers);

    /* At least every square on which such a piece, as the board stands, attacks `target`. It spares
     * asking each piece for its `attacks`, so it should be quick and seldom wrong. */
    squares (*suspects)(const struct board *board, int target, squares blockers);

    /* Just the pieces for which `steps` emits this move or split, whatever its `from`, the king's
     * safety aside. With this, turns are read without generating; `origins` must be set too. */
    squares (*movers)(const struct board *board, struct fk_step step);

    /* What its step takes besides an enemy on the destination. */
    squares (*victims)(const struct board *board, struct fk_step step);

    /* Moves the pieces, once the victims are gone. False leaves that to the kernel. */
    bool (*play)(struct board *board, struct fk_step step);
};

/* A step that has just been made. `board->side` is still the mover's. */
struct event {
    struct fk_step step;
    squares victims;
    enum fk_phase phase;        /* before the step */
    const struct board *before; /* only where the rules come at run time */
    bool is_trial;              /* only the king's safety matters, and not how the turn goes on */
};

struct rule_hooks {
    /* A promise to the solver: these hooks move no piece, forbid no move, add no steps but changes
     * of kind, keep no turn open after a check, and alter no attack. In a game with a bird they may
     * have `transparent`, if a piece's part in it does not depend on where the bird has landed. */
    bool is_steady;

    /* Occupied squares that block none of this side's lines. */
    squares (*transparent)(const struct board *board, enum side side);

    /* This side's pieces that attack nothing. A game that has this stage, `immune` or `attackers`
     * must set `looks_at_king`. */
    squares (*frozen)(const struct board *board, enum side side);

    /* Those of the `candidates` on which `side` may not capture, whatever attacks them. */
    squares (*immune)(const struct board *board, enum side side, squares candidates);

    /* Pieces of `side` that this rule lets capture on `target`. */
    squares (*attackers)(const struct board *board, enum side side, int target);

    /* The destinations of these steps that the rule does not forbid. */
    squares (*permits)(const struct board *board, struct steps steps);

    /* Where a piece from the pocket may go, if the square is empty and in the drop zone. */
    squares (*drop_squares)(const struct board *board, enum side us, int kind);

    /* Emits the steps that the rule adds. False once the sink has had enough. */
    bool (*steps)(struct generator *gen);

    /* The victims are still on the board. */
    void (*before_capture)(struct board *board, squares victims);

    /* Setting `board->phase` here keeps the turn open. */
    void (*after_step)(struct board *board, const struct event *event);

    /* The step was the last of its turn. `board->side` is still the mover's. */
    void (*end_turn)(struct board *board, const struct event *event);

    /* Whether some step from here might keep the turn open. */
    bool (*may_prolong)(const struct board *board);

    /* A plain move that neither leaves nor lands on these squares changes nothing that this rule
     * decides about the reply. Games that count in lanes need it. */
    squares (*watches)(const struct board *board, enum side mover);
};

/* Runs the statement with `hook` as each rule's function for the stage, in the rule sheet's order.
 */
#if DATA_ONLY
static const struct rule_hooks *const data_modules[2]; /* a game has the first few */
#define FOR_EACH_HOOK(board, stage, hook, ...)                                   \
    REPEAT(                                                                      \
        module, 2, __extension__ __auto_type hook = data_modules[module]->stage; \
        if (hook && rules_of(board)->modules[module]) { __VA_ARGS__; })
#else
#define FOR_EACH_HOOK(board, stage, hook, ...)                                    \
    FOR_EACH_LISTED(                                                              \
        module, MOST_MODULES, rules_of(board)->modules[module],                   \
        __extension__ __auto_type hook = rules_of(board)->modules[module]->stage; \
        if (hook) { __VA_ARGS__; })
#endif

INLINE const struct piece_hooks *hooks_of(const struct board *board, int kind)
{
    return DATA_ONLY ? NULL : rules_of(board)->pieces[kind].hooks;
}

/* A constant in a compiled game, where hooks_of a kind that varies is not. */
INLINE bool has_piece_hooks(const struct board *board)
{
#ifdef RULES_AT_RUN_TIME
    (void)board;
    return !DATA_ONLY;
#else
    bool found = false;
    FOR_EACH_KIND(board, kind, found |= hooks_of(board, kind) != NULL);
    return found;
#endif
}

/* What blocks this side's lines. */
INLINE squares blockers_for(const struct board *board, enum side side)
{
    squares blockers = occupied(board);
    FOR_EACH_HOOK(board, transparent, transparent, blockers &= ~transparent(board, side));
    return blockers;
}

INLINE squares frozen_pieces(const struct board *board, enum side side)
{
    squares set = NO_SQUARES;
    FOR_EACH_HOOK(board, frozen, frozen, set |= frozen(board, side));
    return set;
}

/* Those of the `candidates` on which no rule forbids `side` to capture. */
INLINE squares prey_among(const struct board *board, enum side side, squares candidates)
{
    FOR_EACH_HOOK(board, immune, immune,
                  if (candidates) candidates &= ~immune(board, side, candidates));
    return candidates;
}

INLINE bool has_long_turns(const struct board *board)
{
    bool found = has_bird(board);
    FOR_EACH_HOOK(board, may_prolong, may_prolong, found = true);
    return found;
}

INLINE bool may_prolong_turn(const struct board *board)
{
    bool may = has_bird(board) && board->phase == FK_BETWEEN_TURNS;
    FOR_EACH_HOOK(board, may_prolong, may_prolong, may |= may_prolong(board));
    return may;
}

#endif
