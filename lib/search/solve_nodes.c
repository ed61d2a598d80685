#include "search/solve_nodes.h"

#include <stdlib.h>

#include "kernel/variant.h"
#include "search/memory.h"

enum { FIRST_BYTES = 1 << 12, FIRST_SLOTS = 1 << 10 };

/* The old block counts until the new one is there, since it may have to be copied. */
bool fk_grow_bytes(struct byte_list *list, size_t more, size_t *budget)
{
    size_t capacity = list->capacity + list->capacity / 2 + more + FIRST_BYTES;
    unsigned char *bytes = capacity <= *budget ? realloc(list->bytes, capacity) : NULL;
    if (!bytes)
        return false;
    *budget -= capacity - list->capacity;
    list->bytes = bytes;
    list->capacity = capacity;
    return true;
}

void fk_free_bytes(struct byte_list *list, size_t *budget)
{
    *budget += list->capacity;
    free(list->bytes);
    *list = (struct byte_list){0};
}

/* Of the position's own fields, only these two are not the same, or of no account, between turns.
 */
struct packed_head {
    uint64_t changed_words;
    uint8_t side;
    bool in_check;
} __attribute__((packed));

_Static_assert(FK_BOARD_BYTES <= 64 * sizeof(uint64_t), "a bit for each word");

size_t fk_pack_position(unsigned char out[PACKED_BYTES], const struct fk_position *position,
                        const struct fk_position *model)
{
    struct packed_head head = {0, position->side, position->in_check};
    size_t size = sizeof head;
    for (size_t at = 0; at < model->variant->engine->board_bytes; at += sizeof(uint64_t)) {
        bool differs = memcmp(position->board + at, model->board + at, sizeof(uint64_t)) != 0;
        memcpy(out + size, position->board + at, sizeof(uint64_t));
        size += differs * sizeof(uint64_t);
        head.changed_words |= (uint64_t)differs << at / sizeof(uint64_t);
    }
    memcpy(out, &head, sizeof head);
    return size;
}

size_t fk_unpack_position(struct fk_position *position, const unsigned char *packed,
                          const struct fk_position *model)
{
    struct packed_head head;
    memcpy(&head, packed, sizeof head);
    fk_copy(position, model);
    position->side = head.side;
    position->in_check = head.in_check;
    size_t size = sizeof head;
    for (uint64_t left = head.changed_words; left; left &= left - 1, size += sizeof(uint64_t))
        memcpy(position->board + (size_t)__builtin_ctzll(left) * sizeof(uint64_t), packed + size,
               sizeof(uint64_t));
    return size;
}

bool fk_grow_nodes(struct node_index *index, size_t *budget)
{
    struct node_index grown = {NULL, index->capacity ? 2 * index->capacity : FIRST_SLOTS,
                               index->count};
    size_t bytes = grown.capacity * sizeof *grown.slots;
    grown.slots = bytes <= *budget ? fk_reserve(bytes) : NULL;
    if (!grown.slots)
        return false;
    for (size_t i = 0; i < index->capacity; i++)
        if (index->slots[i].ordinal)
            *slot_for(&grown, index->slots[i].low, index->slots[i].high) = index->slots[i];
    *budget -= bytes - index->capacity * sizeof *index->slots;
    fk_free_nodes(index);
    *index = grown;
    return true;
}

void fk_free_nodes(struct node_index *index)
{
    fk_release(index->slots, index->capacity * sizeof *index->slots);
}
