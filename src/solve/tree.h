/* The play of a solution, as a tree in the work's kept memory. */
#ifndef SOLVE_TREE_H
#define SOLVE_TREE_H

#include "solve/turns.h"

enum role { PLAIN_TURN, KEY, TRY, REFUTATION, THREAT, DUAL };

/* Turns that are shown together. What follows is the play after the first of them. */
struct node {
    struct node *next; /* an alternative */
    struct node *threats, *replies;
    const struct turn *turn; /* the first */
    const char *san;         /* the first's */
    const char *label;       /* all of theirs */
    uint32_t count;
    uint8_t role;     /* enum role */
    uint8_t ending;   /* enum fk_ending */
    uint8_t short_by; /* how many moves sooner than stipulated a solution reaches the aim */
    bool is_zugzwang;
    bool is_abridged; /* some of the play that follows is left out */
};

struct node *new_node(struct work *work, const struct fk_position *position,
                      const struct turn *turns, enum role role);

/* The same for one turn, whatever follows it in its list. */
struct node *new_single_node(struct work *work, const struct fk_position *position,
                             const struct turn *turn);

/* Makes the node stand for a list that begins with its own turn. */
void widen_node(struct work *work, struct node *node, const struct fk_position *position,
                const struct turn *turns);

/* Whether what follows the two reads the same. */
bool same_play(const struct node *a, const struct node *b);

/* Puts `node` after the list's last. */
void append_node(struct node **list, struct node *node);

#endif
