#include "search/solve_prover.h"

#include <stdlib.h>

/* In steps listed: about a tenth of a millisecond. */
enum { WORK_BETWEEN_CHECK_INS = 4096 };

void fk_check_in(struct prover *prover)
{
    struct commons *commons = prover->commons;
    prover->work_left = WORK_BETWEEN_CHECK_INS;
    fk_count_proofs(&commons->table, prover->added);
    prover->added = 0;
    if (prover->halt != RUNNING)
        return;
    prover->check_ins++;
    if (commons->options.should_stop && commons->options.should_stop(commons->options.context))
        commons->is_stopped = true;
    if (commons->is_over || commons->is_stopped)
        prover->halt = STOPPED;
    else if (prover->patience && --prover->patience == 0)
        prover->halt = WANTS_HELP;
}

bool fk_grow_stack(struct prover *prover)
{
    struct step_stack *stack = &prover->stack;
    size_t capacity = 2 * (stack->capacity + FK_SQUARES);
    struct choice *choices = realloc(stack->choices, capacity * sizeof *choices);
    if (!choices) {
        stop_for_memory(prover);
        return false;
    }
    stack->choices = choices;
    stack->capacity = capacity;
    return true;
}
