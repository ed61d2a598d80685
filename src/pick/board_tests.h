/* The tests that need a game to be played, as the command line gives them. */
#ifndef PICK_BOARD_TESTS_H
#define PICK_BOARD_TESTS_H

#include "buffer.h"
#include "options.h"
#include "ranges.h"

enum { MOST_PATTERNS = 32, MOST_ENDINGS = 32 };

enum event { A_DROP, A_CASTLING, AN_EN_PASSANT, A_PROMOTION, AN_UNDERPROMOTION };

struct pattern_test {
    enum fk_pattern_sort sort;
    const char *text;
};

/* Zeroed, there are none. */
struct board_tests {
    struct ranges turns;
    const char *opening;
    struct pattern_test patterns[MOST_PATTERNS];
    int pattern_count;
    unsigned events;                   /* a bit for each that must occur */
    const char *endings[MOST_ENDINGS]; /* each is a list, of which one must hold */
    int ending_count;
};

/* Each takes an option's argument. */
void add_pattern(struct board_tests *tests, enum fk_pattern_sort sort, const char *argument);
void add_event(struct board_tests *tests, const char *argument);
void add_ending(struct board_tests *tests, const char *argument);

bool has_board_tests(const struct board_tests *tests);

/* Fails as wrong usage where a test could not pass in the game of -v. Without that option, one
 * that needs another built-in game's pieces or squares is good too. */
void check_board_tests(const struct board_tests *tests, const struct common_options *common,
                       const struct fk_letters *letters);

/* Whether a list of --ending has this name, which may be NULL. */
bool lists_ending(const char *list, const char *name);

/* Whether any list names a draw that is not on the board, such as "repetition". */
bool asks_for_draws(const struct board_tests *tests);

/* Replaces `turns` with those of --opening, as struct fk_turn. False where they are not legal. */
bool play_opening(struct buffer *turns, const char *opening, const struct fk_position *start,
                  const struct fk_letters *letters, struct fk_error *error);

#endif
