/* Proving what can be forced, or reached, from a position. */
#ifndef FAIRYKIT_SOLVER_H
#define FAIRYKIT_SOLVER_H

#include "position.h"

enum fk_aim { FK_AIM_MATE, FK_AIM_STALEMATE };
enum fk_genre { FK_DIRECT, FK_SELF, FK_HELP };

/* A claim about a position: the aim is reached within `plies` turns, counting both sides', and the
 * last of them is the one that reaches it. So the parity says whose move it is: #2 is 3 plies, and
 * 2 after its key; s#2 and h#2 are 4; h#2.5 is 5. With 0 plies the aim stands on the board. */
struct fk_stipulation {
    enum fk_genre genre;
    enum fk_aim aim;
    int plies;
};

enum fk_proof { FK_REFUTED, FK_PROVED, FK_CUT_SHORT };

struct fk_solver_options {
    size_t table_bytes;
    int threads;
    bool (*should_stop)(void *context); /* polled by any thread; or NULL */
    void *context;
};

/* One thread at a time may call a solver. */
struct fk_solver;

struct fk_solver *fk_solver_new(const struct fk_solver_options *options);
void fk_solver_free(struct fk_solver *solver);

/* Forgets the last problem, at a cost that follows what it used and not the table's size. */
void fk_solver_reset(struct fk_solver *solver);

/* Whether the claim holds, with either side to move. Earlier proofs make later ones cheap. */
enum fk_proof fk_prove(struct fk_solver *solver, const struct fk_position *position,
                       struct fk_stipulation claim);

/* Visits, on the calling thread and in no set order, every turn after which the claim still holds
 * with one ply fewer. FK_PROVED where there is one; FK_CUT_SHORT where some may be missing. */
enum fk_proof fk_each_key(struct fk_solver *solver, const struct fk_position *position,
                          struct fk_stipulation claim, fk_turn_visitor *visit, void *context);

#endif
