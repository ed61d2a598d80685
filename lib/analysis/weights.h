/* The terms of the evaluation. Every game shares their weights, which tests/fit fits by self-play.
 */
#ifndef FK_ANALYSIS_WEIGHTS_H
#define FK_ANALYSIS_WEIGHTS_H

#include <stdint.h>

/* Two scores in one number, so that they are summed at once: one for a full board, and one for a
 * bare board. A position's score lies between them by the material that is left. */
typedef int32_t tapered;

#define TAPERED(full, bare) ((tapered)((bare)*65536 + (full)))

static inline int when_full(tapered score)
{
    return (int16_t)(uint16_t)score;
}

static inline int when_bare(tapered score)
{
    return (int16_t)(uint16_t)(((uint32_t)score + 0x8000) >> 16);
}

/* A kind of piece is judged as the orthodox one that it is most like, by its measured range. */
enum role {
    ROLE_PAWN,   /* the orthodox pawn */
    ROLE_FOOT,   /* anything else that is worth less than two */
    ROLE_LEAPER, /* as a knight */
    ROLE_RIDER,  /* as a bishop */
    ROLE_MAJOR,  /* as a rook */
    ROLE_QUEEN,
    ROLE_ROYAL,
    ROLES
};

/* Ranks are scaled to eight from a side's own, and files to four from the edge. */
enum { RANK_BANDS = 8, FILE_BANDS = 4, MOBILITY_KNOTS = 5, SHELTER_BANDS = 4 };
enum { LAST_CHECKS = 3, FLAG_STEPS = 7 };

/* clang-format off */
/* Each term and its number of weights. They are hundredths of a pawn, unless they say otherwise. */
#define TERMS(term)                                                                             \
    term(MATERIAL, ROLES)                  /* per cent of what the kind's range is worth */     \
    term(BIRD_MATERIAL, ROLES)             /* per cent more, where a bird ends each turn */     \
    term(RECYCLED_MATERIAL, ROLES)         /* or where captives are dropped */                  \
    term(BLAST_MATERIAL, ROLES)            /* or where captors are destroyed */                 \
    term(BOUND, 1)                         /* per cent, for a kind that reaches no square */    \
    term(ONE_WAY, 1)                       /* per cent, for one that can retrace no move */     \
    term(STONE, 1)                         /* each of a stack's but the first */                \
    term(IN_POCKET, ROLES)                                                                      \
    term(WAITING, 1)                       /* in the pocket, and not yet allowed out */         \
    term(SPARE_STEP, 1)                    /* as for holding the Cube */                        \
    term(TEMPO, 1)                                                                              \
    term(DROP_TEMPO, 1)                    /* more, where captives are dropped */               \
    term(ON_RANK, ROLES * RANK_BANDS)                                                           \
    term(ON_FILE, ROLES * FILE_BANDS)                                                           \
    term(CENTRAL, ROLES)                   /* for twice the kind's usual range */               \
    term(CENTRE_PAWN, RANK_BANDS)                                                               \
    term(MOBILITY, ROLES * MOBILITY_KNOTS) /* from none to twice the usual */                   \
    term(OUTPOST, ROLES)                                                                        \
    term(BEHIND_PAWN, ROLES)                                                                    \
    term(FROM_OWN_KING, ROLES)             /* for each step */                                  \
    term(FROM_ENEMY_KING, ROLES)                                                                \
    term(OPEN_FILE, ROLES)                 /* for a kind that rides up its file */              \
    term(HALF_OPEN_FILE, ROLES)                                                                 \
    term(BOTH_COLOURS, 1)                  /* for colour-bound men on each */                   \
    term(PAWN_ON_COLOUR, 1)                /* of a colour-bound man */                          \
    term(SUPPORTED, RANK_BANDS)                                                                 \
    term(ABREAST, RANK_BANDS)                                                                   \
    term(ISOLATED, 2)                      /* on a closed file, and on an open one */           \
    term(BACKWARD, 2)                                                                           \
    term(DOUBLED, 1)                                                                            \
    term(PASSED, RANK_BANDS)                                                                    \
    term(PASSER_BLOCKED, RANK_BANDS)                                                            \
    term(PASSER_SAFE, RANK_BANDS)          /* its next square is empty and not attacked */      \
    term(PASSER_FREE, RANK_BANDS)          /* so is its whole way */                            \
    term(PASSER_FROM_OWN_KING, RANK_BANDS) /* for each step */                                  \
    term(PASSER_FROM_ENEMY_KING, RANK_BANDS)                                                    \
    term(THREAT_BY_PAWN, ROLES)            /* by the victim's role */                           \
    term(THREAT_BY_LESSER, ROLES)                                                               \
    term(THREAT_BY_EQUAL, ROLES)                                                                \
    term(HANGING, ROLES)                                                                        \
    term(THREAT_BY_PUSH, 1)                                                                     \
    term(CONTESTED, 1)                     /* a square that the enemy attacks but cannot use */ \
    term(SPACE, 1)                                                                              \
    term(SHELTER, 2 * SHELTER_BANDS)       /* beside and before the king, by distance */        \
    term(STORM, 2 * SHELTER_BANDS)         /* an enemy pawn, free and blocked */                \
    term(DANGER_BASE, 1)                   /* danger is squared on a full board */              \
    term(DANGER_ATTACKER, ROLES)                                                                \
    term(DANGER_ATTACK, 1)                 /* on a square next to the king */                   \
    term(DANGER_WEAK_SQUARE, 1)                                                                 \
    term(DANGER_SAFE_CHECK, ROLES)                                                              \
    term(DANGER_UNSAFE_CHECK, 1)                                                                \
    term(DANGER_NO_QUEEN, 1)                                                                    \
    term(DANGER_BARE_FILE, 1)                                                                   \
    term(DANGER_DEFENDER, 1)                                                                    \
    term(DANGER_IN_POCKET, ROLES)                                                               \
    term(DANGER_DROP_CHECK, ROLES)                                                              \
    term(DANGER_DROP_HOLE, 1)              /* a weak square, where captives are dropped */      \
    term(DANGER_WITH_BIRD, 1)                                                                   \
    term(DANGER_CHECKS_LEFT, LAST_CHECKS)                                                       \
    term(CHECKS_LEFT, LAST_CHECKS)         /* from one */                                       \
    term(FLAG_DISTANCE, 2 * (FLAG_STEPS + 1)) /* where checks are allowed, and in a race */     \
    term(FLAG_SAFE_DISTANCE, 2 * (FLAG_STEPS + 1))                                              \
    term(VITAL, 1)                         /* a man whose capture would lose, not a king */     \
    term(VITAL_ATTACKED, 1)                                                                     \
    term(GIVEAWAY_MAN, ROLES)                                                                   \
    term(GIVEAWAY_REACH, 1)                                                                     \
    term(GIVEAWAY_ALONE, 1)

/* clang-format on */

#define FIRST_AND_LAST(name, count) name, LAST_##name = (name) + (count)-1,
enum { TERMS(FIRST_AND_LAST) WEIGHTS };

extern const tapered fk_weights[WEIGHTS];

#endif
