/* Tests of a record's tags: --tag and --player. */
#ifndef PICK_TAG_TEST_H
#define PICK_TAG_TEST_H

#include <regex.h>

#include "pick/values.h"

/* The bits of a comparison that pass. */
enum relation { IS_LESS = 1, IS_EQUAL = 2, IS_MORE = 4 };

enum tag_sort { AS_TEXT, AS_NUMBER, AS_DATE, AS_EXPRESSION, AS_PART };

struct tag_test {
    struct fk_text name; /* empty for the two players' */
    enum tag_sort sort;
    unsigned relation;
    struct fk_text value; /* it ends in a NUL */
    double number;
    struct date date;
};

/* Each fails as wrong usage, showing the right form. The test points into the argument. */
struct tag_test tag_argument(const char *argument);
struct tag_test player_argument(const char *argument);

/* One thread's means for one test. It starts zeroed. */
struct tag_matcher {
    struct memo *memos; /* NULL until the expression has been compiled */
    regex_t expression;
    struct buffer value;
};

bool passes_tag_test(const struct tag_test *test, struct tag_matcher *matcher,
                     const struct fk_game *game);
void tag_matcher_free(struct tag_matcher *matcher);

#endif
