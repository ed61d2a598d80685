#include "pick/digest.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>

#include "program.h"

struct hasher hasher_with_random_key(void)
{
    uint64_t key[2];
    if (getentropy(key, sizeof key) != 0)
        fail(STATUS_TROUBLE, "cannot get random bytes: %s", strerror(errno));
    return (struct hasher){.v = {key[0] ^ 0x736f6d6570736575, key[1] ^ 0x646f72616e646f6d ^ 0xee,
                                 key[0] ^ 0x6c7967656e657261, key[1] ^ 0x7465646279746573}};
}

static uint64_t squeeze(uint64_t v[4])
{
    for (int i = 0; i < 3; i++)
        sip_round(v);
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}

struct digest digest_of(struct hasher hasher)
{
    hash_word(&hasher, hasher.words * sizeof(uint64_t) << 56);
    hasher.v[2] ^= 0xee;
    uint64_t low = squeeze(hasher.v);
    hasher.v[1] ^= 0xdd;
    return (struct digest){low, squeeze(hasher.v)};
}

struct digest digest_of_text(struct hasher hasher, struct fk_text text)
{
    hash_word(&hasher, text.length);
    for (size_t at = 0; at < text.length; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, text.start + at,
               text.length - at < sizeof word ? text.length - at : sizeof word);
        hash_word(&hasher, word);
    }
    return digest_of(hasher);
}
