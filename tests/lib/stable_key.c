/* The key that may be stored. */
#include "check.h"

static bool have_same_key(struct fk_position one, struct fk_position other)
{
    struct fk_key first = fk_stable_key_of(&one), second = fk_stable_key_of(&other);
    return first.low == second.low && first.high == second.high;
}

int main(void)
{
    struct fk_position start = position_of("chess", NULL);
    struct fk_key key = fk_stable_key_of(&start);
    CHECK(key.high == 0x0e49e534e0ab3e7eU && key.low == 0xe5ac9d8b8ab5f77fU,
          "the key of the start has changed");
    CHECK(have_same_key(position_of("chess", "7k/8/8/8/8/8/8/K7 w - - 9 30"),
                        position_of("chess", "7k/8/8/8/8/8/8/K7 w - - 0 1")),
          "the counters count");
    CHECK(!have_same_key(start, position_of("atomic", NULL)), "the game does not count");
    return check_summary();
}
