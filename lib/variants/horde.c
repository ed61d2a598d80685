/* Horde, after Lord Dunsany's chess (1942): 36 pawns and no king against the usual army. */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#include "search/search.h"

#include "game/referee.h"
#include "rules/extinction.h"

static const struct extinction_terms rout = {
    .counts_all = true, .worth = LOSS, .ending = {FK_OWN_ENDING, "no men", " has no men left"}};

static bool accepts(const struct fk_setup *setup, struct fk_error *error)
{
    return (fk_count_on_board(setup, WHITE, KING) == 0 &&
            fk_count_on_board(setup, BLACK, KING) == 1) ||
           fk_fail(error, 0, "in horde White has no king, and Black has one");
}

static const struct referee referee = {.accepts = accepts};

static const struct rules rules = {
    .facts.name = "horde",
    .facts.summary = "36 pawns and no king against the usual army (after Lord Dunsany, 1942)",
    .facts.start = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
    ORTHODOX_BOARD,
    ORTHODOX_PIECES,
    .pawns = {.start = {RANK(0) | RANK(1), RANK(6)},
              .first_stride = 2,
              .en_passant = true,
              .safe_crossings = RANK(1),
              .promotions = {{{RANK(7), RANK(0)}, OFFICERS}}},
    ORTHODOX_CASTLING,
    .has_royal_set = true,
    .counts_in_lanes = true,
    .modules = {&extinction},
    .terms = {&rout},
    .referees = {&referee},
    .words = {{.title = "the horde",
               .text = "White has no king, and loses when all its men are taken. A pawn on the "
                       "first rank may step two squares, and is then not taken en passant."}},
};

const struct fk_variant fk_horde = {&rules, ENGINES};
