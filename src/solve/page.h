/* The lines of a solution as text, folded to the width of a page. */
#ifndef SOLVE_PAGE_H
#define SOLVE_PAGE_H

#include "solve/work.h"

struct page {
    struct work *work;
    struct buffer *out, *line; /* the line in hand is folded on its way out */
    int printed;               /* lines so far */
};

/* Prints the line in hand at this level of indentation. */
void end_line(struct page *page, int level);

/* Adds a node's turns with their marks and remarks, but no move number. */
void write_turns(struct buffer *line, const struct fk_node *node);

/* Play against a defender. `ply` is 0 where the nodes are first moves, and 1 where they answer. */
void write_tree(struct page *page, const struct fk_node *nodes, int ply, int level);

/* Help or series play. */
void write_lines(struct page *page, const struct fk_phase_of_play *phase,
                 struct fk_stipulation stipulation, int level);

#endif
