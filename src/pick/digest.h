/* 128 bits that stand for a sequence of words: SipHash-1-3, by Aumasson and Bernstein. Its key is
 * drawn anew for each run, so no input can be made to collide. */
#ifndef PICK_DIGEST_H
#define PICK_DIGEST_H

#include "fairykit.h"

struct digest {
    uint64_t low, high;
};

struct hasher {
    uint64_t v[4], words;
};

/* Copy the result to begin each sequence. */
struct hasher hasher_with_random_key(void);

static inline uint64_t rotated(uint64_t word, int bits)
{
    return word << bits | word >> (64 - bits);
}

static inline void sip_round(uint64_t v[4])
{
    v[0] += v[1];
    v[2] += v[3];
    v[1] = rotated(v[1], 13) ^ v[0];
    v[3] = rotated(v[3], 16) ^ v[2];
    v[0] = rotated(v[0], 32) + v[3];
    v[2] += v[1];
    v[1] = rotated(v[1], 17) ^ v[2];
    v[3] = rotated(v[3], 21) ^ v[0];
    v[2] = rotated(v[2], 32);
}

static inline void hash_word(struct hasher *hasher, uint64_t word)
{
    hasher->v[3] ^= word;
    sip_round(hasher->v);
    hasher->v[0] ^= word;
    hasher->words++;
}

struct digest digest_of(struct hasher hasher);
struct digest digest_of_text(struct hasher hasher, struct fk_text text);

#endif
