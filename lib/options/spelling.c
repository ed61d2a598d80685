/* How the steps that options define are written, in SAN and in coordinates. */
#include <ctype.h>

#include "options/chain.h"

/* `letters` is NULL for coordinates. */
struct pen {
    const struct fk_facts *game;
    const char *const *letters;
    char *out;
};

static void put_text(struct pen *pen, const char *san, const char *coordinates)
{
    pen->out = stpcpy(pen->out, pen->letters ? san : coordinates);
}

static void put_place(struct pen *pen, int square)
{
    pen->out = put_square(pen->out, pen->game, (fk_square)square);
}

/* SAN names the piece that acts, and coordinates do not. */
static void put_actor(struct pen *pen, int kind)
{
    put_text(pen, pen->letters ? pen->letters[kind] : "", "");
}

static void put_outcome(struct pen *pen, int kind)
{
    char small[] = {(char)tolower((unsigned char)pen->game->pieces[kind].letter), '\0'};
    put_text(pen, pen->letters ? pen->letters[kind] : "", small);
}

static void put_chain(struct pen *pen, struct fk_step step)
{
    int route[MOST_JUMPS + 1];
    int count = fk_route_of(step, route);
    if (step.piece != PAWN)
        put_actor(pen, step.piece);
    for (int i = 0; i < count; i++) {
        put_text(pen, i > 0 ? "x" : "", "");
        put_place(pen, route[i]);
    }
    if (step.type == PROMOTING_CHAIN) {
        put_text(pen, "=", "");
        put_outcome(pen, kind_after_chain(step));
    }
}

static void put_shot(struct pen *pen, struct fk_step step)
{
    put_actor(pen, PAWN);
    put_text(pen, "x", fk_square_text(step.to).text);
    put_place(pen, step.to);
    put_text(pen, "", "x");
}

static void put_teleport(struct pen *pen, struct fk_step step)
{
    put_actor(pen, KNIGHT);
    put_text(pen, ":", "");
    put_place(pen, step.from);
    put_text(pen, "-", ":");
    put_place(pen, step.to);
}

static void put_separation(struct pen *pen, struct fk_step step, bool captures)
{
    put_actor(pen, BISHOP);
    put_place(pen, step.from);
    put_text(pen, captures ? "x" : "-", "");
    put_place(pen, step.to);
    put_text(pen, "/", "/");
    put_outcome(pen, (int)step.detail);
}

static void put_spawn(struct pen *pen, struct fk_step step)
{
    put_actor(pen, QUEEN);
    put_text(pen, ":", "");
    put_actor(pen, PAWN);
    put_text(pen, "@", fk_square_text(step.to).text);
    put_place(pen, step.to);
    if (!pen->letters)
        put_outcome(pen, PAWN);
}

/* These read the same in both notations. */
static void put_later_part(struct pen *pen, struct fk_step step)
{
    static const char signs[] = {[THROW] = 'x',   [TOLL] = 'x',    [PUT_BACK] = '@', [RESCUE] = '^',
                                 [PLACING] = '@', [HANDING] = '^', [SPARING] = '='};
    *pen->out++ = signs[step.type];
    if (step.type != RESCUE)
        put_place(pen, step.type == SPARING ? (int)step.detail : step.to);
    else if (pen->letters)
        put_actor(pen, (int)step.detail);
    else
        *pen->out++ = pen->game->pieces[step.detail].letter;
}

char *fk_spell_option_step(const struct fk_facts *game, struct fk_step step,
                           const char *const *letters, bool captures, char *out)
{
    struct pen pen = {game, letters, NULL};
    pen.out = out;
    if (step.type == CHAIN || step.type == PROMOTING_CHAIN)
        put_chain(&pen, step);
    else if (step.type == SHOT)
        put_shot(&pen, step);
    else if (step.type == TELEPORT)
        put_teleport(&pen, step);
    else if (step.type == SEPARATION)
        put_separation(&pen, step, captures);
    else if (step.type == SPAWN)
        put_spawn(&pen, step);
    else
        put_later_part(&pen, step);
    return pen.out;
}
