#include "catalog/file/stock_games.h"

#define WITH_BACK_RANKS(black, white) \
    "startFen = " black "/pppppppp/8/8/8/8/PPPPPPPP/" white " w KQkq - 0 1\n"
#define WIDE_WITH(black, white) \
    "startFen = " black "/pppppppppp/10/10/10/10/PPPPPPPPPP/" white " w KQkq - 0 1\n"
#define NO_CASTLING_OR_DOUBLE_STEP "castling = false\n doubleStep = false\n"
#define HAND "pieceDrops = true\n capturesToHand = true\n"
#define NINE_BY_NINE "maxFile = 9\n maxRank = 9\n promotionRank = 9\n doubleStepRegionBlack = *8\n"
#define TEN_BY_TEN                                                                   \
    "maxFile = 10\n maxRank = 10\n doubleStepRegionWhite = *3\n doubleStepRegionBlack = *8\n"

/* clang-format off */
const struct stock_game fk_stock_games[] = {
    {"chess", "", "",
     "pawn = p\n knight = n\n bishop = b\n rook = r\n queen = q\n king = k\n promotionPieceTypes = nbrq"},
    {"chess960", "chess", "", "chess960 = true"},

    /* ---- Chess with a rule or two changed ---- */
    {"nocastle", "chess", "chess without castling", "castling = false"},
    {"raazuvaa", "chess", "the Maldives' chess, with no castling or double step", NO_CASTLING_OR_DOUBLE_STEP},
    {"torpedo", "chess", "pawns make their double step from anywhere", "doubleStepRegion = **"},
    {"misere", "chess", "the side that is checkmated wins", "checkmateValue = win"},

    /* ---- Other pawns ---- */
    {"legan", "raazuvaa", "played from corner to corner (L. Legan, 1913)",
     "customPiece1 = p:flmFflcW\n promotionPawnTypes = p\n"
     "promotionRegionWhite = a5 a6 a7 a8 b8 c8 d8\n promotionRegionBlack = e1 f1 g1 h1 h2 h3 h4\n"
     "startFen = knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK w - - 0 1"},

    /* ---- Other officers ---- */
    {"fairy", "chess", "chess with five more pieces to set up: S, F, A, C and M",
     "silver = s\n fers = f\n archbishop = a\n chancellor = c\n commoner = m"},
    {"almost", "chess", "a Chancellor for the queen (Ralph Betza, 1977)",
     "queen = -\n chancellor = c\n promotionPieceTypes = nbrc\n" WITH_BACK_RANKS("rnbckbnr", "RNBCKBNR")},
    {"sortofalmost", "chess", "a Chancellor for White's queen alone (Ralph Betza)",
     "chancellor = c\n promotionPieceTypesWhite = nbrc\n" WITH_BACK_RANKS("rnbqkbnr", "RNBCKBNR")},
    {"chigorin", "chess", "White's knights against Black's bishops (Ralph Betza)",
     "chancellor = c\n promotionPieceTypesWhite = nrc\n promotionPieceTypesBlack = brq\n"
     WITH_BACK_RANKS("rbbqkbbr", "RNNCKNNR")},
    {"amazon", "chess", "the queen leaps as a knight too",
     "queen = -\n amazon = a\n promotionPieceTypes = nbra\n" WITH_BACK_RANKS("rnbakbnr", "RNBAKBNR")},
    {"georgian", "amazon", "Amazon chess with no castling or en passant",
     "castling = false\n enPassantRegion = -"},
    {"knightmate", "chess", "the king and the knights exchange their moves (Bruce Zimov, 1972)",
     "knight = -\n commoner = m\n king = k:N\n promotionPieceTypes = mbrq\n" WITH_BACK_RANKS("rmbqkbmr", "RMBQKBMR")},
    {"nightrider", "chess", "T. R. Dawson's Nightriders for the knights",
     "customPiece1 = n:NN\n promotionPieceTypes = nbrq"},
    {"grasshopper", "chess", "a rank of Grasshoppers behind the pawns (Joseph Boyer)",
     "customPiece1 = g:gQ\n promotionPieceTypes = nbrqg\n doubleStep = false\n"
     "startFen = rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1"},
    {"hoppelpoppel", "chess", "knights and bishops capture as each other",
     "knibis = n\n biskni = b\n promotionPieceTypes = nbrq"},
    {"newzealand", "chess", "knights and rooks capture as each other",
     "kniroo = n\n rookni = r\n promotionPieceTypes = nbrq\n castlingRookPieces = r"},
    {"paradigm", "chess", "bishops also move as lame knights",
     "customPiece1 = b:BnN\n promotionPieceTypes = nbrq"},

    /* ---- Drops and gates ---- */
    {"pocket-knight", "chess", "", "pieceDrops = true\n" WITH_BACK_RANKS("rnbqkbnr", "RNBQKBNR[Nn]")},
    {"crazyhouse", "chess", "", HAND},
    {"loop", "crazyhouse", "Crazyhouse, where promoted pieces stay promoted", "dropLoop = true"},
    {"chessgi", "loop", "Loop, with pawn drops on the first rank (Ralph Betza)", "firstRankPawnDrops = true"},
    {"bughouse", "crazyhouse", "one board of Bughouse, whose pockets the FEN fills",
     "twoBoards = true\n capturesToHand = false\n stalemateValue = loss"},
    {"dragon", "chess", "each side may drop a Dragon on its first rank (Miguel Illescas)",
     "archbishop = d\n promotionPieceTypes = nbrqd\n pieceDrops = true\n"
     "dropRegionWhite = *1\n dropRegionBlack = *8\n" WITH_BACK_RANKS("rnbqkbnr", "RNBQKBNR[Dd]")},

    /* ---- Old and regional games ---- */
    {"chaturanga", "raazuvaa", "a guess at India's game, with the Ferz and the Alfil",
     "alfil = b\n fers = q\n promotionPieceTypes = q\n stalemateValue = loss"},
    {"makruk", "raazuvaa", "Thailand's chess, without its counting of moves",
     "bishop = -\n queen = -\n silver = s\n fers = m\n promotionPieceTypes = m\n promotionRank = 6\n"
     "startFen = rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1"},
    {"ai-wok", "makruk", "Makruk with a rook, knight and Ferz in one",
     "fers = -\n aiwok = a\n promotionPieceTypes = a\n"
     "startFen = rnsaksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKASNR w - - 0 1"},
    {"asean", "raazuvaa", "Makruk's pieces under South-East Asia's common rules",
     "silver = b\n fers = q\n promotionPieceTypes = nbrq\n"
     "startFen = rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR w - - 0 1"},

    /* ---- Smaller boards ---- */
    {"gardner", "raazuvaa", "chess on 5x5 (Martin Gardner, 1969)",
     "maxFile = 5\n maxRank = 5\n promotionRank = 5\n startFen = rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1"},
    {"losalamos", "raazuvaa", "6x6, without bishops (Paul Stein and Mark Wells, 1956)",
     "maxFile = 6\n maxRank = 6\n promotionRank = 6\n bishop = -\n"
     "startFen = rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1"},

    /* ---- Larger boards ---- */
    {"capablanca", "chess", "10x8, with an Archbishop and a Chancellor (Jos\xC3\xA9 Ra\xC3\xBAl Capablanca)",
     "maxFile = 10\n archbishop = a\n chancellor = c\n promotionPieceTypes = nbrqac\n castlingKingsideFile = i\n"
     WIDE_WITH("rnabqkbcnr", "RNABQKBCNR")},
    {"capahouse", "capablanca", "Capablanca's chess with Crazyhouse's drops", HAND},
    {"caparandom", "capablanca", "Capablanca's chess, shuffled (Reinhard Scharnagl, 2004)", "chess960 = true"},
    {"gothic", "capablanca", "Capablanca's pieces in another order (Ed Trice)",
     WIDE_WITH("rnbqckabnr", "RNBQCKABNR")},
    {"embassy", "capablanca", "Capablanca's pieces in Grand Chess's order (Kevin Hill, 2005)",
     "castlingKingsideFile = h\n castlingQueensideFile = b\n" WIDE_WITH("rnbqkcabnr", "RNBQKCABNR")},
    {"janus", "capablanca", "10x8, with two Archbishops a side (Werner Sch\xC3\xB6ndorf, 1978)",
     "archbishop = j\n chancellor = -\n castlingQueensideFile = b\n" WIDE_WITH("rjnbkqbnjr", "RJNBKQBNJR")},
    {"centaur", "chess", "10x8, with two pieces that move as king or knight",
     "maxFile = 10\n centaur = c\n promotionPieceTypes = nbrqc\n castlingKingsideFile = i\n"
     WIDE_WITH("rcnbqkbncr", "RCNBQKBNCR")},
    {"gustav3", "chess", "an Amazon on an extra square at each corner",
     "maxFile = 10\n amazon = a\n promotionPieceTypes = nbrqa\n castlingKingsideFile = h\n castlingQueensideFile = d\n"
     "startFen = arnbqkbnra/*pppppppp*/*8*/*8*/*8*/*8*/*PPPPPPPP*/ARNBQKBNRA w KQkq - 0 1"},
    {"modern", "chess", "9x9, with an Archbishop (Gabriel Vicente Maura, 1968)",
     NINE_BY_NINE "archbishop = m\n promotionPieceTypes = nbrqm\n"
     "startFen = rnbqkmbnr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBMKQBNR w KQkq - 0 1"},
    {"chancellor", "chess", "9x9, with a Chancellor (Benjamin R. Foster, 1887)",
     NINE_BY_NINE "chancellor = c\n promotionPieceTypes = nbrqc\n"
     "startFen = rnbqkcnbr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBQKCNBR w KQkq - 0 1"},
    {"tencubed", "nocastle", "ten kinds of piece on 10x10 (David Paulowich, 2005)",
     TEN_BY_TEN "archbishop = a\n chancellor = m\n customPiece1 = c:WAD\n customPiece2 = w:CF\n"
     "promotionPieceTypes = qam\n promotionRank = 10\n"
     "startFen = 2cwamwc2/1rnbqkbnr1/pppppppppp/10/10/10/10/PPPPPPPPPP/1RNBQKBNR1/2CWAMWC2 w - - 0 1"},
    {"shako", "chess", "10x10, with Cannons and Elephants (Jean-Louis Cazaux, 1990)",
     TEN_BY_TEN "fersAlfil = e\n cannon = c\n promotionPieceTypes = nbrqec\n promotionRank = 10\n"
     "castlingRank = 2\n castlingKingsideFile = h\n castlingQueensideFile = d\n"
     "startFen = c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1"},
    {"troitzky", "nocastle", "chess on a round board of 68 squares (Paul Byway)",
     TEN_BY_TEN "promotionRegionWhite = a6 b8 c9 d9 e10 f10 g9 h9 i8 j6\n"
     "promotionRegionBlack = a5 b3 c2 d2 e1 f1 g2 h2 i3 j5\n"
     "startFen = ****qk****/**rnbbnr**/*pppppppp*/*8*/10/10/*8*/*PPPPPPPP*/**RNBBNR**/****QK**** w - - 0 1"},
};
/* clang-format on */

const size_t fk_stock_game_count = sizeof fk_stock_games / sizeof *fk_stock_games;
