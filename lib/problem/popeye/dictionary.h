/* The words that may follow Condition. */
#ifndef FK_POPEYE_DICTIONARY_H
#define FK_POPEYE_DICTIONARY_H

#include "problem/popeye/words.h"

enum modifier {
    MIRROR,
    CLONE,
    COUSCOUS,
    CHANGING,
    DIAGRAM,
    SYMMETRY,
    EQUIPOLLENTS,
    PARRAIN,
    SUPER,
    PWC,
    CHEYLAN,
    CALVET,
    REX_INCLUSIVE,
    REX_EXCLUSIVE,
    SUPPORTED_MODIFIERS,
    MODIFIERS = SUPPORTED_MODIFIERS + 2,
};

struct modifier_word {
    struct keyword keyword;
    const char *term; /* of our option, or NULL */
};

extern const struct modifier_word fk_popeye_modifiers[MODIFIERS];

enum whose { BOTH_SIDES, WHITES, BLACKS, DEFENDERS };

/* What follows a condition's keyword. */
enum arguments { NOTHING, REBIRTH, KINGS, SQUARES, HOLES, PIECES };

struct condition_word {
    struct keyword keyword;
    const char *option; /* ours */
    uint8_t whose;      /* enum whose */
    uint8_t arguments;  /* enum arguments */
    uint32_t implies;   /* modifiers, as bits */
};

/* The first word for an option implies no modifier. */
extern const struct condition_word fk_popeye_conditions[];
extern const int fk_popeye_condition_count;

#endif
