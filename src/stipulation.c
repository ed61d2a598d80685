#include "stipulation.h"

bool read_stipulation(struct fk_text text, struct fk_claim *claim, struct fk_error *error)
{
    struct fk_stipulation read;
    if (!fk_read_stipulation(text, &read, error))
        return false;
    *claim = fk_claim_of(read);
    if (read.is_series || read.is_exact || read.genre > FK_HELP || read.goal > FK_GOAL_STALEMATE ||
        (read.genre != FK_HELP && read.has_half_move) || (read.genre == FK_SELF && read.goal))
        return fk_fail(error, 0, "a stipulation is #n, =n, s#n, h#n, h=n, h#n.5 or h=n.5");
    return claim->plies <= FK_DEEPEST ||
           fk_fail(error, 0, "a stipulation may have at most %d moves", FK_DEEPEST / 2);
}

const char *write_stipulation(struct fk_claim claim, char out[STIPULATION_SIZE])
{
    struct fk_stipulation left = claim.stipulation;
    left.moves = (uint8_t)((claim.plies + (left.genre == FK_DIRECT)) / 2);
    left.has_half_move = left.genre == FK_HELP && claim.plies % 2 == 1;
    return fk_write_stipulation(left, out);
}

bool black_usually_starts(struct fk_claim claim)
{
    return claim.stipulation.genre == FK_HELP && claim.plies % 2 == 0;
}

bool is_stipulation(const struct fk_operation *operation)
{
    if (fk_text_is(operation->name, "bm"))
        return operation->operand.length > 0 && operation->operand.start[0] == '#';
    return fk_text_is(operation->name, "stip") || fk_text_is(operation->name, "dm");
}
