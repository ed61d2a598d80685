/* Numbers for the things that a page shows again and again, so that each is written once. */
#ifndef PAGE_PALETTE_H
#define PAGE_PALETTE_H

#include "buffer.h"

/* A zeroed palette is empty. */
struct palette {
    void *tree;
    unsigned count;
    struct buffer key; /* of the thing that is looked for */
};

/* Gives the thing that `palette->key` stands for its number, counting from 1. True if it is new. */
bool number_key(struct palette *palette, unsigned *number);

void free_palette(struct palette *palette);

#endif
