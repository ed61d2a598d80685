/*
 * Forced inlining with constant arguments is C's template. Builds that check the code and do not
 * time it define FK_UNSPECIALISED, and get ordinary functions and loops from the same source.
 */
#ifndef FK_BOARD_TEMPLATE_H
#define FK_BOARD_TEMPLATE_H

#if defined(__OPTIMIZE__) && !defined(FK_UNSPECIALISED)
#define SPECIALISED 1
#define INLINE static inline __attribute__((always_inline))
#else
#define SPECIALISED 0
#define INLINE static inline
#endif

#define OUT_OF_LINE static __attribute__((noinline, unused))
#define RARELY(condition) __builtin_expect(!!(condition), 0)

/*
 * REPEAT(i, count, statement) is a loop of at most 12 rounds, spelt out. A compiler unrolls real
 * loops only after it has inlined, which is too late to turn the rules that they read into code.
 */
#define LOOP(i, count, ...)             \
    for (int i = 0; i < (count); i++) { \
        __VA_ARGS__;                    \
    }
#if SPECIALISED
#define ROUND(i, n, count, ...)               \
    if ((n) < (count)) {                      \
        enum { i = (n) < (count) ? (n) : 0 }; \
        __VA_ARGS__;                          \
    }
#define FOUR_ROUNDS(i, n, ...) \
    ROUND(i, n, __VA_ARGS__)   \
    ROUND(i, (n) + 1, __VA_ARGS__) ROUND(i, (n) + 2, __VA_ARGS__) ROUND(i, (n) + 3, __VA_ARGS__)
#define REPEAT(i, ...)                                                \
    do {                                                              \
        FOUR_ROUNDS(i, 0, __VA_ARGS__)                                \
        FOUR_ROUNDS(i, 4, __VA_ARGS__) FOUR_ROUNDS(i, 8, __VA_ARGS__) \
    } while (0)
#else
#define REPEAT LOOP
#endif

#endif
