/* How a piece moves, put into words from its gaits. */
#include "game/error.h"
#include "game/prose.h"

struct heading {
    uint8_t directions;
    const char *words;
};

/* Each list has the largest groups of directions first. */
static const struct heading compass[] = {
    {EVERY_WAY, "in any of the eight directions"},
    {STRAIGHT, "along a rank or file"},
    {DIAGONAL, "diagonally"},
    {NORTH | SOUTH, "along its file"},
    {EAST | WEST, "sideways"},
    {NORTH, "straight forward"},
    {SOUTH, "straight back"},
    {NORTH_WEST | NORTH_EAST, "diagonally forward"},
    {SOUTH_WEST | SOUTH_EAST, "diagonally back"},
    {WEST, "to its left"},
    {EAST, "to its right"},
    {NORTH_WEST, "diagonally forward to its left"},
    {NORTH_EAST, "diagonally forward to its right"},
    {SOUTH_WEST, "diagonally back to its left"},
    {SOUTH_EAST, "diagonally back to its right"},
    {0, NULL},
};

/* An oblique leap's directions go clockwise from the one just east of north. */
static const struct heading oblique[] = {
    {0xc3, "forward"},
    {0x3c, "back"},
    {0x0f, "to its right"},
    {0xf0, "to its left"},
    {0x81, "far forward"},
    {0x42, "a little forward"},
    {0x24, "a little back"},
    {0x18, "far back"},
    {0x01, "far forward to its right"},
    {0x02, "a little forward to its right"},
    {0x04, "a little back to its right"},
    {0x08, "far back to its right"},
    {0x10, "far back to its left"},
    {0x20, "a little back to its left"},
    {0x40, "a little forward to its left"},
    {0x80, "far forward to its left"},
    {0, NULL},
};

static void say_directions(struct prose *prose, const struct gait *gait)
{
    unsigned left = gait->aside && gait->directions == EVERY_WAY ? 0 : gait->directions;
    for (const struct heading *heading = gait->aside ? oblique : compass; left; heading++) {
        if (heading->directions & ~left)
            continue;
        fk_say(prose, " %s%s", left == gait->directions ? "" : "or ", heading->words);
        left &= ~(unsigned)heading->directions;
    }
}

static void say_stride(struct prose *prose, const struct gait *gait)
{
    const char *verb = gait->is_lame ? "goes" : "leaps";
    if (gait->ahead == 1 && !gait->aside)
        fk_say(prose, "%s", gait->rides ? "slides" : "steps one square");
    else if (!gait->aside)
        fk_say(prose, "%s %d squares", verb, gait->ahead);
    else if (gait->ahead == 2 && gait->aside == 1)
        fk_say(prose, "%s as a knight", verb);
    else
        fk_say(prose, "%s %d squares one way and %d to the side", verb, gait->ahead, gait->aside);
}

static void say_course(struct prose *prose, const struct gait *gait)
{
    bool slides = gait->ahead == 1 && !gait->aside;
    if (gait->is_lame)
        fk_say(prose, " over empty squares%s",
               !gait->aside                   ? ""
               : gait->course == SLANTS_FIRST ? ", first diagonally and then straight"
                                              : ", first straight and then diagonally");
    if (gait->rides && !slides)
        fk_say(prose, ", again and again %s",
               gait->course == CIRCLES ? "round a circle" : "in one line");
    if (gait->range)
        fk_say(prose, ", up to %d %s", gait->range, slides ? "squares" : "times");
}

static void say_hop(struct prose *prose, const struct gait *gait)
{
    static const char *const landings[] = {
        [HOPS_AND_LANDS] = "to land just beyond",
        [HOPS_AND_RIDES_ON] = "to land anywhere beyond",
        [HOPS_AS_FAR] = "to land as far beyond",
        [FLIES_AS_FAR] = "to land as far beyond, whatever else is in the way",
        [HOPS_TWICE] = "to land just beyond and then hop once more",
    };
    fk_say(prose, ", hopping over %d piece%s ", 1 + gait->more_hurdles,
           gait->more_hurdles ? "s" : "");
    if (gait->more_strides)
        fk_say(prose, "to land %d strides beyond", 1 + gait->more_strides);
    else
        fk_say(prose, "%s", landings[gait->hop]);
    if (gait->turn)
        fk_say(prose, " after a turn of %d degrees", 45 * gait->turn);
}

static void say_files(struct prose *prose, unsigned files)
{
    int count = __builtin_popcount(files);
    fk_say(prose, " from file ");
    for (int named = 0; files; files &= files - 1)
        fk_say(prose, "%s%c", fk_separator(named++, count, " or "), 'a' + __builtin_ctz(files));
}

static void say_limits(struct prose *prose, const struct gait *gait)
{
    static const char *const headings[] = {"", " so as to advance", " so as to retreat",
                                           " up the board", " down the board"};
    static const char *const uses[] = {"", " (only to an empty square)", " (only to capture)",
                                       " (only to capture, landing just beyond its victim)"};
    fk_say(prose, "%s", headings[gait->heading]);
    if (gait->files)
        say_files(prose, gait->files);
    if (gait->need == FIRST_MOVE)
        fk_say(prose, " as its first move");
    else if (gait->need == A_START_SQUARE)
        fk_say(prose, " from where pawns start");
    else if (gait->need == THE_FAR_HALF)
        fk_say(prose, " once past the middle of the board");
    fk_say(prose, "%s", uses[gait->use]);
}

void fk_say_how_it_goes(struct prose *prose, const struct piece *piece)
{
    if (piece->goes || !piece->gaits[0].directions) {
        fk_say(prose, "%s", piece->goes ? piece->goes : "never moves");
        return;
    }
    for (int i = 0; i < MOST_GAITS && piece->gaits[i].directions; i++) {
        const struct gait *gait = &piece->gaits[i];
        fk_say(prose, "%s", i ? "; or " : "");
        say_stride(prose, gait);
        say_directions(prose, gait);
        say_course(prose, gait);
        if (gait->hop)
            say_hop(prose, gait);
        say_limits(prose, gait);
    }
}
