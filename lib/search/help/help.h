/* Long help and series play to mate or stalemate, searched from its final positions. */
#ifndef FK_SEARCH_HELP_HELP_H
#define FK_SEARCH_HELP_HELP_H

#include "fairykit/solver.h"

/* Whether this search is complete for the claim, and for the position's game. */
bool fk_finales_serve(const struct fk_position *position, struct fk_claim claim);

/* Whether it is also likely to be quicker than trying every turn. */
bool fk_finales_pay(const struct fk_position *position, struct fk_claim claim);

/* The search of one problem. Its chart holds the positions on the lines of one claim. */
struct expedition;

/* For a claim that it serves. NULL where memory runs out. */
struct expedition *fk_start_expedition(const struct fk_solver_options *options,
                                       const struct fk_position *position, struct fk_claim claim);
void fk_end_expedition(struct expedition *expedition);

enum charting {
    CHARTED,
    PARTLY_CHARTED, /* the search was stopped, and lines may be missing */
    TOO_MANY_LINES, /* to be charted at once: chart those of each option */
};

/* Replaces the chart. The position and claim are the expedition's, or follow from them. */
enum charting fk_chart_lines(struct expedition *expedition, const struct fk_position *position,
                             struct fk_claim claim);

/* Whether a line goes on from here. FK_CUT_SHORT once the search is told to stop. */
enum fk_proof fk_look_up_line(struct expedition *expedition, const struct fk_position *position,
                              struct fk_claim claim);

#endif
