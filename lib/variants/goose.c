/* Goose: Duck's rules, with a bird that lines pass over and an Egg that follows it. */
#define SET_BITS 64
#define KINDS 7
#include "search/search.h"

#include "rules/king_capture.h"
#include "rules/shortness.h"

enum { CHANCELLOR = ORTHODOX_KINDS };

static const struct rules rules = {
    .facts.name = "goose",
    .facts.summary = "Duck with a Goose, an Egg and Short pieces that lines pass over",
    .facts.start = "rnbqkbnr/pppppppp/8/8/3@*3/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1",
    ORTHODOX_BOARD,
    ORTHODOX_PIECES,
    PIECE(CHANCELLOR, 'C', "Chancellor", "moves as a rook or as a knight"),
    .pieces[CHANCELLOR].gaits = {{SLIDES(STRAIGHT)}, {LEAPS(2, 1)}},
    PAWNS_PROMOTING_TO(OFFICERS | 1 << CHANCELLOR),
    ORTHODOX_CASTLING,
    .facts.has_no_check = true,
    .stalemate_worth = WIN,
    .facts.bird = "Goose",
    .facts.marker = "Egg",
    .referees = {&shortness_referee},
    .words = {{.title = "Egg",
               .text = "The Egg is laid on the square that the Goose has just left. Nothing "
                       "captures it, lands on it or slides over it."},
              {.title = "Short",
               .text = "The Goose is Short, and so is each piece next to the Egg along a rank or "
                       "file. Sliding pieces pass over whatever is Short."}},
    .modules = {&shortness, &king_capture},
};

const struct fk_variant fk_goose = {&rules, ENGINES};
