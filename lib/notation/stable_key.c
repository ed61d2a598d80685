/* A key that may be stored: the 128-bit FNV-1a hash of the game's name, a space and the FEN, with
 * clock 0 and move 1. */
#include "fairykit/notation.h"

__extension__ typedef unsigned __int128 hash;

static hash with_text(hash sum, const char *text)
{
    const hash prime = (hash)1 << 88 | 0x13b;
    for (; *text; text++)
        sum = (sum ^ (unsigned char)*text) * prime;
    return sum;
}

struct fk_key fk_stable_key_of(const struct fk_position *position)
{
    const hash basis = (hash)0x6c62272e07bb0142U << 64 | 0x62b821756295c58dU;
    struct fk_position timeless;
    char fen[FK_FEN_SIZE];
    fk_copy(&timeless, position);
    timeless.halfmoves = 0;
    timeless.move_number = 1;
    fk_write_fen(&timeless, fen);
    hash sum =
        with_text(with_text(with_text(basis, fk_facts_of(position->variant)->name), " "), fen);
    return (struct fk_key){(uint64_t)sum, (uint64_t)(sum >> 64)};
}
