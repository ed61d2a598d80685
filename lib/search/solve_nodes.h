/* Room for graphs of positions. What grows takes its bytes from a budget, and fails past it. */
#ifndef FK_SEARCH_SOLVE_NODES_H
#define FK_SEARCH_SOLVE_NODES_H

#include <string.h>

#include "fairykit/position.h"

struct byte_list {
    unsigned char *bytes;
    size_t size, capacity;
};

bool fk_grow_bytes(struct byte_list *list, size_t more, size_t *budget);
void fk_free_bytes(struct byte_list *list, size_t *budget);

static inline bool append_bytes(struct byte_list *list, const void *item, size_t size,
                                size_t *budget)
{
    if (list->size + size > list->capacity && !fk_grow_bytes(list, size, budget))
        return false;
    memcpy(list->bytes + list->size, item, size);
    list->size += size;
    return true;
}

/* A position is packed as the words in which it differs from another of its game. Both return the
 * number of bytes. */
enum { PACKED_BYTES = sizeof(struct fk_position) + 16 };

size_t fk_pack_position(unsigned char out[PACKED_BYTES], const struct fk_position *position,
                        const struct fk_position *model);
size_t fk_unpack_position(struct fk_position *position, const unsigned char *packed,
                          const struct fk_position *model);

/* Numbers the keys that it is given, from 0. A slot holds 96 bits of one. */
struct node_slot {
    uint64_t low;
    uint32_t high;
    uint32_t ordinal; /* the number, plus 1 */
};

struct node_index {
    struct node_slot *slots;
    size_t capacity; /* a power of two, or 0 */
    uint32_t count;
};

#define NO_NODE UINT32_MAX

bool fk_grow_nodes(struct node_index *index, size_t *budget);
void fk_free_nodes(struct node_index *index);

/* The key's own slot, or the empty one that it would take. */
static inline struct node_slot *slot_for(const struct node_index *index, uint64_t low,
                                         uint32_t high)
{
    for (size_t i = low;; i++) {
        struct node_slot *slot = &index->slots[i & (index->capacity - 1)];
        if (!slot->ordinal || (slot->low == low && slot->high == high))
            return slot;
    }
}

static inline void prefetch_node(const struct node_index *index, struct fk_key key)
{
    if (index->capacity)
        __builtin_prefetch(&index->slots[key.low & (index->capacity - 1)]);
}

static inline uint32_t find_node(const struct node_index *index, struct fk_key key)
{
    return index->count ? slot_for(index, key.low, (uint32_t)key.high)->ordinal - 1 : NO_NODE;
}

/* NO_NODE where there is no room. */
static inline uint32_t find_or_add_node(struct node_index *index, struct fk_key key, size_t *budget)
{
    if (index->count >= index->capacity / 8 * 5 && !fk_grow_nodes(index, budget))
        return NO_NODE;
    struct node_slot *slot = slot_for(index, key.low, (uint32_t)key.high);
    if (!slot->ordinal)
        *slot = (struct node_slot){key.low, (uint32_t)key.high, ++index->count};
    return slot->ordinal - 1;
}

#endif
